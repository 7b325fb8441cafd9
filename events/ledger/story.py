"""The story: the records in force, in the order they happen. `as_of` is the last entry that counts."""

import sys
from collections.abc import Collection, Iterable, Iterator
from typing import Any

import msgspec
from msgspec.structs import replace
from sqlalchemy import ColumnElement, Connection, Select, and_, exists, select
from sqlmodel import func

from events import excerpts
from events.base import Event
from events.codec import decode_events, decode_labels
from events.faults import Damaged
from events.ledger import queries
from events.ledger.tables import events, records
from events.positions import END
from events.records import Record
from events.upgrades import stored_names


def _page_sizes() -> Iterator[int]:
    """Small at first, since most readers stop early; then large, since the others read it all."""
    yield from (32, 256)
    while True:
        yield 1024


def _records(rows: Iterable[Iterable[object]]) -> list[Record]:
    """SQLite checks no type when it reads, and one flipped bit can turn a number into text."""
    try:
        return msgspec.convert([tuple(row) for row in rows], list[Record])
    except msgspec.ValidationError as error:
        raise Damaged(str(error)) from error


class Story:
    def __init__(self, connection: Connection) -> None:
        self._execute = connection.execute

    def in_full(self, joined: str) -> str:
        """A record's stored payloads, with the events that its excerpts stand for."""
        return excerpts.in_full(joined, self._payloads) if excerpts.OPENING in joined else joined

    def _payloads(self, by: int, position: str, first: int, end: int) -> list[str]:
        source = select(records.c.id).where(records.c.recorded_by == by, records.c.position == position)
        rows = (events.c.record == source.scalar_subquery(), events.c.index >= first, events.c.index < end)
        return list(self._execute(select(events.c.payload).where(*rows).order_by(events.c.index)).scalars())

    def stored(self, number: int) -> list[excerpts.StoredEvent]:
        """The events that an entry's records hold themselves, oldest first."""
        columns = select(records.c.recorded_by, records.c.position, events.c.index, events.c.payload)
        own = columns.join(events, events.c.record == records.c.id).where(records.c.number == number)
        query = own.where(events.c.type != excerpts.TYPE).order_by(records.c.id, events.c.index)
        rows = self._execute(query).all()
        told = decode_events(",".join(row[3] for row in rows))
        return [
            excerpts.StoredEvent(row[0], row[1], row[2], event) for row, event in zip(rows, told, strict=True)
        ]

    def _whole(self, record: Record) -> Record:
        abridged = excerpts.OPENING in record.events
        return replace(record, events=self.in_full(record.events)) if abridged else record

    def forwards(self, as_of: int, after: str = "") -> Iterator[Record]:
        for size in _page_sizes():
            rows = self._execute(queries.STORY_PAGE, {"as_of": as_of, "after": after, "size": size}).all()
            page = _records(rows)
            yield from map(self._whole, page)
            if len(page) < size:
                return
            after = page[-1].position

    def events(self, as_of: int, after: str = "") -> Iterator[tuple[str, int, list[Event]]]:
        """The events alone, a page at a time, each with its last position and its number of records."""
        count = size = 512
        while count == size:
            page = {"as_of": as_of, "after": after, "size": size}
            after, count, joined = self._execute(queries.EVENTS_PAGE, page).one()
            if not count:
                return
            if excerpts.OPENING.encode() in joined:
                joined = self.in_full(joined.decode()).encode()
            yield after, count, decode_events(joined)

    def backwards(
        self,
        as_of: int,
        before: str = END,
        *,
        who: Collection[str] = (),
        types: Collection[str] = (),
        replaced_too: bool = False,
        rare: bool = False,
    ) -> Iterator[Record]:
        """Latest first; only the records with an event about `who` and of `types`, if given.

        For those that are `rare` and all wanted, one pass over the events is quicker than a look at each record.
        """
        query = queries.RECORDS.where(*queries.IN_FORCE[: 1 if replaced_too else None])
        names = stored_names(types)
        tests = [column.in_(each) for column, each in ((events.c.who, who), (events.c.type, names)) if each]
        if tests:
            likely = and_(*tests) | (events.c.type == excerpts.TYPE)
            query = query.where(
                records.c.id.in_(select(events.c.record).where(likely))
                if rare
                else exists().where(events.c.record == records.c.id, likely)
            )
        for record in self._latest_first(query, as_of, before, [sys.maxsize] if rare else _page_sizes()):
            whole = self._whole(record)
            if whole is record or any(
                (not who or label.who in who) and (not types or label.type in names)
                for label in decode_labels(whole.events)
            ):
                yield whole

    def _latest_first(
        self, query: "Select[*tuple[Any, ...]]", as_of: int, before: str, sizes: Iterable[int]
    ) -> Iterator[Record]:
        query = query.order_by(records.c.position.desc(), records.c.id.desc())
        for size in sizes:
            rows = self._execute(query.where(records.c.position < before).limit(size), {"as_of": as_of}).all()
            page = _records(rows)
            if len(page) < size:
                yield from page
                return
            # The page may end among the revisions of one position: read that position whole.
            before = page[-1].position
            yield from (record for record in page if record.position != before)
            rest = self._execute(query.where(records.c.position == before), {"as_of": as_of})
            yield from _records(rest)

    def _all(self, test: ColumnElement[bool]) -> list[Record]:
        return [
            *map(self._whole, _records(self._execute(queries.RECORDS.where(test).order_by(records.c.id))))
        ]

    def revisions(self, number: int) -> list[Record]:
        """Every record that an entry has ever had, oldest first."""
        return self._all(records.c.number == number)

    def last_revision(self, number: int) -> int:
        return (
            self._execute(select(func.max(records.c.revision)).where(records.c.number == number)).scalar()
            or 0
        )

    def standing(self, number: int, as_of: int) -> list[Record]:
        """An entry's parts, in story order. Empty if it is undone."""
        query = queries.RECORDS.where(records.c.number == number, *queries.IN_FORCE)
        rows = self._execute(query.order_by(records.c.position), {"as_of": as_of})
        return [*map(self._whole, _records(rows))]

    def part(self, record: Record, as_of: int) -> int:
        """Which of its entry's parts a record is. It was stored with the rank that it had then."""
        if record.part == 1:
            return 1
        before = (records.c.number == record.number, records.c.position < record.position, *queries.IN_FORCE)
        count = select(func.count()).select_from(records).where(*before)
        return int(self._execute(count, {"as_of": as_of}).scalar_one()) + 1

    def recorded_by(self, number: int) -> list[Record]:
        return self._all(records.c.recorded_by == number)

    def displaced_by(self, number: int) -> list[Record]:
        """The records that were in force where entry `number` wrote, until it did."""
        made, earlier = records.alias("made"), records.alias("earlier")
        previous = select(func.max(earlier.c.id)).where(
            earlier.c.position == made.c.position, earlier.c.id < made.c.id
        )
        return self._all(
            records.c.id.in_(select(previous.scalar_subquery()).where(made.c.recorded_by == number))
        )

    def position_before(self, position: str) -> str:
        """The nearest earlier position ever used, in force or not, since a redo may bring it back."""
        query = select(func.max(records.c.position)).where(records.c.position < position)
        return self._execute(query).scalar() or ""

    def position_after(self, position: str) -> str | None:
        query = select(func.min(records.c.position)).where(records.c.position > position)
        found: str | None = self._execute(query).scalar()
        return found
