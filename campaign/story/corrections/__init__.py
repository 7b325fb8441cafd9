"""Corrections: one more entry, which changes the story. Each kind says what to edit; `rewrite` does the rest."""

from campaign.story.corrections.amend import Amend, Retouch, SpendOn
from campaign.story.corrections.base import Correction
from campaign.story.corrections.insert import Insert
from campaign.story.corrections.undo import Redo, Undo

__all__ = ["Amend", "Correction", "Insert", "Redo", "Retouch", "SpendOn", "Undo"]
