"""The ledger: everything in the order it was recorded. Use it inside `database.transaction()`."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path

from msgspec.structs import replace
from sqlalchemy import ColumnElement, select

from events import chain, excerpts
from events.base import Event
from events.codec import decode_events, decode_labels, encode
from events.faults import Damaged
from events.ledger import audit, queries, tables
from events.ledger.creation import new_file
from events.ledger.database import Database
from events.ledger.snapshots import Snapshots
from events.ledger.story import Story
from events.ledger.tables import entries
from events.records import Entry, Record, Written, decode_entry, decode_header


class Ledger:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._execute = database.connection.execute
        self.story = Story(database.connection)
        self.snapshots = Snapshots(database.connection)
        self.read_header()

    def read_header(self) -> None:
        with self.database.transaction():
            self.database.check_format()
            payload = self._execute(select(tables.header.c.payload)).scalar()
        if not isinstance(payload, str):
            raise Damaged("no header")
        self.header = decode_header(payload)
        self.header_payload: str = payload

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
        if row is None:
            return 0, chain.genesis(self.header_payload)
        if not isinstance(row[1], bytes):
            raise Damaged("the latest entry has no hash")
        return row[0], row[1]

    def link(self, number: int) -> bytes | None:
        """The chain's link at an entry, from which its seal is made."""
        found = self._execute(select(entries.c.hash).where(entries.c.number == number)).scalar()
        return found if isinstance(found, bytes) else None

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

    def amendments_after(self, number: int) -> list[tuple[int, Entry]]:
        return self._entries(entries.c.number > number, entries.c.payload.contains('"kind":"amend"'))

    def entries_with_reasons(self) -> list[tuple[int, Entry]]:
        return self._entries(entries.c.payload.contains('"reason":'))

    def append(self, entry: Entry, new: Sequence[tuple[Record, Sequence[Event]]]) -> tuple[int, bytes]:
        """Write the next entry. Each payload is encoded here, once and for all."""
        stored = tuple(self._payloads(new))
        number, previous = self.head()
        written = Written(number + 1, encode(entry).decode(), stored)
        written = replace(written, hash=chain.link(previous, written))
        self.restore(written)
        return written.number, written.hash

    def _payloads(
        self, new: Sequence[tuple[Record, Sequence[Event]]]
    ) -> Iterator[tuple[Record, tuple[str, ...]]]:
        abridger = cache(lambda number: excerpts.Abridger(self.story.stored(number)))
        for record, told in new:
            long = record.revision > 1 and len(told) >= excerpts.FEWEST_EVENTS
            rows = abridger(record.number).rows(told) if long else told
            yield record, tuple(encode(row).decode() for row in rows)

    def restore(self, written: Written) -> None:
        """Write an entry verbatim."""
        joined = [",".join(payloads) for _, payloads in written.records]
        for told in joined:
            decode_events(self.story.in_full(told))  # so that nothing unreadable is ever stored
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
            for key, ((_, payloads), told) in enumerate(zip(written.records, joined, strict=True), first)
            for index, (payload, event) in enumerate(zip(payloads, decode_labels(told), strict=True))
        ]
        if record_rows:
            self._execute(queries.ADD_RECORDS, record_rows)
        if event_rows:
            self._execute(queries.ADD_EVENTS, event_rows)

    def written(self) -> Iterator[Written]:
        return audit.written(self.database.connection)

    def first_stray(self) -> int | None:
        return audit.first_stray(self.database.connection)
