"""The three procedures for groups (chapter 10): their joint Value, how many succeed, and by how much."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from math import ceil, floor

from campaign.systems.arpeges.numbers.measures import measure_of, value_of, whole_measure

HOMOGENEOUS = 5
"""The widest gap between levels at which one roll can stand for a whole group."""
HALF = 3

# Table 10.2: the Value to take off the group's size, by gap from the group's margin.
_EXACTLY = (10, 10.5, 11, 11.5, 12, 13, 14, 15, 17, 20)
_OR_FURTHER = (2.5, 3.5, 4.5, 5.5, 7, 8, 10, 12, 15, 20)
WIDEST_GAP = len(_EXACTLY) - 1


def summed(members: Counter[int]) -> int:
    """The Value of the sum of the Measures. `members` counts those who have each Value."""
    return value_of(sum((measure_of(value) * count for value, count in members.items()), Fraction(0)))


def combined(members: Counter[int]) -> int:
    """Procedure 10.1, which needs no Measure."""
    groups = _without_equals(value + value_of(count) for value, count in members.items())
    while len(groups) > 1:
        weakest, next_weakest, *others = groups
        gap = next_weakest - weakest
        groups = _without_equals([next_weakest + (2 if gap <= 3 else 1 if gap <= 6 else 0), *others])
    return groups[0]


def _without_equals(values: Iterable[int]) -> list[int]:
    groups = Counter(values)
    while max(groups.values()) > 1:
        groups = Counter(value + value_of(count) for value, count in groups.items())
    return sorted(groups)


def successes(size: int, margin: int) -> int:
    """How many of a group succeed, from the one roll made for all."""
    against_the_trend = whole_measure(value_of(size) - abs(margin) - HALF)
    return size - against_the_trend if margin >= 0 else against_the_trend


def with_margin(size: int, margin: int, wanted: int) -> int:
    """How many have exactly the margin `wanted`. Half a person goes to the lower margin."""
    share = _share(size, _EXACTLY, abs(wanted - margin))
    return floor(share + Fraction(1, 2)) if wanted <= margin else ceil(share - Fraction(1, 2))


def with_at_least(size: int, margin: int, wanted: int) -> int:
    """How many have the margin `wanted` or better. Under the group's own margin, count the others."""
    if wanted >= margin:
        return round(_share(size, _OR_FURTHER, wanted - margin))
    return size - round(_share(size, _OR_FURTHER, margin - wanted + 1))


def _share(size: int, row: tuple[float, ...], gap: int) -> Fraction:
    if gap > WIDEST_GAP:
        return Fraction(0)
    value = value_of(size) - row[gap]
    return (measure_of(floor(value)) + measure_of(ceil(value))) / 2
