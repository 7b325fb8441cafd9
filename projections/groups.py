"""The fold's part in a party that splits: setting a group aside, and taking it up again."""

from collections.abc import Sequence
from sys import intern

from msgspec.structs import replace

from events.base import TABLE, Event
from events.groups import GroupFollowed, GroupsJoined, GroupSplit
from projections.state import Character, State, Waiting

# Names are interned since defaults are omitted by identity: a `main` read from the ledger would pack differently.


def split(state: State, event: GroupSplit) -> None:
    table, name = state.table, intern(event.group)
    if name not in state.group_names and not event.bound_for:
        state.group_names.append(name)
    for who in event.members:
        state.characters[who].group = name
    stocks = {key: table.stocks.pop(key) for key in event.stocks}
    timers = {key: table.timers.pop(key) for key in event.timers}
    timers |= {key: table.timers[key] for key in event.copies}
    halt = replace(state.halt, meeting=None) if state.halt and event.halted else None
    _set_aside(state, name, Waiting(event.time, stocks, timers, None, halt, played=True))


def follow(state: State, event: GroupFollowed) -> None:
    taken, table = state.waiting.pop(event.group), state.table
    left = state.as_waiting(event.left_at)
    # The visits that follow the end of a session do not count for the next.
    left.played = state.in_session or not event.passing
    _set_aside(state, state.following, left)
    table.stocks, table.timers = taken.stocks, state.shared_timers() | taken.timers
    state.following, state.fight, state.halt = intern(event.group), taken.fight, taken.halt


def join(state: State, event: GroupsJoined) -> None:
    other, table, name = state.waiting.pop(event.other), state.table, intern(event.group)
    for hero in state.characters.values():
        if hero.id != TABLE and hero.group in (state.following, event.other):
            hero.group = name
    for group in (state.following, event.other):
        state.unfinished.pop(group, None)
    table.stocks |= other.stocks
    table.timers |= other.timers
    state.following, state.fight, state.halt = name, state.fight or other.fight, state.halt or other.halt


def gathered(states: Sequence[State]) -> State:
    """One state, of the group that each of these follows. The rest comes from the first, which it changes."""
    state = states[0]
    if len(states) == 1 and not state.waiting:
        return state
    own = {who: hero for who, hero in state.characters.items() if not state.waits(hero)}
    order = max((each.characters for each in states), key=len)
    state.waiting = {}
    for other in states[1:]:
        name = other.following
        while name in state.clocks():  # a group that was behind has since used the name again
            name += "'"
        _set_aside(state, name, other.as_waiting(other.time))
        for hero in other.characters.values():
            if hero.id != TABLE and not other.waits(hero):
                hero.group, own[hero.id] = name, hero
        _carry_knowledge(other.table, state.table)
    state.characters = {who: own[who] for who in order if who in own}
    return state


def _carry_knowledge(source: Character, table: Character) -> None:
    """Which of another group's stocks the players know."""
    if source.known and not table.known:
        table.known = {seat: known.copy() for seat, known in source.known.items()}
        for known in table.known.values():
            known.sheet = replace(table, known={}).copy()
    for seat, known in table.known.items():
        for key, stock in source.stocks.items():
            known.sheet.stocks.pop(key, None)
            if key in source.known_to(seat).stocks:
                known.sheet.stocks[key] = stock


def rules_changed(state: State, event: Event) -> None:
    for group in state.waiting.values():
        group.secret_news |= event.secret


def _set_aside(state: State, name: str, group: Waiting) -> None:
    """In one order, so that two states that differ only by the order of play are the same."""
    state.waiting = dict(sorted({**state.waiting, name: group}.items(), key=lambda pair: pair[0]))
