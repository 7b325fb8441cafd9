"""The TOML file in which a whole game is written: a homebrew file with a few more sections."""
