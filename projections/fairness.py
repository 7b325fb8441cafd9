"""Whether faces look like those of fair dice.

Each set of dice is tested for running high or low, and each of its kinds of die for faces that come up unevenly.
Among many tests one always looks odd, so each chance is multiplied by the number of tests made (Bonferroni):
a table of fair dice hears a false alarm about one time in twenty at most, however many sit at it.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import erfc, exp, lgamma, log, sqrt
from typing import Literal, NamedTuple

from projections.statistics import Faces

FEWEST_DICE = 30
FEWEST_A_FACE = 5
"""Below these, the two approximations do not hold, and no test is made."""
UNUSUAL, SUSPECT = 0.05, 0.001

Verdict = Literal["too_few", "fair", "unusual", "suspect"]
Leaning = Literal["high", "low", "uneven"]


class Kind(NamedTuple):
    """The throws of one kind of die."""

    sides: int
    faces: dict[int, int]

    @property
    def thrown(self) -> int:
        return sum(self.faces.values())

    @property
    def mean(self) -> float:
        return sum(face * times for face, times in self.faces.items()) / self.thrown

    @property
    def fair_mean(self) -> float:
        return (self.sides + 1) / 2


class Oddity(NamedTuple):
    chance: float
    """That fair dice look at least as odd."""
    leaning: Leaning
    sides: int | None = None


class Judgement(NamedTuple):
    kinds: list[Kind]
    oddest: Oddity | None
    """Its chance allows for all the tests made at the table."""

    @property
    def verdict(self) -> Verdict:
        if self.oddest is None:
            return "too_few"
        return (
            "suspect"
            if self.oddest.chance < SUSPECT
            else "unusual"
            if self.oddest.chance < UNUSUAL
            else "fair"
        )


def chi_square_tail(statistic: float, freedom: int) -> float:
    """The chance of a statistic at least this large. For whole degrees of freedom it is a finite sum."""
    if statistic <= 0:
        return 1.0
    half = statistic / 2
    powers = (step + freedom % 2 / 2 for step in range(freedom // 2))
    terms = sum(exp(power * log(half) - half - lgamma(power + 1)) for power in powers)
    return min(1.0, terms + (erfc(sqrt(half)) if freedom % 2 else 0))


def _kinds(faces: Faces) -> list[Kind]:
    by_sides: defaultdict[int, dict[int, int]] = defaultdict(dict)
    for (sides, face), times in sorted(faces.items()):
        by_sides[sides][face] = times
    return [Kind(*pair) for pair in by_sides.items()]


def _oddities(kinds: Sequence[Kind]) -> Iterator[Oddity]:
    thrown = sum(kind.thrown for kind in kinds)
    if thrown < FEWEST_DICE:
        return
    # Each die is counted in its own standard deviations, so that a d100 does not drown the d6.
    excess = sum(
        kind.thrown * (kind.mean - kind.fair_mean) / sqrt((kind.sides**2 - 1) / 12) for kind in kinds
    )
    yield Oddity(erfc(abs(excess) / sqrt(2 * thrown)), "high" if excess > 0 else "low")
    for kind in kinds:
        if kind.thrown >= max(FEWEST_DICE, FEWEST_A_FACE * kind.sides):
            statistic = (
                sum(times**2 for times in kind.faces.values()) * kind.sides / kind.thrown - kind.thrown
            )
            yield Oddity(chi_square_tail(statistic, kind.sides - 1), "uneven", kind.sides)


def judge(table: Sequence[Faces]) -> list[Judgement]:
    """Judge together all the sets of dice that are shown together."""
    kinds = [_kinds(faces) for faces in table]
    oddities = [list(_oddities(each)) for each in kinds]
    tests = sum(map(len, oddities))
    oddest = (min(found, key=lambda oddity: oddity.chance, default=None) for found in oddities)
    return [
        Judgement(each, oddity._replace(chance=min(1.0, oddity.chance * tests)) if oddity else None)
        for each, oddity in zip(kinds, oddest, strict=True)
    ]
