"""The event vocabulary and the ledger that stores it. Knows no rule."""
