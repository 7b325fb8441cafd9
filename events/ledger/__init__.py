"""The SQLite file. Only this package imports sqlmodel, which is slow to load."""
