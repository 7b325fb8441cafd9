"""Dates that come again with the calendar: the same day of the month, or of the year."""

import re
from collections.abc import Iterator
from itertools import count, islice

from campaign.calendar.almanac import Almanac, Month
from campaign.calendar.calendar import Calendar, days_passed
from campaign.calendar.durations import DAY, MONTH_WORDS, YEAR, YEAR_WORDS
from campaign.calendar.reckoning import Run, dated_runs, number_of, year_of
from campaign.language.i18n import ngettext
from campaign.language.words import normalise, within
from events.base import Value

_PLAIN_MONTH = 30 * DAY
_MOST = 1000
_COUNTED = re.compile(r"\+?\s*(?P<count>[0-9]{0,9})\s*(?P<unit>[^\W\d_]+)\.?")
_UNIT = re.compile(r"[0-9)]\s*([^\W\d_]+)(?![^\W\d_]|\s+[0-9]+\s*[:h])")
_MONTHLY = (*MONTH_WORDS, "monthly", "mensuel")
_YEARLY = (*YEAR_WORDS, "yearly", "annually", "annuel")


class Recurrence(Value, frozen=True):
    """One of the two is 0."""

    months: int = 0
    years: int = 0

    def spell(self) -> str:
        if self.years:
            return ngettext("{count} year", "{count} years", self.years).format(count=self.years)
        return ngettext("{count} month", "{count} months", self.months).format(count=self.months)


def parse_recurrence(text: str) -> Recurrence | None:
    """`1 month`, `3 mois`, `yearly`, `1y`. None for any other interval."""
    found = _COUNTED.fullmatch(text.strip())
    if not found or (unit := normalise(found["unit"])) not in (*_MONTHLY, *_YEARLY):
        return None
    number = within(int(found["count"] or 1), 1, _MOST)
    return Recurrence(months=number) if unit in _MONTHLY else Recurrence(years=number)


def counts_years(text: str) -> bool:
    """Whether a typed span, or a time told by one, has years in it."""
    return any(normalise(unit) in YEAR_WORDS for unit in _UNIT.findall(text))


def days_in_a_year(calendar: Calendar, now: int) -> int:
    """From today to the same date next year."""
    return (next_time(calendar, Recurrence(years=1), now, now) - now) // DAY


def is_in_a_month(calendar: Calendar, time: int) -> bool:
    date = calendar.date(time)
    return not date.festival or bool(date.holiday)


def next_time(calendar: Calendar, every: Recurrence, first: int, last: int) -> int:
    """When a date comes again after `last`. It keeps the day and the hour of `first`.

    A month that is too short gives its last day, and a year that lacks the day gives the nearest before it.
    """
    almanac = calendar.almanac
    if almanac is None:
        return last + every.years * YEAR + every.months * _PLAIN_MONTH
    origin, today = (calendar.first_day + days_passed(time) for time in (first, last))
    start, run = _run_of(almanac, origin)
    day = run.first + origin - start
    if every.years:
        later = count(year_of(almanac, today) + every.years)
        number = next(n for year in later if (n := _same_date(almanac, year, run, day)) is not None)
    else:
        year, month = next(islice(_months_after(almanac, today), every.months - 1, None))
        number = _nearest(_days_of(almanac, year, month), day)
    return first + (number - origin) * DAY


def _run_of(almanac: Almanac, number: int) -> tuple[int, Run]:
    return [dated for dated in dated_runs(almanac, year_of(almanac, number)) if dated[0] <= number][-1]


def _days_of(almanac: Almanac, year: int, month: Month) -> list[tuple[int, Run]]:
    return [(start, run) for start, run in dated_runs(almanac, year) if run.name == month.name]


def _nearest(runs: list[tuple[int, Run]], day: int) -> int:
    start, run = ([dated for dated in runs if dated[1].first <= day] or runs[:1])[-1]
    return start + max(0, min(day - run.first, run.days - 1))


def _months_after(almanac: Almanac, today: int) -> Iterator[tuple[int, Month]]:
    """Festivals are no months, unless the calendar has nothing else."""
    months = [month for month in almanac.months if not month.festival] or almanac.months
    for year in count(year_of(almanac, today)):
        for month in months:
            if (runs := _days_of(almanac, year, month)) and runs[0][0] > today:
                yield year, month


def _same_date(almanac: Almanac, year: int, run: Run, day: int) -> int | None:
    if (number := number_of(almanac, year, run.name, day)) is not None:
        return number
    if runs := _days_of(almanac, year, run.month):
        return _nearest(runs, next((each.after for each in run.month.holidays if each.name == run.name), day))
    earlier = almanac.months[: almanac.months.index(run.month)]
    dated = list(dated_runs(almanac, year))
    ends = [start + each.days - 1 for start, each in dated if each.month in earlier]
    return ends[-1] if ends else dated[0][0] if dated else None
