"""Melee and fire."""
