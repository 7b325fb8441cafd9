"""Damage, wounds and recovery."""
