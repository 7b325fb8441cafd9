"""A Foundry VTT dnd5e actor as a dagger sheet. Foundry exports its inputs; its sums are redone here."""
