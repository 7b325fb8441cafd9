"""The things that events speak of: dice, timers, wounds, stocks, agenda steps, fights."""

from enum import IntEnum
from typing import Literal

from events.base import Facts, Value

Health = Literal["healthy", "wounded", "dying", "dead"]
Role = Literal["", "model", "stash"]
"""Of a sheet that is nobody: a stat block to copy, or a place that holds things."""


class Die(Value, frozen=True, array_like=True):
    sides: int
    face: int
    """0 when only a total was noted."""
    origin: Literal["hand", "seed"]
    use: Literal["", "dropped", "replaced", "fate"] = ""
    """The faces 1, 2 and 3 of a Fate die are typed and shown as -1, 0 and +1."""


class Modifier(Value, frozen=True, array_like=True):
    source: str
    value: int
    secret: bool = False


class Described(Value, frozen=True, kw_only=True):
    """A value to which a system may attach facts of its own."""

    facts: Facts = {}
    secret: bool = False

    def number(self, name: str, default: int = 0) -> int:
        return int(self.facts.get(name, default))

    def text(self, name: str, default: str = "") -> str:
        return str(self.facts.get(name, default))


class Phase(IntEnum):
    """What a timer belongs to. Those that fall due at one instant fire in the order of `PHASE_RANKS`."""

    HARM = 0
    RECOVERY = 1
    ENDING = 2
    HOMEBREW = 3


PHASE_RANKS = {Phase.HARM: 0, Phase.RECOVERY: 1, Phase.HOMEBREW: 2, Phase.ENDING: 3}


class Timer(Described, frozen=True):
    id: str
    """Unique for its character."""
    kind: str
    due: int
    phase: Phase = Phase.HARM
    since: int = 0
    count: int = 0
    """How many times it has fired since `since`."""
    label: str = ""
    frozen_at: int | None = None
    """Set while its character is off stage."""
    shared: bool = False
    """The table's timers wait with their group, except these, which fire for the first group to reach them."""


class Wound(Described, frozen=True):
    id: str
    severity: str
    state: str = ""


class Stock(Value, frozen=True):
    """A supply in person-seconds, drawn on by `rate` people from `since`."""

    value: int
    since: int
    rate: int
    halves: int = 0
    """How many of them are on half rations."""

    def left(self, now: int) -> int:
        return max(0, self.value - (2 * self.rate - self.halves) * (now - self.since) // 2)

    def lasts(self, now: int) -> float:
        """In seconds, as it is now drawn on; for one person if it is not."""
        return self.left(now) / (self.rate - self.halves / 2 or 1)

    @property
    def ends(self) -> int | None:
        return self.since - (-2 * self.value // (2 * self.rate - self.halves)) if self.rate else None


class Step(Value, frozen=True):
    """One item of a character's agenda."""

    id: str
    kind: str
    length: int | None = None
    until_healed: bool = False
    name: str = ""
    skills: tuple[str, ...] = ()
    partner: str = ""
    """The teacher or the patient."""
    daily: int = 0
    """Money at the end of each whole day: a wage if positive, a fee if negative."""
    done: int = 0
    since: int | None = None
    """When it last began to run; None while it waits."""
    paused: str = ""
    secret: bool = False
    makes: str = ""
    """The pool, such as `item:Cuirasse`, that gains 1 when the step is done."""

    def progress(self, now: int) -> int:
        return self.done if self.since is None else self.done + now - self.since


class Fighter(Value, frozen=True):
    id: str
    rank: tuple[int, ...] = ()
    """Initiative and its tie-breaks, highest first. Empty where the system has no turn order."""
    surprised: bool = False
