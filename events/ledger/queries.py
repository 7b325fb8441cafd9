"""The statements that run on every command, built once."""

from typing import Any

from sqlalchemy import ColumnElement, LargeBinary, Select, bindparam, cast, exists, select
from sqlmodel import func

from events.ledger.tables import entries, events, records

_later = records.alias("later")
IN_FORCE: tuple[ColumnElement[bool], ...] = (
    records.c.recorded_by <= bindparam("as_of"),
    records.c.act != "",
    ~exists().where(
        _later.c.position == records.c.position,
        _later.c.id > records.c.id,
        _later.c.recorded_by <= bindparam("as_of"),
    ),
)

# The events table is clustered on (record, index), so this joins a record's events in their order.
# `verify` reads them with an explicit ORDER BY, and compares the two folds.
_told = select(func.group_concat(events.c.payload)).where(events.c.record == records.c.id).scalar_subquery()
_joined = func.coalesce(_told, "")
RECORD_COLUMNS = [column for column in records.c if column.name != "id"]
RECORDS: "Select[*tuple[Any, ...]]" = select(*RECORD_COLUMNS, _joined)


def _page(columns: "Select[*tuple[Any, ...]]") -> "Select[*tuple[Any, ...]]":
    following = columns.where(records.c.position > bindparam("after"), *IN_FORCE)
    return following.order_by(records.c.position).limit(bindparam("size"))


STORY_PAGE = _page(RECORDS)
# As bytes, which is what the decoder reads: making text of them first costs a sixth of a full fold.
# And as one row, joined in the order of the page, which `verify` checks in the same way.
_events_page = _page(select(records.c.position, _told.label("told"))).subquery()
EVENTS_PAGE = select(
    func.max(_events_page.c.position),
    func.count(),
    cast(func.coalesce(func.group_concat(_events_page.c.told), ""), LargeBinary),
)
HEAD = select(entries.c.number, entries.c.hash).order_by(entries.c.number.desc()).limit(1)
ENTRY = select(entries.c.payload).where(entries.c.number == bindparam("number"))
LAST_RECORD = select(func.coalesce(func.max(records.c.id), 0))
ADD_ENTRY, ADD_RECORDS, ADD_EVENTS = entries.insert(), records.insert(), events.insert()
