"""`odds`, `forecast` and `stats`."""
