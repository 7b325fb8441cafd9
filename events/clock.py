"""Facts about game time."""

from events.base import Event
from events.groups import Meeting
from events.values import Timer


class TimerSet(Event, frozen=True):
    timer: Timer


class TimerFired(Event, frozen=True):
    id: str
    kind: str
    label: str = ""
    lethal: bool = False


class TimerCancelled(Event, frozen=True):
    id: str
    kind: str


class TimePassed(Event, frozen=True):
    since: int


class ClockHalted(Event, frozen=True):
    remaining: int
    until_done: bool = False
    by: str = ""
    """The rule of the table that asked for it. Empty before a lethal roll."""
    meeting: Meeting | None = None


class ClockResumed(Event, frozen=True):
    pass
