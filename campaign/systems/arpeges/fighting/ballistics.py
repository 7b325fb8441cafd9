"""The arithmetic of fire (chapter 16) and of explosives (chapter 13). Sizes and distances are Values."""

from dataclasses import dataclass
from fractions import Fraction

from campaign.systems.arpeges.numbers.dice import Fortune
from campaign.systems.arpeges.numbers.measures import value_of

SLICE = 12
"""The Value of 15 degrees, the unit in which a burst's sweep is counted."""


@dataclass(frozen=True)
class Impact:
    """Where a lobbed projectile falls, from its target: short of it, and to one side."""

    short: int
    aside: int
    left: bool


def impact(distance: int, precision: int, stability: int, margin: int, drift: Fortune) -> Impact:
    """`drift` is a closed ±d10. The projectile never falls behind the thrower."""
    short = min(2 * distance - precision - margin, distance)
    left = drift.result < 0 if drift.result else drift.luck % 2 == 1
    return Impact(short, short - stability + abs(drift.result), left)


def sweep(degrees: Fraction | int) -> int:
    return value_of(degrees) - SLICE


def burst_level(level: int, bonus: int, factor: int, size: int, angle: int, distance: int) -> int:
    return level + bonus + factor + size - angle - distance


def blast_level(damage: int, size: int, distance: int, *, squared: bool = False) -> int:
    return damage + size - (2 if squared else 1) * distance


def dodge_bonus(stake: int, *, success: bool, penalty: int | None = None) -> int:
    """The dodger names the difficulty, and soaks with it for or against. A lenient GM limits the loss."""
    return stake if success else -min(stake, penalty or stake)
