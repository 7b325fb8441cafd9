"""Cutting what an advance recorded in two, so that an insertion leaves both halves as they were played."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from campaign.commands.time import Passage
from campaign.dice.memory import rolls_of
from campaign.engine import house
from campaign.engine.command import Act, Command
from campaign.engine.turn import AfterRoll
from events.base import TABLE, Event
from events.character import PointsSpent
from events.clock import TimePassed, TimerFired


class Part(NamedTuple):
    act: Act[Command]
    events: list[Event]


def is_cut(act: Act[Command]) -> bool:
    """Whether another part of its advance follows."""
    return isinstance(act.command, Passage) and act.command.stop == "cut"


def unclaimed(spends: Sequence[AfterRoll], events: Sequence[Event]) -> tuple[AfterRoll, ...]:
    """The points that a part leaves to the next."""
    if not spends:
        return ()
    keys = {roll.key for roll in rolls_of(events)}
    paid = Counter(event.name for event in events if isinstance(event, PointsSpent))
    paid.subtract(spend.pool for spend in spends if spend.roll in keys)
    left = []
    for spend in spends:
        if not spend.roll and paid[spend.pool] > 0:
            paid[spend.pool] -= 1
        elif spend.roll not in keys:
            left.append(spend)
    return tuple(left)


def halves(whole: Part, start: int, seconds: int) -> tuple[Part, Part]:
    """The first passes `seconds`, and stops before the lethal timers of its last instant."""
    (act, events), time = whole, start + seconds
    assert isinstance(act.command, Passage)

    def waits(event: Event) -> bool:
        lethal = isinstance(event, TimerFired) and event.lethal
        return event.time > time or (event.time == time and (lethal or isinstance(event, TimePassed)))

    count = next((index for index, event in enumerate(events) if waits(event)), len(events))
    first = events[:count]
    second: list[Event] = []
    if seconds:
        first.append(TimePassed(TABLE, start, time=time, rule=house.CLOCK.id, secret=act.secret))
    for event in events[count:]:
        if isinstance(event, TimePassed):
            if event.time > time:
                second.append(replace(event, since=time))
        elif event.cause is None:
            second.append(event)
        else:
            second.append(replace(event, cause=event.cause - count if event.cause >= count else None))
    rest = replace(act.command, seconds=act.command.seconds - seconds, rolled=None)
    return (
        Part(replace(act, command=Passage(seconds, "cut", rolled=act.command.rolled)), first),
        Part(replace(act, command=rest, spends=unclaimed(act.spends, first)), second),
    )
