"""Corrections: one more entry, which changes the story. Each kind says what to edit; `rewrite` does the rest."""

from campaign.corrections.amend import Amend, Retouch, SpendOn
from campaign.corrections.base import Correction
from campaign.corrections.insert import Insert
from campaign.corrections.undo import Redo, Undo

__all__ = ["Amend", "Correction", "Insert", "Redo", "Retouch", "SpendOn", "Undo"]
