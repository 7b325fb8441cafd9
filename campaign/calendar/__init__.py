"""Durations, dates and leap rules: names for game time."""
