"""The story: the records in force, in the order they happen. `as_of` is the last entry that counts."""

from collections.abc import Collection, Iterable, Iterator

import msgspec
from sqlalchemy import ColumnElement, Connection, exists, select
from sqlmodel import func

from events.base import Event
from events.codec import decode_events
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


def _read(rows: Iterable[Iterable[object]]) -> list[Record]:
    """SQLite checks no type when it reads, and one flipped bit can turn a number into text."""
    try:
        return msgspec.convert([tuple(row) for row in rows], list[Record])
    except msgspec.ValidationError as error:
        raise Damaged(str(error)) from error


class Story:
    def __init__(self, connection: Connection) -> None:
        self._execute = connection.execute

    def forwards(self, as_of: int, after: str = "") -> Iterator[Record]:
        for size in _page_sizes():
            rows = self._execute(queries.STORY_PAGE, {"as_of": as_of, "after": after, "size": size}).all()
            page = _read(rows)
            yield from page
            if len(page) < size:
                return
            after = page[-1].position

    def events(self, as_of: int, after: str = "") -> Iterator[tuple[str, int, list[Event]]]:
        """The events alone, a page at a time, each with its last position and its number of records."""
        size = 512
        while rows := self._execute(
            queries.EVENTS_PAGE, {"as_of": as_of, "after": after, "size": size}
        ).all():
            after = rows[-1][0]
            yield after, len(rows), decode_events(b",".join([told for _, told in rows if told]))
            if len(rows) < size:
                return

    def backwards(
        self,
        as_of: int,
        before: str = END,
        *,
        who: Collection[str] = (),
        types: Collection[str] = (),
        replaced_too: bool = False,
    ) -> Iterator[Record]:
        """Latest first; only the records with an event about `who` and of `types`, if given."""
        query = queries.RECORDS.where(*queries.IN_FORCE[: 1 if replaced_too else None])
        filters = ((events.c.who, who), (events.c.type, stored_names(types)))
        tests = [column.in_(wanted) for column, wanted in filters if wanted]
        if tests:
            query = query.where(exists().where(events.c.record == records.c.id, *tests))
        query = query.order_by(records.c.position.desc(), records.c.id.desc())
        for size in _page_sizes():
            rows = self._execute(query.where(records.c.position < before).limit(size), {"as_of": as_of}).all()
            page = _read(rows)
            if len(page) < size:
                yield from page
                return
            # The page may end among the revisions of one position: read that position whole.
            before = page[-1].position
            yield from (record for record in page if record.position != before)
            rest = self._execute(query.where(records.c.position == before), {"as_of": as_of})
            yield from _read(rest)

    def _all(self, test: ColumnElement[bool]) -> list[Record]:
        return _read(self._execute(queries.RECORDS.where(test).order_by(records.c.id)))

    def revisions(self, number: int) -> list[Record]:
        """Every record that an entry has ever had, oldest first."""
        return self._all(records.c.number == number)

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
