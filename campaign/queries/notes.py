"""The notes about one character."""

from msgspec.structs import replace

from campaign.queries.sheet import Noted, Sheet
from campaign.queries.view import View
from events.table import NoteWritten
from projections.state import Character


def notes_about(view: View, hero: Character) -> list[Noted]:
    """Oldest first."""
    records = view.ledger.story.backwards(view.as_of, who=(hero.id,), types=("note_written",))
    return [
        Noted(event.time, event.text, event.secret)
        for record in reversed(list(records))
        for event in view.events(record)
        if isinstance(event, NoteWritten) and event.who == hero.id
    ]


def sheet_with_notes(view: View, hero: Character) -> Sheet:
    return replace(view.sheet(hero), notes=notes_about(view, hero))
