"""Facts about one character."""

from typing import Literal

from events.base import Event, Fact, Facts
from events.values import Die, Health, Modifier, Role, Step, Stock, Wound


class CharacterAdded(Event, frozen=True):
    name: str
    npc: bool = False
    role: Role = ""


class CharacterRenamed(Event, frozen=True):
    old: str
    new: str


class CharacterRecast(Event, frozen=True):
    npc: bool


class CharacterRevealed(Event, frozen=True):
    """A character who was added in secret is now known to the players."""


class CharacterRetired(Event, frozen=True):
    pass


class CharacterReturned(Event, frozen=True):
    """Out of retirement."""


class RollMade(Event, frozen=True):
    purpose: str
    key: str
    dice: tuple[Die, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    total: int | None = None
    against: int | None = None
    success: bool | None = None
    grade: str = ""
    """The system's word for a special result, such as `critical`."""
    traits: tuple[str, ...] = ()
    """What was attempted: attributes, skills, a weapon, an expression."""
    stated: Literal["", "total", "outcome"] = ""
    stated_sum: int | None = None
    ruled: bool = False
    """The GM pinned the outcome to the one that was played."""
    moved_to: str = ""
    """The key that this roll would have today, when a correction moved it and it kept its first."""

    @property
    def faces(self) -> tuple[int, ...] | None:
        if self.stated:
            return None
        return tuple(die.face for die in self.dice if die.use != "replaced")

    @property
    def typed(self) -> bool:
        return bool(self.stated) or any(die.origin == "hand" for die in self.dice)


class OutcomeReached(Event, frozen=True):
    """A result that changes no number by itself: a contest won, a blow that lands on the head."""

    what: str
    facts: Facts = {}


class AttributeSet(Event, frozen=True):
    name: str
    old: int | None
    new: int


class SkillSet(Event, frozen=True):
    name: str
    old: int | None
    new: int | None


class SkillRaised(SkillSet, frozen=True):
    pass


class SkillMarked(Event, frozen=True):
    name: str


class ExperienceChecked(Event, frozen=True):
    """A mark was tested, and is gone."""

    name: str
    raised: bool


class ValueSet(Event, frozen=True):
    """Anything else that a sheet shows: armour, a weapon, a group, an activity."""

    name: str
    old: Fact | None
    new: Fact | None


class MemoSet(Event, frozen=True):
    """What a rule must remember and no sheet shows, such as "first aid has been given"."""

    name: str
    old: Fact | None
    new: Fact | None


class GaugeSet(Event, frozen=True):
    name: str
    old: int
    new: int
    detail: str = ""
    """Where a blow landed, what a point was spent on."""


class DamageTaken(GaugeSet, frozen=True):
    pass


class Healed(GaugeSet, frozen=True):
    pass


class PointsSpent(GaugeSet, frozen=True):
    pass


class PointsGained(GaugeSet, frozen=True):
    pass


class MaximumSet(Event, frozen=True):
    name: str
    old: int | None
    new: int | None


class HealthChanged(Event, frozen=True):
    old: Health
    new: Health


class Died(Event, frozen=True):
    of: str = ""


class ConditionGained(Event, frozen=True):
    """Also a change of level."""

    name: str
    level: int = 0


class ConditionLost(Event, frozen=True):
    name: str


class WoundInflicted(Event, frozen=True):
    wound: Wound


class WoundChanged(Event, frozen=True):
    old: Wound
    new: Wound


class WoundHealed(Event, frozen=True):
    wound: Wound


class StockSet(Event, frozen=True):
    name: str
    old: Stock | None
    new: Stock | None


class NeedMet(Event, frozen=True):
    need: Literal["water", "food"]


class StepPlanned(Event, frozen=True):
    step: Step
    first: bool = False


class StepBegun(Event, frozen=True):
    """Also a resumption. Like the two below, it holds the step as it now stands."""

    step: Step


class StepPaused(Event, frozen=True):
    step: Step


class StepEnded(Event, frozen=True):
    step: Step
    why: str
