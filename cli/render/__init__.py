"""From events and state to words, and to JSON."""
