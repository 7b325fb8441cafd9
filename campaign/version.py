"""The version of the program. It also keys the snapshots."""

__version__ = "1.0.0"
