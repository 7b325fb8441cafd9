"""A long record that repeats an earlier revision stores what changed, and points at the rest."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Raw
from msgspec.structs import replace

from events.base import TABLE, Event, Value
from events.codec import decode, decode_events, encode
from events.faults import Damaged

TYPE = "excerpt"
OPENING = f'{{"type":"{TYPE}"'
FEWEST_EVENTS = 64
"""A shorter record is stored whole."""
_SHORTEST_RUN = 3
_MOST_EVENTS = 1_000_000

_Count = Annotated[int, Meta(ge=0, le=2**62)]


class Excerpt(Value, frozen=True, tag_field="type", tag=TYPE):
    """A row that stands for consecutive rows of an earlier record, none of which is an excerpt."""

    who: str
    by: _Count
    """The entry that wrote that record."""
    position: str
    first: _Count
    count: _Count
    shift: int = 0
    """What to add to each `cause`."""


class StoredEvent(NamedTuple):
    """An event, and the row that holds it."""

    by: int
    position: str
    row: int
    event: Event


_excerpt = msgspec.json.Decoder(Excerpt)
_rows = msgspec.json.Decoder(list[Raw])


def _substance(event: Event) -> tuple[bytes, bool]:
    return encode(replace(event, cause=None)), event.cause is None


class Abridger:
    """It knows the events that one entry has stored so far."""

    def __init__(self, stored: Iterable[StoredEvent]) -> None:
        self._stored = list(stored)
        self._substances = [_substance(each.event) for each in self._stored]
        self._first = {found: place for place, found in reversed(list(enumerate(self._substances)))}

    def rows(self, events: Sequence[Event]) -> Iterator[Event | Excerpt]:
        substances, index = [_substance(event) for event in events], 0
        while index < len(events):
            place = self._first.get(substances[index])
            excerpt = None if place is None else self._run(place, events, substances, index)
            if excerpt and excerpt.count >= _SHORTEST_RUN:
                yield excerpt
                index += excerpt.count
            else:
                yield events[index]
                index += 1

    def _run(
        self, place: int, events: Sequence[Event], substances: Sequence[tuple[bytes, bool]], index: int
    ) -> Excerpt:
        start, count, shift = self._stored[place], 0, None
        while index + count < len(events) and place + count < len(self._stored):
            old, new = self._stored[place + count], events[index + count]
            follows = old[:3] == (start.by, start.position, start.row + count)
            if not follows or self._substances[place + count] != substances[index + count]:
                break
            if old.event.cause is not None and new.cause is not None:
                if shift not in (None, new.cause - old.event.cause):
                    break
                shift = new.cause - old.event.cause
            count += 1
        return Excerpt(TABLE, start.by, start.position, start.row, count, shift or 0)


def in_full(joined: str, rows_of: Callable[[int, str, int, int], Sequence[str]]) -> str:
    """Payloads joined by commas, with each excerpt replaced by its events.

    `rows_of(by, position, first, end)` gives the payloads of some rows of an earlier record.
    """
    rows = [bytes(row) for row in decode(_rows, f"[{joined}]")]
    excerpts = {n: decode(_excerpt, row) for n, row in enumerate(rows) if row.startswith(OPENING.encode())}
    if sum(each.count for each in excerpts.values()) > _MOST_EVENTS:
        raise Damaged("a record is too long")
    spans: dict[tuple[int, str], tuple[int, int]] = {}
    for each in excerpts.values():
        first, end = spans.get((each.by, each.position), (each.first, each.first))
        spans[each.by, each.position] = min(first, each.first), max(end, each.first + each.count)
    sources = {source: rows_of(*source, *span) for source, span in spans.items()}
    if any(len(sources[source]) != end - first for source, (first, end) in spans.items()):
        raise Damaged("an excerpt names events that are not there")
    for n, each in excerpts.items():
        first = each.first - spans[each.by, each.position][0]
        events = decode_events(",".join(sources[each.by, each.position][first : first + each.count]))
        shifted = [e if e.cause is None else replace(e, cause=e.cause + each.shift) for e in events]
        rows[n] = encode(shifted)[1:-1]
    return b",".join(filter(None, rows)).decode()
