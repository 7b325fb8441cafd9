"""Facts about the whole table: settings, sessions, notes, fights, disputes."""

from events.base import Event, Fact
from events.values import Fighter


class SettingChanged(Event, frozen=True):
    name: str
    old: Fact
    new: Fact


class CalendarSet(Event, frozen=True):
    name: str
    calendar: str


class SessionStarted(Event, frozen=True):
    number: int
    title: str = ""


class SessionEnded(Event, frozen=True):
    number: int
    title: str = ""
    """It takes the place of the one that the session began with."""
    groups: tuple[str, ...] = ()
    """Those that wait, and were followed in it."""


class NoteWritten(Event, frozen=True):
    text: str


class FightStarted(Event, frozen=True):
    fighters: tuple[Fighter, ...]


class FightJoined(Event, frozen=True):
    fighters: tuple[Fighter, ...]
    """Everyone in the fight, in the new order."""


class FightLeft(Event, frozen=True):
    """`who` is out of the order, and the fight goes on."""


class TurnPassed(Event, frozen=True):
    """`who` acts now; it is the table where the system has no turn order."""

    round: int


class FightEnded(Event, frozen=True):
    pass


class RulingDisputed(Event, frozen=True):
    entry: int
    text: str


class DisputeSettled(Event, frozen=True):
    entry: int
    text: str
    public: bool = False
    """The players see the ruling, though not what was disputed."""
