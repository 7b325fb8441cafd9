"""The ledger: everything in the order it was recorded. Use it inside `database.transaction()`."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import groupby
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from sqlalchemy import ColumnElement, Table, select
from sqlmodel import func

from events import chain
from events.base import Event
from events.codec import decode_events, encode
from events.faults import Damaged
from events.ledger import queries, tables
from events.ledger.database import Database, new_file
from events.ledger.snapshots import Snapshots
from events.ledger.story import Story
from events.ledger.tables import entries, events, records
from events.records import Entry, Record, Written, decode_entry, decode_header

_PAGE = 2000


class Ledger:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._execute = database.connection.execute
        with database.transaction():
            database.check_format()
            payload = self._execute(select(tables.header.c.payload)).scalar()
        if payload is None:
            raise Damaged("no header")
        self.header_payload: str = payload
        self.header = decode_header(payload)
        self.story = Story(database.connection)
        self.snapshots = Snapshots(database.connection)

    @classmethod
    def open(cls, path: Path) -> "Ledger":
        database = Database(path)
        try:
            return cls(database)
        except BaseException:
            database.close()
            raise

    @classmethod
    @contextmanager
    def creating(cls, path: Path, header_payload: str) -> Iterator["Ledger"]:
        """A new ledger, which appears at `path` only once the block has ended well."""
        with (
            new_file(path) as scratch,
            closing(Database(scratch)) as database,
            database.transaction(write=True),
        ):
            database.create_schema()
            database.connection.execute(tables.header.insert(), {"id": 1, "payload": header_payload})
            yield cls(database)

    def head(self) -> tuple[int, bytes]:
        """The latest entry's number, and the chain's link there."""
        row = self._execute(queries.HEAD).first()
        return (row[0], row[1]) if row else (0, chain.genesis(self.header_payload))

    def link_at(self, number: int) -> bytes:
        link: bytes | None = self._execute(select(entries.c.hash).where(entries.c.number == number)).scalar()
        return link or chain.genesis(self.header_payload)

    def entry(self, number: int) -> Entry | None:
        payload = self._execute(queries.ENTRY, {"number": number}).scalar()
        return None if payload is None else decode_entry(payload)

    def _entries(self, *tests: ColumnElement[bool]) -> list[tuple[int, Entry]]:
        rows = self._execute(
            select(entries.c.number, entries.c.payload).where(*tests).order_by(entries.c.number)
        )
        return [(number, decode_entry(payload)) for number, payload in rows]

    def entries_aimed_at(self, target: int) -> list[tuple[int, Entry]]:
        return self._entries(entries.c.target == target)

    def corrections_after(self, number: int) -> list[tuple[int, Entry]]:
        return self._entries(entries.c.target.is_not(None), entries.c.number > number)

    def entries_with_reasons(self) -> list[tuple[int, Entry]]:
        return self._entries(entries.c.payload.contains('"reason":'))

    def append(self, entry: Entry, new: Sequence[tuple[Record, Sequence[Event]]]) -> tuple[int, bytes]:
        """Write the next entry. Each payload is encoded here, once and for all."""
        stored = tuple((record, tuple(encode(event).decode() for event in told)) for record, told in new)
        number, previous = self.head()
        written = Written(number + 1, encode(entry).decode(), stored)
        written = replace(written, hash=chain.link(previous, written))
        # Reading the payloads back ensures that nothing unreadable is ever stored.
        self.restore(written, [decode_events(",".join(payloads)) for _, payloads in stored])
        return written.number, written.hash

    def restore(self, written: Written, decoded: Sequence[Sequence[Event]]) -> None:
        """Write an entry verbatim. `decoded` holds the events of each of its records."""
        target = decode_entry(written.payload).target
        row = {"number": written.number, "target": target, "payload": written.payload, "hash": written.hash}
        self._execute(queries.ADD_ENTRY, row)
        first = self._execute(queries.LAST_RECORD).scalar_one() + 1
        record_rows = [
            {column.name: getattr(record, column.name) for column in queries.RECORD_COLUMNS} | {"id": key}
            for key, (record, _) in enumerate(written.records, first)
        ]
        event_rows = [
            {"record": key, "index": index, "type": event.type, "who": event.who, "payload": payload}
            for key, ((_, payloads), told) in enumerate(zip(written.records, decoded, strict=True), first)
            for index, (payload, event) in enumerate(zip(payloads, told, strict=True))
        ]
        if record_rows:
            self._execute(queries.ADD_RECORDS, record_rows)
        if event_rows:
            self._execute(queries.ADD_EVENTS, event_rows)

    def written(self) -> Iterator[Written]:
        """Every entry as stored, oldest first."""
        for low in range(1, self.head()[0] + 1, _PAGE):
            in_page = records.c.recorded_by.between(low, low + _PAGE - 1)
            joined = select(events.c.record, events.c.payload).join(records, records.c.id == events.c.record)
            rows = self._execute(joined.where(in_page).order_by(events.c.record, events.c.index))
            payloads = {key: tuple(row[1] for row in group) for key, group in groupby(rows, lambda r: r[0])}
            made: dict[int, list[tuple[Record, tuple[str, ...]]]] = {}
            for row in self._execute(select(records).where(in_page).order_by(records.c.id)):
                told = payloads.get(row[0], ())
                fields: list[Any] = [*row[1:], ",".join(map(str, told))]
                record = Record(*fields)
                made.setdefault(record.recorded_by, []).append((record, told))
            page = select(entries).where(entries.c.number.between(low, low + _PAGE - 1))
            for number, _, payload, link in self._execute(page.order_by(entries.c.number)).all():
                yield Written(number, payload, tuple(made.get(number, ())), link)

    def first_stray(self) -> int | None:
        """The first entry with a row that the chain does not vouch for.

        That is a record that no entry made, or a look-up column that disagrees with its payload.
        """

        def differs(table: Table, name: str) -> ColumnElement[bool]:
            return table.c[name].is_distinct_from(func.json_extract(table.c.payload, f"$.{name}"))

        earlier = records.alias("earlier")
        first = select(func.min(records.c.recorded_by))
        found = (
            select(func.min(entries.c.number)).where(differs(entries, "target")),
            first.where(records.c.recorded_by.not_in(select(entries.c.number))),
            first.join(earlier, earlier.c.id == records.c.id - 1).where(
                earlier.c.recorded_by > records.c.recorded_by
            ),
            first.join(events, events.c.record == records.c.id).where(
                differs(events, "type") | differs(events, "who")
            ),
        )
        numbers = [self._execute(query).scalar() for query in found]
        return min((number for number in numbers if number is not None), default=None)
