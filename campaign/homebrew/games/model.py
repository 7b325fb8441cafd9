"""The shape of a game that is a file. Campaign files store it: never rename a field or change a default.

A field that holds text is a formula, unless it says otherwise.
"""

from typing import Literal

from campaign.calendar.durations import HOUR
from campaign.engine.system import System, TestKind
from campaign.homebrew.book import Body, Book, Line, Pairs, Stored, from_stored

GAME = "game"
"""Where the table keeps a later version of the file."""


class Trait(Stored, frozen=True):
    """Something on the sheet."""

    name: str
    also: tuple[str, ...] = ()
    """Other spellings."""


class AttributeSection(Trait, frozen=True):
    average: int = 0
    least: int = -1000
    most: int = 1000


class Skill(Trait, frozen=True):
    base: str = ""
    attribute: str = ""
    """The name of the one that a test adds when it names none."""
    save: bool = False
    """A condition's bonus to `save` bears on it."""


class GaugeSection(Trait, frozen=True):
    maximum: str = ""
    start: str = ""
    least: int | None = None


class Derived(Trait, frozen=True):
    formula: str = "0"


class Grade(Stored, frozen=True):
    name: str
    condition: str
    result: Literal["", "success", "failure"] = ""
    level: int | None = None
    doubles: bool = False
    do: tuple[Line, ...] = ()


class TestSection(Stored, frozen=True):
    kind: TestKind = "sum"
    roll: str = ""
    advantage: str = ""
    disadvantage: str = ""
    against: str = ""
    difficulties: Pairs = ()
    attribute: str = "{score}"
    skill: str = "{rank}"
    unskilled: str = "0"
    modifiers: Pairs = ()
    traits: int = 0
    """How many a test may name; 0 for any number."""
    grades: tuple[Grade, ...] = ()
    """The first that holds is the roll's."""
    worth: str = ""
    """What the dice are worth, if not `{dice}`."""


class Opposed(Stored, frozen=True):
    rank: tuple[str, ...] = ("{total}",)
    needs: str = "1"


class SpendSection(Stored, frozen=True):
    """What a point does for a roll."""

    name: str
    pool: str = ""
    """A name; empty for what is free."""
    cost: str = "{amount}"
    condition: str = "1"
    before: bool = False
    adds: str = ""
    reroll: str = ""
    """`all`, or a formula that is true of each `{face}` to throw again."""
    do: tuple[Line, ...] = ()


class AttackSection(Stored, frozen=True):
    traits: str = ""
    """Names, as `check` takes them; so too `defence`."""
    defence: str = ""
    against: str = ""
    wins_ties: bool = True
    modifiers: Pairs = ()
    unarmed: str = "1"
    damage: str = "{weapon}"
    soak: str = ""
    """Rolled by the target, from their own sheet."""


class HealthSection(Stored, frozen=True):
    gauge: str = "hp"
    """A name."""
    buffer: str = ""
    """The name of a gauge that harm takes from first."""
    wounded: str = ""
    dying: str = ""
    dead: str = ""
    fatal: str = ""
    conditions: Pairs = ()
    unable: tuple[str, ...] = ("dying",)
    """The names of states and conditions."""


class Dying(Stored, frozen=True):
    every: int = 0
    """Seconds; 0 if nothing is rolled, and -1 for a round."""
    until: str = ""
    body: Body = Body()
    hurt: tuple[Line, ...] = ()
    recovered: tuple[Line, ...] = ()


class Recovery(Stored, frozen=True):
    amount: str = "1"
    condition: str = "not {dying}"


class Care(Stored, frozen=True):
    body: Body = Body()
    once: bool = False


class Privation(Stored, frozen=True):
    after: int
    every: int
    body: Body


class LearningSection(Stored, frozen=True):
    """How a skill rises: at the end of a session if it was marked, or at the end of a course."""

    becomes: str = "{rank} + 1"
    raises: Literal["failure", "success", "always"] = "always"
    against: str = ""
    most: int = 1000
    mark: str = ""
    teacher: bool = True


class Improvement(Stored, frozen=True):
    pool: str = "xp"
    """A name."""
    skill: str = ""
    attribute: str = ""
    step: int = 1
    most: int = 1000


class Game(Stored, frozen=True):
    name: str
    title: str
    test: TestSection
    round: int = 6
    short_rest: int = HOUR
    attributes: tuple[AttributeSection, ...] = ()
    skills: tuple[Skill, ...] = ()
    gauges: tuple[GaugeSection, ...] = ()
    values: tuple[Derived, ...] = ()
    opposed: Opposed = Opposed()
    uses: tuple[SpendSection, ...] = ()
    initiative: tuple[str, ...] = ()
    attack: AttackSection = AttackSection()
    health: HealthSection = HealthSection()
    dying: Dying = Dying()
    recovery: Recovery | None = None
    care: Care | None = None
    thirst: Privation | None = None
    hunger: Privation | None = None
    experience: LearningSection | None = None
    course: LearningSection | None = None
    improvement: Improvement | None = None
    labels: tuple[tuple[str, Pairs], ...] = ()
    """For each language, how names are shown."""
    book: Book = Book()
    """Its counters, conditions, actions, tables and triggers, and the whole file's text."""


def game_of(system: System) -> Game:
    return from_stored(Game, system.written)
