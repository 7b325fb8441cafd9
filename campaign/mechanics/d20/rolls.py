"""Reading the die: against a number, or against another roll."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from campaign.engine.rules import Rule
from campaign.engine.throw import Throw
from events.base import Event
from events.character import RollMade
from events.values import Modifier

D20 = 20
CRITICAL, FUMBLE = "critical", "fumble"


def total_of(modifiers: Iterable[Modifier]) -> int:
    return sum(each.value for each in modifiers)


class D20Roll(NamedTuple):
    face: int
    """The natural face that counts; 0 when only the outcome was noted."""
    bonus: int

    @property
    def total(self) -> int:
        return self.face + self.bonus

    @property
    def grade(self) -> str:
        return {D20: CRITICAL, 1: FUMBLE}.get(self.face, "")

    def succeeds(self, against: int) -> bool:
        return self.grade == CRITICAL or (self.grade != FUMBLE and self.total >= against)

    def beats(self, other: "D20Roll") -> bool:
        """A natural 1 never wins, a lone natural 20 always does, and otherwise the higher total."""
        if FUMBLE in (self.grade, other.grade):
            return self.grade != FUMBLE
        return (self.grade == CRITICAL, self.total) > (other.grade == CRITICAL, other.total)


class Cast(NamedTuple):
    """A die that lies on the table, and is not yet judged."""

    throw: Throw
    face: int
    modifiers: tuple[Modifier, ...]
    follow_up: Callable[[RollMade], None]
    """What the game draws from the recorded roll, whatever it was for."""

    @property
    def result(self) -> D20Roll:
        return D20Roll(self.face, total_of(self.modifiers))

    def close(self, success: bool, rule: Rule, because: Event | None = None) -> RollMade:
        result = self.result
        roll = self.throw.close(
            result.total, success, rule=rule, modifiers=self.modifiers, grade=result.grade, because=because
        )
        self.follow_up(roll)
        return roll


def oppose(first: Cast, cast_second: Callable[[], Cast], rule: Rule) -> list[RollMade]:
    """Both sides' rolls. If the first side's outcome is stated, the second has no need to roll."""
    if first.throw.outcome is not None:
        return [first.close(first.throw.outcome, rule)]
    second = cast_second()
    stated = second.throw.outcome
    roll = first.close(first.result.beats(second.result) if stated is None else not stated, rule)
    return [roll, second.close(not roll.success and second.result.beats(first.result), rule)]
