"""Seeing at a glance that an entry only happens later, or earlier. It then need not be decided twice."""

from collections.abc import Sequence

from msgspec.structs import replace

from campaign.mechanics.agenda import UPKEEP
from campaign.mechanics.nights import MORNING
from events.base import Event
from events.character import RollMade, StepBegun, StepEnded, StepPaused, StockSet
from events.clock import TimePassed, TimerFired, TimerSet
from events.values import Stock

_AT_THEIR_HOUR = (MORNING.name, UPKEEP.name)
"""They come at an hour of the day, whenever they are armed."""


def _restocked(stock: Stock | None, lag: int) -> Stock | None:
    return stock and replace(stock, since=stock.since + lag)


def _moved(event: Event, by: int, like: Event) -> Event:
    """What an event takes from the state, and not from its rule, is copied from `like`."""
    time = event.time + by
    if isinstance(event, TimerSet) and isinstance(like, TimerSet):
        timer = event.timer
        stays = timer.kind in _AT_THEIR_HOUR and timer.due == like.timer.due
        due = timer.due if stays else timer.due + by
        return replace(event, time=time, timer=replace(timer, due=due, since=timer.since + by))
    if not by:
        return event
    if isinstance(event, TimePassed):
        return replace(event, time=time, since=event.since + by)
    if isinstance(event, RollMade) and isinstance(like, RollMade):
        return replace(event, time=time, moved_to=like.moved_to)
    if isinstance(event, StockSet):
        return replace(event, time=time, old=_restocked(event.old, by), new=_restocked(event.new, by))
    if isinstance(event, StepBegun | StepPaused | StepEnded) and event.step.since is not None:
        return replace(event, time=time, step=replace(event.step, since=event.step.since + by))
    return replace(event, time=time)


def is_only_late(played: Sequence[Event], anew: Sequence[Event], lag: int) -> bool:
    """Whether the same things happen, all `lag` later but for what a timer that has not moved brings about.

    No span is then longer or shorter than it was played, so no rule can be seen to have changed.
    """
    if len(played) != len(anew):
        return False
    shifts: list[int] = []
    for old, new in zip(played, anew, strict=True):
        if old.cause is not None and played[old.cause].time == old.time:
            by = shifts[old.cause]
        else:
            by = 0 if isinstance(old, TimerFired) and old.time == new.time else lag
        if _moved(old, by, new) != new:
            return False
        shifts.append(by)
    return True
