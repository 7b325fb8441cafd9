"""What differs between two states, and between two revisions of an entry."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from events.base import TABLE, Event, Fact
from events.character import MaximumSet, MemoSet, RollMade, StockSet
from events.clock import ClockResumed, TimePassed, TimerCancelled, TimerFired, TimerSet
from events.codec import encode
from events.groups import GroupFollowed
from events.homebrew import RuleApplied
from projections.state import Character, State

Section = Literal[
    "cast",
    "health",
    "gauge",
    "maximum",
    "attribute",
    "skill",
    "mark",
    "condition",
    "wound",
    "value",
    "stock",
    "setting",
]


class Difference(NamedTuple):
    who: str
    section: Section
    name: str
    old: Fact | None
    new: Fact | None


def _stocks(hero: Character, state: State) -> dict[str, int]:
    """Each by the clock of its own group."""
    if hero.id != TABLE:
        return {name: stock.left(state.around(hero).time) for name, stock in hero.stocks.items()}
    groups = (state.as_waiting(state.time), *state.waiting.values())
    return {name: stock.left(group.time) for group in groups for name, stock in group.stocks.items()}


def _sections(hero: Character, state: State) -> dict[Section, Mapping[str, Fact | None]]:
    return {
        "cast": {"name": hero.name, "retired": "yes" if hero.retired else None},
        "health": {"health": hero.health},
        "gauge": {name: gauge.value for name, gauge in hero.gauges.items()},
        "maximum": {name: gauge.max for name, gauge in hero.gauges.items() if ":" not in name},
        "attribute": hero.attributes,
        "skill": hero.skills,
        "mark": dict.fromkeys(hero.marks, 0),
        "condition": {name: condition.level for name, condition in hero.conditions.items()},
        "wound": Counter(wound.severity for wound in hero.wounds.values()),
        "value": hero.values,
        "stock": _stocks(hero, state),
    }


def _between(
    who: str, section: Section, old: Mapping[str, Fact | None], new: Mapping[str, Fact | None]
) -> Iterator[Difference]:
    for name in {**old, **new}:
        absent = 0 if section == "gauge" else None
        if old.get(name, absent) != new.get(name, absent):
            yield Difference(who, section, name, old.get(name), new.get(name))


def sheet_differences(before: State, after: State) -> list[Difference]:
    found = list(_between(before.table.id, "setting", before.settings, after.settings))
    for who in {**before.characters, **after.characters}:
        old, new = before.characters.get(who), after.characters.get(who)
        if old is None or new is None:
            found.append(Difference(who, "cast", "present", "yes" if old else None, "yes" if new else None))
            continue
        later = _sections(new, after)
        for section, values in _sections(old, before).items():
            found += _between(who, section, values, later[section])
    return found


class Revision(NamedTuple):
    """Two revisions of an entry, event by event. An event that only moved in time is no difference."""

    gone: list[Event]
    come: list[Event]
    rolls: list[tuple[RollMade, RollMade]]
    """The same roll, before and after, where it reads differently or has moved."""
    lost_faces: list[tuple[RollMade, tuple[int, ...]]]
    """Typed faces that no roll uses any more."""


def is_bookkeeping(event: Event) -> bool:
    """An event that keeps the state right, and is not itself news."""
    if isinstance(event, TimerFired):
        return event.kind != "reminder"
    if isinstance(event, GroupFollowed):
        return event.passing
    if isinstance(event, MaximumSet):
        return ":" in event.name  # the price of the next level, on a gauge such as `px:Épée`
    if isinstance(event, StockSet):
        return bool(event.old and event.new and event.old.left(event.time) == event.new.value)
    return isinstance(event, TimerSet | TimerCancelled | TimePassed | ClockResumed | MemoSet | RuleApplied)


def _news(events: Sequence[Event]) -> list[tuple[bytes, Event]]:
    """Each with its substance."""
    return [(encode(replace(each, time=0, cause=None)), each) for each in events if not is_bookkeeping(each)]


def _only_in(news: list[tuple[bytes, Event]], others: list[tuple[bytes, Event]]) -> list[Event]:
    spare: dict[bytes, int] = {}
    for substance, _event in others:
        spare[substance] = spare.get(substance, 0) + 1
    found = []
    for substance, event in news:
        spare[substance] = left = spare.get(substance, 0) - 1
        if left < 0:
            found.append(event)
    return found


def compare_revisions(old: Sequence[Event], new: Sequence[Event]) -> Revision:
    was = {event.key: event for event in old if isinstance(event, RollMade)}
    now = {event.key: event for event in new if isinstance(event, RollMade)}
    both = was.keys() & now.keys()
    pairs = [(roll, now[key]) for key, roll in was.items() if key in both]
    gone, come = (
        _news([e for e in events if not (isinstance(e, RollMade) and e.key in both)]) for events in (old, new)
    )
    lost = []
    for key, roll in was.items():
        unused = _typed(roll)[::-1]
        for die in _typed(now.get(key)):
            if die in unused:
                unused.remove(die)
        if unused:
            lost.append((roll, tuple(face for _sides, face in reversed(unused))))
    changed = [(a, b) for a, b in pairs if replace(a, cause=None) != replace(b, cause=None)]
    return Revision(_only_in(gone, come), _only_in(come, gone), changed, lost)


def _typed(roll: RollMade | None) -> list[tuple[int, int]]:
    return [(die.sides, die.face) for die in roll.dice if die.origin == "hand" and die.face] if roll else []
