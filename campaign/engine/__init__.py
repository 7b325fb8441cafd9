"""What runs a rule: the turn, the dice in hand, commands, hooks, settings and the clock. It knows no game."""
