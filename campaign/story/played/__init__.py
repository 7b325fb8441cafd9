"""What was played stays played: when a correction passes over an entry, whether its record stands."""
