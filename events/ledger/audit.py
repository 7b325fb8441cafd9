"""Reading every row as it was stored, for `verify` and `export`."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, select
from sqlmodel import func

from events.ledger.tables import entries, events, records
from events.records import Record, Written

_PAGE = 2000
_Made = dict[int, list[tuple[Record, tuple[str, ...]]]]


def _differs(table: Table, name: str) -> ColumnElement[bool]:
    return table.c[name].is_distinct_from(func.json_extract(table.c.payload, f"$.{name}"))


def written(connection: Connection) -> Iterator[Written]:
    """Every entry as stored, oldest first."""
    in_order, after = select(entries).order_by(entries.c.number).limit(_PAGE), 0
    while page := connection.execute(in_order.where(entries.c.number > after)).all():
        last = max(row[0] for row in page)
        made = _made(connection, after + 1, last)
        for number, _, payload, link in page:
            yield Written(number, payload, tuple(made.get(number, ())), link)
        if len(page) < _PAGE:
            return
        after = last


def _made(connection: Connection, first: int, last: int) -> _Made:
    wanted = records.c.recorded_by.between(first, last)
    joined = select(events.c.record, events.c.payload).join(records, records.c.id == events.c.record)
    rows = connection.execute(joined.where(wanted).order_by(events.c.record, events.c.index))
    payloads = {key: tuple(row[1] for row in group) for key, group in groupby(rows, lambda row: row[0])}
    made: _Made = {}
    for row in connection.execute(select(records).where(wanted).order_by(records.c.id)):
        told = payloads.get(row[0], ())
        fields: list[Any] = [*row[1:], ",".join(map(str, told))]
        record = Record(*fields)
        made.setdefault(record.recorded_by, []).append((record, told))
    return made


def first_stray(connection: Connection) -> int | None:
    """The first entry with a row that the chain does not vouch for.

    That is an entry before the first, a record that no entry made or that is out of its turn, an event
    of no record, or a look-up column that disagrees with its payload.
    """
    first = select(func.min(records.c.recorded_by))
    previous = func.lag(records.c.recorded_by).over(order_by=records.c.id).label("previous")
    turns = select(records.c.recorded_by, previous).subquery()
    following = select(func.coalesce(func.max(entries.c.number), 0) + 1).scalar_subquery()
    found = (
        select(func.min(entries.c.number)).where(_differs(entries, "target") | (entries.c.number < 1)),
        first.where(records.c.recorded_by.not_in(select(entries.c.number))),
        select(func.min(turns.c.recorded_by)).where(turns.c.previous > turns.c.recorded_by),
        select(following).where(events.c.record.not_in(select(records.c.id))).limit(1),
        first.join(events, events.c.record == records.c.id).where(
            _differs(events, "type") | _differs(events, "who")
        ),
    )
    numbers = [connection.execute(query).scalar() for query in found]
    return min((number for number in numbers if isinstance(number, int)), default=None)
