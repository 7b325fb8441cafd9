"""What trials add up to: a chance with its interval, and the spread of a number."""

from collections import Counter
from fractions import Fraction
from math import ceil, sqrt
from statistics import NormalDist
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)
MOST_VALUES = 4096
LOW, MEDIAN, HIGH = Fraction(1, 10), Fraction(1, 2), Fraction(9, 10)


class Chance(NamedTuple):
    hits: int
    trials: int
    certain: bool = False
    """No die was thrown, so the trials are not a sample."""

    @property
    def share(self) -> float:
        return self.hits / self.trials

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which still holds for what happened always or never."""
        if self.certain:
            return self.share, self.share
        hits, trials = self.hits, self.trials
        centre = (hits + _Z**2 / 2) / (trials + _Z**2)
        reach = _Z * sqrt(hits * (trials - hits) / trials + _Z**2 / 4) / (trials + _Z**2)
        return centre - reach if hits else 0.0, centre + reach if hits < trials else 1.0


class Spread:
    """How often each value came up, in bounded memory.

    Past `MOST_VALUES` different values, all are rounded down to the finest power of two that fits.
    That grain depends only on the values, so it is the same in whatever order they are gathered.
    """

    def __init__(self) -> None:
        self.counts: Counter[int] = Counter()
        self.grain = 1
        self.size = 0
        self._sum = 0

    def __bool__(self) -> bool:
        return self.size > 0

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Spread) and vars(self) == vars(other)

    def __repr__(self) -> str:
        return f"Spread({dict(self.items())})"

    def add(self, value: int, times: int = 1) -> None:
        self.counts[value - value % self.grain] += times
        self.size += times
        self._sum += value * times
        self._fit()

    def merge(self, other: "Spread") -> None:
        self.counts.update(other.counts)
        self.size += other.size
        self._sum += other._sum
        if self.grain != other.grain:
            self._round(max(self.grain, other.grain))
        self._fit()

    def _fit(self) -> None:
        while len(self.counts) > MOST_VALUES:
            self._round(self.grain * 2)

    def _round(self, grain: int) -> None:
        fine, self.counts, self.grain = self.counts, Counter(), grain
        for value, times in fine.items():
            self.counts[value - value % grain] += times

    def items(self) -> list[tuple[int, int]]:
        """Each value and how often it came up, lowest first."""
        return sorted(self.counts.items())

    @property
    def mean(self) -> float:
        return self._sum / self.size

    def quantile(self, share: Fraction, among: int | None = None) -> int | None:
        """The lowest value that this share of the trials did not pass.

        `among` also counts the trials in which the moment never came. If the share needs them, it is None.
        """
        wanted = max(1, ceil(share * (self.size if among is None else among)))
        for value, times in self.items():
            wanted -= times
            if wanted <= 0:
                return value
        return None
