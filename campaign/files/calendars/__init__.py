"""Calendars from a file: ours, and those of other programs."""
