"""An entry that is not the followed group's goes to its own and comes back. That is no part of what was played."""

from collections.abc import Sequence

from msgspec.structs import replace

from campaign.engine import house
from campaign.engine.command import Act, Command
from events.base import TABLE, Event
from events.groups import GroupFollowed
from projections.state import State


def shifted(events: Sequence[Event], by: int) -> list[Event]:
    """For other places in their record. A cause that falls off its start is forgotten."""
    causes = (None if event.cause is None or event.cause + by < 0 else event.cause + by for event in events)
    return [replace(event, cause=cause) for event, cause in zip(events, causes, strict=True)]


def going(group: str, time: int, left: str, left_at: int, secret: bool) -> GroupFollowed:
    return GroupFollowed(TABLE, group, left, left_at, True, time=time, rule=house.GROUPS.id, secret=secret)


def _is_visit(act: Act[Command], state: State) -> bool:
    return act.group != state.following and not act.command.from_any_group


def without_visit(act: Act[Command], events: list[Event], state: State) -> list[Event]:
    """`state` is the one before the entry."""
    if not (_is_visit(act, state) and events and isinstance(events[0], GroupFollowed)):
        return events
    back = isinstance(events[-1], GroupFollowed) and events[-1].group == state.following
    return shifted(events[1 : -1 if back else None], -1)


def with_visit(act: Act[Command], events: list[Event], state: State) -> list[Event]:
    if not _is_visit(act, state):
        return events
    start = state.clocks()[act.group]
    there = going(act.group, start, state.following, state.time, act.secret)
    back = going(state.following, state.time, act.group, events[-1].time if events else start, act.secret)
    return [there, *shifted(events, 1), back]
