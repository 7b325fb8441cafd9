"""Percentages, and the round steps by which charts divide numbers and game time."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain, count
from typing import NamedTuple

from campaign.calendar.calendar import DAWN, Calendar
from campaign.calendar.durations import DAY, HOUR, MINUTE
from campaign.language.i18n import _
from cli.render.text.voice import decimal

_CLOCK_STEPS = (
    *(1, 5, 15, 30),
    *(minutes * MINUTE for minutes in (1, 5, 15, 30)),
    *(hours * HOUR for hours in (1, 3, 6, 12)),
    *(days * DAY for days in (1, 2, 3, 7, 14, 30)),
)


def points(share: float | Fraction) -> str:
    """A share in hundredths. It never rounds to 0 or 100 what may still happen, or fail to."""
    if 0 < share < 0.0005:
        return "<" + decimal(0.1)
    return ">" + decimal(99.9) if 0.9995 <= share < 1 else decimal(float(share) * 100)


def percent(share: float | Fraction) -> str:
    return _("{number}%").format(number=points(share))


def between(low: str, high: str) -> str:
    return low if low == high else _("{low} to {high}").format(low=low, high=high)


def _round_numbers(start: int = 0) -> Iterator[int]:
    return (digit * 10**power for power in count(start) for digit in (1, 2, 5))


class Bin(NamedTuple):
    label: str
    share: float
    start: str
    """The beginning of its range, for an axis."""


@dataclass(frozen=True)
class Scale:
    """Cells of one round width, which cover a range."""

    starts: range
    covered: range
    show: Callable[[int], str]
    unit: int = 1
    """What `show` cannot tell apart."""

    @classmethod
    def of_numbers(cls, low: int, high: int, most: int, show: Callable[[int], str] = str) -> "Scale":
        return cls(_cells(low, high, most, _round_numbers(), 0), range(low, high + 1), show)

    @classmethod
    def of_time(cls, calendar: Calendar, low: int, high: int, most: int, finest: int = 1) -> "Scale":
        """Whole days begin at midnight."""
        steps = chain(_CLOCK_STEPS, (days * DAY for days in _round_numbers(2)))
        midnight = low - (low + DAWN) % DAY
        starts = _cells(low, high, most, (step for step in steps if step >= finest), midnight)
        covered = range(starts.start, high + 1)
        if starts.step >= DAY:
            return cls(starts, covered, lambda time: calendar.show_date(time, full=False), DAY)
        return cls(starts, covered, calendar.brief, starts.step)

    def bins(self, weights: list[tuple[int, int]], total: int) -> list[Bin]:
        """The share of `total` that falls in each cell, from values with their weights."""
        width, sums = self.starts.step, [0] * len(self.starts)
        for value, weight in weights:
            if value in self.covered:
                sums[(value - self.starts.start) // width] += weight
        bins = []
        for start, hits in zip(self.starts, sums, strict=True):
            first = self.show(max(start, self.covered[0]))
            last = self.show(min(start + width - self.unit, self.covered[-1]))
            bins.append(Bin(between(first, last), hits / total, first))
        return bins


def _cells(low: int, high: int, most: int, steps: Iterator[int], origin: int) -> range:
    tried = (range(low - (low - origin) % step, high + 1, step) for step in steps)
    return next(cells for cells in tried if (high - cells.start) // cells.step < max(2, most))
