"""The games that ship as files. Each `.json` is its `.toml` as a campaign stores it: `python -m tests.tools.games`."""
