"""The TOML file in which a table writes its own rules."""
