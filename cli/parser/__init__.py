"""A line becomes a typed command."""
