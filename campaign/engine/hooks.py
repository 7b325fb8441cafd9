"""The pieces that a game is declared with: sheet keys, kinds of timer and needs, each with its rule's code."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, NamedTuple

from msgspec import Struct

from campaign.engine.rules import Duration, Rule
from events.values import Phase, Timer
from projections.state import Character

if TYPE_CHECKING:
    from campaign.engine.turn import Turn

NeedName = Literal["water", "food"]


class Given(NamedTuple):
    text: str
    name: str
    """What follows the colon, for a key of a family such as `weapon:Épée`."""
    adding: bool


Write = Callable[["Turn", Character, Given], None]


class Field(Struct, frozen=True):
    """A key of `add` and `set`."""

    key: str
    write: Write
    spellings: str = ""
    """Other spellings of the key, separated by spaces."""
    family: bool = False
    from_zero: bool = False
    """A sheet without it counts as 0, for `+=`."""
    adjust: Callable[["Turn", Character, Given, int], None] | None = None
    """How `+=` and `-=` write it, given the sign, where that is not as a whole number."""
    of_table: bool = False
    """The table may hold it too."""
    introduces: str = ""
    """`skill` or `gauge`, for a family whose numbers are kept as such, under their bare names."""


class Attribute(Struct, frozen=True):
    key: str
    spellings: str
    average: int
    low: int = -100
    high: int = 100
    has_modifier: bool = False
    """A sheet may show `+2` in the place of its score, so a sign gets a warning and is never refused."""


def _never(turn: "Turn", hero: Character, timer: Timer) -> bool:
    return False


def always(turn: "Turn", hero: Character, timer: Timer) -> bool:
    return True


class TimerKind(Struct, frozen=True):
    name: str
    phase: Phase
    rule: Rule
    fire: Callable[["Turn", Character, Timer], None]
    """The timer is gone by the time this runs: `repeat` arms it again."""
    lethal: Callable[["Turn", Character, Timer], bool] = _never
    """Whether firing now could kill its character."""
    routine: bool = False
    """It belongs to ordinary life, so it is never a secret, whatever armed it."""
    per_group: bool = False
    """On the table, it belongs to a group. The table's other timers fire for the first group to reach them."""
    spans: tuple[Duration, ...] = ()
    """The settings that give its time: to the first firing, then between the others. See `paces`."""
    reaches_others: bool = False
    """`lethal` speaks of any player character, so it is asked of a foe's timer too."""


class Need(Struct, frozen=True):
    """Water or food: when its tests fall, and what a test is."""

    name: NeedName
    timer: TimerKind
    own_half: bool = False
    """The book has a rule for half rations of it, in place of the house penalty."""


class Night(NamedTuple):
    slept: bool
    """Asleep all night: neither kept awake nor drawn into a fight."""
    hurt: bool
    """Took damage during the night."""
    rested: bool
    """At rest for the whole 24 hours."""
