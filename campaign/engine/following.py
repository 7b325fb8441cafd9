"""Changing the group that is followed. Rules only ever see that one, so they know nothing of groups."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from campaign.engine import house
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.language import names
from campaign.language.i18n import _
from events.base import TABLE, Event
from events.clock import ClockHalted, TimePassed
from events.groups import GroupFollowed, GroupsJoined
from projections.state import State


def must_exist(state: State, group: str) -> None:
    if group != state.following and group not in state.waiting:
        raise Refused(
            _("There is no group {group} at that point of the story.").format(group=group),
            _("A group lasts from its `split` to its `rejoin`."),
        )


def follow(turn: Turn, group: str, *, passing: bool = True) -> None:
    """Take a group up where it was left. The settings that have changed since then reach it now."""
    state, reconcile = turn.state, turn.system.shared.reconcile
    if group == state.following:
        return
    must_exist(state, group)
    reconcile(turn)
    taken = state.waiting[group]
    opens = state.in_session and not taken.played
    event = GroupFollowed(TABLE, group, state.following, state.time, passing, opens)
    state.time = taken.time
    turn.record(event, rule=house.GROUPS)
    for hero in state.cast():
        turn.touch(hero.id, len(turn.events) - 1)
    with turn.keeping_secret(taken.secret_news):
        reconcile(turn)


@contextmanager
def visiting(turn: Turn, group: str) -> Iterator[None]:
    """Follow a group for the block alone."""
    home = turn.state.following
    follow(turn, group)
    yield
    if group != home and home in turn.state.waiting:
        follow(turn, home)


def span_of(events: Sequence[Event], start: int, now: int) -> tuple[int, int]:
    """An entry that goes from group to group lasts for the time that it passes, in whichever that is."""
    if GroupFollowed not in map(type, events):
        return start, now
    lived = [event for event in events if isinstance(event, TimePassed | ClockHalted)]
    if not lived:
        return start, start
    return lived[0].since if isinstance(lived[0], TimePassed) else lived[0].time, lived[-1].time


def must_have_been_visited(turn: Turn, home: str, ids: Iterable[str]) -> None:
    """Dice that are typed for someone of a group where nothing happened would be lost in silence."""
    visited = {home, *(e.group for e in turn.events if isinstance(e, GroupFollowed | GroupsJoined))}
    for hero in (turn.state.characters[who] for who in ids):
        if hero.group not in visited:
            names.must_be_followed(turn.state, hero)


def groups_played(state: State) -> list[str]:
    """Those that were followed in this session, the present one first."""
    return [state.following, *(name for name, group in state.waiting.items() if group.played)]
