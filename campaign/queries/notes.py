"""The notes about one character."""

from msgspec.structs import replace

from campaign.queries.sheet import Noted, Sheet
from campaign.queries.view import View
from projections.state import Character


def notes_about(view: View, hero: Character) -> list[Noted]:
    """Oldest first."""
    return [Noted(note.time, note.text, note.secret) for note in view.notes if note.who == hero.id]


def sheet_with_notes(view: View, hero: Character) -> Sheet:
    return replace(view.sheet(hero), notes=notes_about(view, hero))
