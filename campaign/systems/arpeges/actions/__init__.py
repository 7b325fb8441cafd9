"""Rolls, and all that helps them."""
