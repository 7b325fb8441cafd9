"""The schema."""

from collections.abc import Iterator

from sqlalchemy import Index, MetaData, Table, text
from sqlmodel import Field, SQLModel


class Row(SQLModel):
    # Our own metadata, so that a program that uses the API can have tables of the same names.
    metadata = MetaData()


class HeaderRow(Row, table=True):
    __tablename__ = "header"

    id: int = Field(primary_key=True)
    payload: str


class EntryRow(Row, table=True):
    __tablename__ = "entries"
    __table_args__ = (Index("entries_by_target", "target", sqlite_where=text("target IS NOT NULL")),)

    number: int = Field(primary_key=True)
    target: int | None
    payload: str
    hash: bytes


class RecordRow(Row, table=True):
    __tablename__ = "records"

    id: int = Field(primary_key=True)
    number: int = Field(index=True)
    revision: int
    part: int
    position: str = Field(index=True)
    start: int
    end: int
    direct: bool
    recorded_by: int = Field(index=True)
    act: str


class EventRow(Row, table=True):
    __tablename__ = "events"
    __table_args__ = {"sqlite_with_rowid": False}

    record: int = Field(primary_key=True)
    index: int = Field(primary_key=True)
    type: str
    who: str
    payload: str


class SnapshotRow(Row, table=True):
    """A disposable cache: the state once the story up to `position` is folded."""

    __tablename__ = "snapshots"

    position: str = Field(primary_key=True)
    key: str
    time: int
    written_by: int
    state: bytes


header, entries, records, events, snapshots = (
    Row.metadata.tables[name] for name in ("header", "entries", "records", "events", "snapshots")
)
RECORDED: tuple[Table, ...] = (header, entries, records, events)


def triggers() -> Iterator[str]:
    refuse = "BEGIN SELECT RAISE(ABORT, 'recorded rows never change'); END"
    for table in RECORDED:
        name = table.name
        yield f"CREATE TRIGGER {name}_no_update BEFORE UPDATE ON {name} {refuse}"
        yield f"CREATE TRIGGER {name}_no_delete BEFORE DELETE ON {name} {refuse}"
        # INSERT OR REPLACE deletes a row without firing the trigger above.
        same = " AND ".join(f'"{column.name}" = NEW."{column.name}"' for column in table.primary_key)
        taken = f"EXISTS (SELECT 1 FROM {name} WHERE {same})"
        yield f"CREATE TRIGGER {name}_no_replace BEFORE INSERT ON {name} WHEN {taken} {refuse}"
