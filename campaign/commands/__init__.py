"""The commands that every system has, and the bases of those that each system fills in."""
