"""Comparing what today's rules make of one entry in two stories, and moving its record by the difference."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TypeVar, cast

from msgspec import Struct
from msgspec.structs import replace

from events.base import Event
from events.character import GaugeSet, MemoSet, RollMade
from events.values import Stock

T = TypeVar("T")

_INSTANTS = frozenset({"time", "due", "since", "frozen_at", "done"})
"""The fields that hold an instant, or what has been done up to one."""
_MADE_BY_THE_CLOCK = re.compile(r"@\d+")


def _fields(value: Struct) -> tuple[str, ...]:
    return value.__struct_fields__


def _alike(a: object, b: object, shifts: set[int] | None = None, later: int = 0) -> bool:
    """Equal but for time. In a rule's own facts, a number is an instant if it has moved by one of `shifts`."""
    if a == b:
        return True
    if isinstance(a, Stock) and isinstance(b, Stock):
        return (a.rate, a.halves) == (b.rate, b.halves)
    if isinstance(a, Struct) and type(a) is type(b):
        for name in _fields(a):
            ours, theirs = getattr(a, name), getattr(b, name)
            own = name == "facts" or isinstance(a, MemoSet)
            instant = name in _INSTANTS and None not in (ours, theirs)
            if not (instant or _alike(ours, theirs, {later} if own else None, later)):
                return False
        return True
    if isinstance(a, dict) and isinstance(b, dict):
        return a.keys() == b.keys() and all(_alike(a[key], b[key], shifts, later) for key in a)
    if isinstance(a, str) and isinstance(b, str):
        return _MADE_BY_THE_CLOCK.sub("@", a) == _MADE_BY_THE_CLOCK.sub("@", b)
    return bool(shifts and isinstance(a, int) and isinstance(b, int) and b - a in shifts)


def _steps(events: Sequence[Event], gauge: tuple[str, str]) -> list[tuple[int, int]]:
    return [(e.old, e.new) for e in events if isinstance(e, GaugeSet) and (e.who, e.name) == gauge]


def same_but_for_time(played: Sequence[Event], before: Sequence[Event], after: Sequence[Event]) -> bool:
    """Whether a correction leaves an entry alone, going by today's rules without it and with it.

    A gauge may also take the same steps from another level, if those are the steps that were played.
    """
    if len(before) != len(after):
        return False
    displaced: set[tuple[str, str]] = set()
    for a, b in zip(before, after, strict=True):
        if isinstance(a, GaugeSet) and isinstance(b, GaugeSet) and a.old != b.old:
            displaced.add((a.who, a.name))
            b = replace(b, old=a.old, new=b.new + a.old - b.old)
        if isinstance(a, RollMade) and isinstance(b, RollMade):
            b = replace(b, moved_to=a.moved_to)
        if not _alike(a, b, later=b.time - a.time):
            return False
    return all(_steps(played, gauge) == _steps(before, gauge) for gauge in displaced)


def _subjects(events: Sequence[Event]) -> Iterator[tuple[object, ...]]:
    """What each event is about, and how many like it came before."""
    seen: Counter[tuple[object, ...]] = Counter()
    for event in events:
        thing = getattr(event, "timer", None) or getattr(event, "step", None) or event
        names = (getattr(thing, field, None) for field in ("kind", "label", "name", "purpose", "what"))
        subject = (type(event), event.who, *names)
        seen[subject] += 1
        yield (*subject, seen[subject])


def _moved(played: T, before: object, after: object) -> T:
    if before == after:
        return played
    found: object = played
    if played == before:
        found = after
    elif isinstance(played, Struct) and type(played) is type(before) is type(after):
        parts = {n: _moved(*(getattr(each, n) for each in (played, before, after))) for n in _fields(played)}
        found = replace(played, **parts)
    elif isinstance(played, dict) and isinstance(before, dict) and isinstance(after, dict):
        found = {key: _moved(value, before.get(key), after.get(key)) for key, value in played.items()}
    elif type(played) is int and type(before) is int and type(after) is int:
        found = cast(int, played) + after - before
    return cast(T, found)


def moved_alike(
    played: Sequence[Event], before: Sequence[Event], after: Sequence[Event]
) -> list[Event | None]:
    """Each played event, moved as far as its like moves under today's rules. None where it has no like."""
    ours, theirs = (dict(zip(_subjects(events), events, strict=True)) for events in (before, after))
    found: list[Event | None] = []
    for subject, event in zip(_subjects(played), played, strict=True):
        a, b = ours.get(subject), theirs.get(subject)
        if a is None or b is None:
            found.append(None)
        elif _alike(a, b := replace(b, cause=a.cause), later=b.time - a.time) or isinstance(a, RollMade):
            found.append(_moved(event, *_only_timing(a, b)))
        else:
            found.append(replace(event, time=event.time + b.time - a.time))
    return found


def _only_timing(a: Event, b: Event) -> tuple[Event, Event]:
    """A roll moves in time and keeps all the rest, whatever it would come to today."""
    if isinstance(a, RollMade) and isinstance(b, RollMade):
        return a, replace(a, time=b.time, moved_to=b.moved_to)
    return a, b
