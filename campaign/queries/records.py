"""The story record by record, and its seals, for a page that keeps up with it and never reads the ledger."""

from collections.abc import Iterator

from campaign.queries.view import View
from events import chain
from events.base import TABLE
from events.codec import decode_events
from events.records import Record
from events.table import SessionEnded


def after(view: View, position: str) -> Iterator[Record]:
    return view.ledger.story.forwards(view.as_of, position)


def latest_first(view: View) -> Iterator[Record]:
    return view.ledger.story.backwards(view.as_of)


def parts_of(view: View, entry: int) -> list[Record]:
    """In story order. None, if it is undone."""
    return view.ledger.story.standing(entry, view.as_of)


def only_added_since(view: View, entry: int) -> bool:
    """Whether no later entry is a correction."""
    later = map(view.ledger.entry, range(entry + 1, view.as_of + 1))
    return all(each and each.kind == "command" for each in later)


def seal_of(view: View, entry: int) -> str | None:
    link = view.ledger.link(entry)
    return chain.seal(link) if link else None


def session_seals(view: View) -> Iterator[tuple[int, str]]:
    """Each that a public `session end` printed, latest first. One that was undone is still in the chain."""
    story = view.ledger.story
    for record in story.backwards(view.as_of, who=(TABLE,), types=("session_ended",), replaced_too=True):
        if record.number == record.recorded_by and (seal := seal_of(view, record.number)):
            events = decode_events(record.events)
            seen = view.events(record) if view.renumbers_sessions else []
            ends = [
                event for event in (*seen, *events) if isinstance(event, SessionEnded) and not event.secret
            ]
            yield from ((end.number, seal) for end in ends[:1])
