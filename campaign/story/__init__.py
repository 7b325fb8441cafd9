"""The recorded past: its states, its corrections and its proof."""
