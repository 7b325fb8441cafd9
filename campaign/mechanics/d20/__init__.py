"""What the d20 games have in common: six scores, hit points by level, weapons, and the reading of the die."""
