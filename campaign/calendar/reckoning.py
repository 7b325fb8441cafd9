"""From dates to day numbers and back. Day 0 opens year 1, and years are astronomical."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from campaign.calendar.almanac import Almanac, Month
from campaign.calendar.leaps import Cycle, cycles, includes


class Date(Struct, frozen=True, omit_defaults=True):
    """`month` may be a festival's name. `holiday` names a festival that is also a numbered day of a month."""

    year: int
    month: str
    day: int
    weekday: str | None
    festival: bool
    holiday: str = ""


class Run(NamedTuple):
    """Days in a row that share a name and are numbered from `first`."""

    month: Month
    name: str
    first: int
    days: int
    in_week: bool
    festival: bool
    holiday: str = ""


def _runs(month: Month, year: int) -> Iterator[Run]:
    if not includes(month.years, year):
        return
    length = month.days + sum(leap.days for leap in month.leaps if includes(leap.years, year))
    number, placed = month.first_number, 0
    for holiday in sorted(month.holidays, key=lambda holiday: holiday.after):
        if includes(holiday.years, year):
            days = min(holiday.after, length) - placed
            yield Run(month, month.name, number, days, month.in_week, month.festival)
            number, placed = number + days, placed + days
            if holiday.numbered:
                yield Run(month, month.name, number, 1, False, True, holiday.name)
                number += 1
            else:
                yield Run(month, holiday.name, 1, 1, False, True)
    yield Run(month, month.name, number, length - placed, month.in_week, month.festival)


def _whole_year(almanac: Almanac, year: int) -> list[Run]:
    return [run for month in almanac.months for run in _runs(month, year) if run.days]


@lru_cache(maxsize=64)
def layout(almanac: Almanac, year: int) -> tuple[Run, ...]:
    """The days of one year, in order."""
    runs = _whole_year(almanac, year)
    left = next((short.days for short in almanac.short_years if short.year == year), None)
    if left is None:
        return tuple(runs)
    kept = []
    for run in runs:
        if left > 0:
            kept.append(run._replace(days=min(run.days, left)))
        left -= run.days
    return tuple(kept)


class _Count:
    """Counts the days, or only those that have a weekday, from the start of year 1 to that of another."""

    def __init__(self, almanac: Almanac, weekly: bool) -> None:
        self._weights: Counter[Cycle] = Counter()
        for month in almanac.months:
            parts = [] if weekly else [(1, holiday.years) for holiday in month.holidays]
            if month.in_week or not weekly:
                parts += [(month.days, ()), *((leap.days, leap.years) for leap in month.leaps)]
            for days, years in parts:
                for cycle, weight in cycles(years, month.years):
                    self._weights[cycle] += days * weight

        def total(runs: tuple[Run, ...] | list[Run]) -> int:
            return sum(run.days for run in runs if run.in_week or not weekly)

        self._lost = {
            short.year: total(_whole_year(almanac, short.year)) - total(layout(almanac, short.year))
            for short in almanac.short_years
        }
        self._origin = 0
        self._origin = self.before(1)
        self._mean = sum(Fraction(weight, cycle.length) for cycle, weight in self._weights.items())

    def before(self, year: int) -> int:
        days = sum(weight * cycle.before(year) for cycle, weight in self._weights.items())
        return days - sum(lost for short, lost in self._lost.items() if short < year) - self._origin

    def year_of(self, number: int) -> int:
        """Guess from the mean length of a year, widen until the day is inside, then halve."""
        guess, reach = 1 + number * self._mean.denominator // self._mean.numerator, 1
        while not self.before(guess - reach) <= number < self.before(guess + reach):
            reach *= 2
        years = range(guess - reach, guess + reach)
        return years[bisect_right(years, number, key=self.before) - 1]


_count = lru_cache(maxsize=16)(_Count)


def year_start(almanac: Almanac, year: int) -> int:
    return _count(almanac, False).before(year)


def year_of(almanac: Almanac, number: int) -> int:
    return _count(almanac, False).year_of(number)


def weekdays_before(almanac: Almanac, number: int) -> int:
    """How far the week has moved on by a day: since year 1, or since new year where it restarts."""
    year = year_of(almanac, number)
    moved = 0 if almanac.yearly_week else _count(almanac, True).before(year)
    left = number - year_start(almanac, year)
    for run in layout(almanac, year):
        if run.in_week:
            moved += max(0, min(run.days, left))
        left -= run.days
    return moved


def dated_runs(almanac: Almanac, year: int) -> Iterator[tuple[int, Run]]:
    """Each run of a year, after the number of its first day."""
    start = year_start(almanac, year)
    for run in layout(almanac, year):
        yield start, run
        start += run.days


@lru_cache(maxsize=1024)
def date_of(almanac: Almanac, number: int) -> Date:
    year = year_of(almanac, number)
    *earlier, (start, run) = (dated for dated in dated_runs(almanac, year) if dated[0] <= number)
    month = run.month
    week = month.weekdays or almanac.weekdays
    if not week or not run.in_week:
        weekday = None
    elif month.first_weekday is None:
        weekday = week[(almanac.first_weekday + weekdays_before(almanac, number)) % len(week)]
    else:
        passed = sum(other.days for _start, other in earlier if other.month is month and other.in_week)
        weekday = week[(month.first_weekday + passed + number - start) % len(week)]
    return Date(almanac.named(year), run.name, run.first + number - start, weekday, run.festival, run.holiday)


def number_of(almanac: Almanac, year: int, name: str, day: int) -> int | None:
    """The number of a day in a month or festival, if that year has it."""
    for start, run in dated_runs(almanac, year):
        if run.name == name and 0 <= day - run.first < run.days:
            return start + day - run.first
    return None


def nth_day(almanac: Almanac, year: int, month: int, position: int) -> int | None:
    """The number of a day given by its month's index and its place there, both from 0, holidays counted."""
    if not 0 <= month < len(almanac.months):
        return None
    runs = [dated for dated in dated_runs(almanac, year) if dated[1].month.name == almanac.months[month].name]
    return runs[0][0] + position if 0 <= position < sum(run.days for _start, run in runs) else None
