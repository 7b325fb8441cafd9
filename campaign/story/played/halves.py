"""Cutting what an advance recorded in two, so that an insertion leaves both halves as they were played."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from campaign.commands.time import Passage
from campaign.dice.memory import rolls_of
from campaign.engine import house
from campaign.engine.command import Act, Command
from campaign.engine.turn import AfterRoll
from campaign.language.words import normalise
from campaign.story.played.visits import going, shifted
from events.base import TABLE, Event
from events.character import PointsSpent
from events.clock import ClockResumed, TimePassed, TimerFired
from events.groups import GroupFollowed


class Part(Struct, frozen=True, gc=False):
    """One record, decoded: a whole entry, or a part of an advance."""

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
    act, events, time = whole.act, whole.events, start + seconds
    assert isinstance(act.command, Passage)

    def waits(event: Event) -> bool:
        lethal = isinstance(event, TimerFired) and event.lethal
        return event.time > time or (event.time == time and (lethal or isinstance(event, TimePassed)))

    begun = next(
        (n for n, e in enumerate(events) if isinstance(e, ClockResumed | TimerFired | TimePassed)), 0
    )
    way = [event for event in events[:begun] if isinstance(event, GroupFollowed)]
    count = next((n for n, event in enumerate(events) if n >= begun and waits(event)), len(events))
    first, there, back = events[:count], *_there_and_back(way, time, act.secret)
    if seconds:
        first.append(
            TimePassed(
                TABLE,
                start,
                time=time,
                rule=house.CLOCK.id,
                secret=act.secret,
                told=tuple(map(normalise, act.told)),
            )
        )
    second = there
    for event in shifted(shifted(events[count:], -count), len(there)):
        if not isinstance(event, TimePassed):
            second.append(event)
        elif event.time > time:
            second.append(replace(event, since=time))
    passage, left = act.command, 0 if act.command.length is None else act.command.seconds - seconds
    cut = Passage(seconds, "cut", rolled=passage.rolled, meeting=passage.meeting)
    rest = replace(passage, seconds=left, rolled=None)
    return (
        Part(replace(act, command=cut), first + back),
        Part(replace(act, command=rest, spends=unclaimed(act.spends, first)), second),
    )


def _there_and_back(way: Sequence[GroupFollowed], time: int, secret: bool) -> tuple[list[Event], list[Event]]:
    """If it went to another group to pass the time, the first half comes back, and the second goes there again."""
    clocks = {
        name: clock for step in way for name, clock in ((step.left, step.left_at), (step.group, step.time))
    }
    clocks |= {step.group: time for step in way[-1:]}
    return (
        [going(step.group, clocks[step.group], step.left, clocks[step.left], secret) for step in way],
        [going(step.left, clocks[step.left], step.group, clocks[step.group], secret) for step in way[::-1]],
    )
