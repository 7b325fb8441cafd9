"""What no die can reach is played once, for all the trials.

Characters who have to do with one another make a circle. Each circle is played alone, up to the instant before its
first die. A trial then starts from sheets that stand at different times, on the clock of the one that is furthest
behind: nothing looks at a sheet before its next timer. So the dice fall in the same order, to the same result.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from campaign.dice.source import Faces
from campaign.engine.system import System
from campaign.homebrew.reach import keeps_to_each_sheet
from events.base import TABLE, Event
from projections.folding import ON_SHEETS, TIMERS
from projections.state import State

PassTime = Callable[[State, int, Faces], Sequence[Event]]
"""Bring a state up to a time, with these dice."""

_CHANGES = ON_SHEETS - TIMERS


class DieThrown(Exception):
    pass


def no_die(key: str, sides: int, index: int) -> int:
    raise DieThrown


class HeadStart(NamedTuple):
    state: State
    events: list[Event]
    """What each circle has lived, one circle after the other."""
    uneven: bool
    """The circles were played apart, which holds only while nothing changes what they all share."""


def changes_the_table(events: Iterable[Event]) -> bool:
    return bool([event for event in events if event.who == TABLE and type(event) in _CHANGES])


def circles(system: System, state: State) -> list[set[str]]:
    """Teachers go with their pupils, and carers with their patients. What the table holds ties everyone."""
    if state.table.stocks or state.fight or state.halt or not keeps_to_each_sheet(system, state):
        return [set(state.characters)]
    circle_of = {who: {who} for who in state.characters}
    for who, hero in state.characters.items():
        for other in (hero.text("carer"), *(step.partner for step in hero.agenda)):
            if other in circle_of and other not in circle_of[who]:
                joined = circle_of[who] | circle_of[other]
                circle_of.update(dict.fromkeys(joined, joined))
    return list({id(circle): circle for circle in circle_of.values()}.values())


def _up_to_a_die(
    state: State, circle: set[str], end: int, pass_time: PassTime
) -> tuple[State, Sequence[Event]]:
    """`state` is left as it is. Those outside the circle have no timers in it."""

    def fresh() -> State:
        frame = replace(state, characters={who: state.characters[who] for who in (TABLE, *circle)}).copy()
        frame.characters = state.characters | frame.characters
        return frame

    trying = fresh()
    try:
        return trying, pass_time(trying, end, no_die)
    except DieThrown:
        before = fresh()
        return before, pass_time(before, trying.time - 1, no_die) if trying.time - 1 > state.time else ()


def _apart(state: State, found: list[set[str]], end: int, pass_time: PassTime) -> HeadStart | None:
    ahead, idle, lived = state.copy(), state.copy(), list[Event]()
    for hero in idle.characters.values():
        hero.timers = {}
    ahead.time = end
    for circle in found:
        sheets = {who: state.characters[who] for who in circle}
        if not any(hero.timers for hero in sheets.values()):
            continue
        alone = replace(idle, characters=idle.characters | sheets)
        after, events = _up_to_a_die(alone, circle, end, pass_time)
        if changes_the_table(events) or not {event.who for event in events} <= circle | {TABLE}:
            return None
        ahead.characters.update({who: after.characters[who] for who in circle})
        ahead.time = min(ahead.time, after.time)
        lived += events
    return HeadStart(ahead, lived, uneven=True)


def head_starts(system: System, state: State, end: int, pass_time: PassTime) -> Iterator[HeadStart]:
    """The best first. The last, in which everyone is one circle, always holds."""
    found = circles(system, state)
    if found[1:] and (apart := _apart(state, found, end, pass_time)):
        yield apart
    after, events = _up_to_a_die(state, set(state.characters), end, pass_time)
    yield HeadStart(after, list(events), uneven=False)
