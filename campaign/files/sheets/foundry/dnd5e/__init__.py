"""An actor of Foundry's dnd5e: `actor` reads it, and `sheet` writes it in the keys of a game."""
