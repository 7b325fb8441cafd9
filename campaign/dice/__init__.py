"""Dice: expressions, their exact odds, and the faces that they get."""
