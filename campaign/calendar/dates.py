"""Reading a date as typed: `30 December 2008`, `mardi 30 déc.`, `2008-12-30`, `Midwinter`."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from campaign.calendar.almanac import Almanac
from campaign.calendar.checks import dated_names
from campaign.calendar.date_words import key, name_key, number_in, tokens
from campaign.calendar.gregorian import IN_FRENCH
from campaign.calendar.reckoning import Date, date_of, dated_runs, layout, number_of
from campaign.errors import Refused, Unreadable
from campaign.language.i18n import _, language
from campaign.language.words import MINUS, unknown

LONGEST_DATE = 400
NUMERIC_DATE = re.compile(r"(-?[0-9]{1,9})([-/.])([0-9]{1,4})\2([0-9]{1,9})")
_ARTICLES = ("the", "le")
_LINKS = ("of", "de", "du", "d")
_SHORTEST_PREFIX = 3
_MOST_WORDS = 60


class TypedDate(NamedTuple):
    """A date as it was typed, which may or may not exist. With no day, `name` is a festival."""

    name: str
    day: int | None
    year: int | None
    weekday: str | None = None


def shown(almanac: Almanac, name: str) -> str:
    return _(name) if almanac.translated else name


def spell(almanac: Almanac, date: Date, *, full: bool = True) -> str:
    """`Tuesday 3 March 1201`, or a one-day festival by its name alone. `read_date` reads it back."""
    words = [shown(almanac, date.month), str(date.year)]
    if date.month not in _vocabulary(almanac).single_days:
        words.insert(
            0, "1er" if date.day == 1 and almanac.translated and language() == "fr" else str(date.day)
        )
    if full:
        words = [date.holiday or shown(almanac, date.weekday or ""), *words, almanac.era]
    return " ".join(filter(None, words))


class _Vocabulary:
    """The names of a calendar, by the keys of their spellings."""

    def __init__(self, almanac: Almanac) -> None:
        months = almanac.months
        holidays = [holiday.name for month in months for holiday in month.holidays]
        dated = [name for month in months for name in dated_names(month)]
        weekdays = [*almanac.weekdays, *(name for month in months for name in month.weekdays)]
        self.names = self._spellings(dated + holidays)
        self.weekdays = self._spellings(weekdays + holidays)
        self.months = [month.name for month in months if not month.festival]
        self.single_days = set(holidays) - {month.name for month in months} | {
            month.name
            for month in months
            if month.festival
            and month.days + sum(max(0, leap.days) for leap in month.leaps) + len(month.holidays) <= 1
        }
        self.era = tokens(almanac.era)

    @staticmethod
    def _spellings(names: list[str]) -> dict[str, str]:
        french = {name_key(IN_FRENCH[name]): name for name in names if name in IN_FRENCH}
        return french | {name_key(name): name for name in reversed(names)}

    def readings(self, words: list[str], shortened: bool) -> Iterator[TypedDate]:
        for cut in range(len(words)):
            weekday = _look_up(words[:cut], self.weekdays, shortened) if cut else None
            if cut == 0 or weekday:
                for name, day, year in self._dates(words[cut:], shortened):
                    yield TypedDate(name, day, year, weekday)

    def _dates(self, words: list[str], shortened: bool) -> Iterator[tuple[str, int | None, int | None]]:
        if words[0] in _ARTICLES and words[1:]:
            yield from self._dates(words[1:], shortened)
        if (day := number_in(words[0])) is not None:
            for start in (1, 2) if words[1:] and words[1] in _LINKS else (1,):
                for name, numbers in self._named(words[start:], shortened):
                    if len(numbers) <= 1:
                        yield name, day, next(iter(numbers), None)
        for name, numbers in self._named(words, shortened):
            if len(numbers) == 2:
                yield name, numbers[0], numbers[1]
            elif numbers and name not in self.single_days:
                yield name, numbers[0], None
            elif name not in self.months:
                yield name, None, next(iter(numbers), None)

    def _named(self, words: list[str], shortened: bool) -> Iterator[tuple[str, list[int]]]:
        """Each way to read a name and then up to two numbers, the era aside."""
        for cut in range(len(words), 0, -1):
            if name := _look_up(words[:cut], self.names, shortened):
                rest = self._without_era(words[cut:])
                numbers = [number for number in map(number_in, rest) if number is not None]
                if len(numbers) == len(rest) <= 2:
                    yield name, numbers

    def _without_era(self, words: list[str]) -> list[str]:
        for start in reversed(range(len(words))):
            end = start + len(self.era)
            if key(words[start:end]) == key(self.era):
                return words[:start] + words[end:]
        return words


_vocabulary = lru_cache(maxsize=16)(_Vocabulary)


def _look_up(words: list[str], names: Mapping[str, str], shortened: bool) -> str | None:
    wanted = key(words)
    if wanted in names or not shortened or len(wanted) < _SHORTEST_PREFIX:
        return names.get(wanted)
    found = {name for spelling, name in names.items() if spelling.startswith(wanted)}
    return found.pop() if len(found) == 1 else None


def understand(text: str, almanac: Almanac) -> TypedDate | None:
    """The parts of a date, or None if the text does not look like one."""
    vocabulary = _vocabulary(almanac)
    if numeric := NUMERIC_DATE.fullmatch(text.translate(MINUS).strip()):
        return _numeric(numeric, vocabulary.months)
    words = tokens(text) if len(text) <= LONGEST_DATE else []
    if len(words) > _MOST_WORDS:
        return None

    def unlike_ours(reading: TypedDate) -> tuple[bool, bool]:
        return reading.day is not None and reading.name in vocabulary.single_days, reading.year is None

    # With a weekday called `3rd` or a month called `Moon 2`, the reading that `spell` would print wins.
    readings = list(vocabulary.readings(words, False)) or list(vocabulary.readings(words, True))
    return min(readings, key=unlike_ours, default=None)


def _numeric(found: re.Match[str], months: list[str]) -> TypedDate:
    """Year first, unless it could be one of the day-first or month-first habits."""
    year, separator, month, day = found.groups()
    if len(year) <= 2 and (separator != "-" or len(day) > 3 or year.startswith("0")):
        raise Unreadable(
            _("“{text}” could put the day or the month first.").format(text=found[0]),
            _("Write the month's name, or YEAR-MONTH-DAY as in 2024-02-01."),
        )
    if not 1 <= int(month) <= len(months):
        raise Refused(
            _("There is no month {number}.").format(number=int(month)),
            _("Write YEAR-MONTH-DAY, with a month from 1 to {last}.").format(last=len(months)),
        )
    return TypedDate(months[int(month) - 1], int(day), int(year))


def not_a_date(text: str, almanac: Almanac, hint: str) -> Refused:
    vocabulary = _vocabulary(almanac)
    known = {*vocabulary.names, *vocabulary.weekdays, *vocabulary.era, *_ARTICLES, *_LINKS}
    cause = _("“{text}” is not a date of this calendar.").format(text=text[:60])
    for word in tokens(text[:LONGEST_DATE]):
        if word.isalpha() and key([word]) not in known:
            names = [shown(almanac, name) for month in almanac.months for name in dated_names(month)]
            hint = unknown(word, names, "", hint).hint
            break
    return Unreadable(cause, hint)


def locate(written: TypedDate, almanac: Almanac, this_year: int) -> int:
    """The day number of a date. `this_year`, an astronomical one, serves when the date gives none."""
    if written.year == 0 and not almanac.year_zero:
        raise Refused(_("This calendar has no year 0."), _("The year before 1 is -1."))
    year = this_year if written.year is None else almanac.astronomical(written.year)
    if written.day is None:
        starts = (
            start for start, run in dated_runs(almanac, year) if written.name in (run.name, run.holiday)
        )
        number = next(starts, None)
    else:
        number = number_of(almanac, year, written.name, written.day)
    if number is None:
        raise _no_such_day(written, almanac, year)
    date = date_of(almanac, number)
    if written.weekday and name_key(written.weekday) != name_key(date.holiday or date.weekday or ""):
        raise Refused(
            _("That day is {date}, not a {weekday}.").format(
                date=spell(almanac, date), weekday=shown(almanac, written.weekday)
            ),
            _("Check the date, or leave out the weekday."),
        )
    return number


def _no_such_day(written: TypedDate, almanac: Almanac, year: int) -> Refused:
    runs = [run for run in layout(almanac, year) if run.name == written.name]
    name, named_year = shown(almanac, written.name), almanac.named(year)
    if not runs:
        return Refused(
            _("There is no {name} in the year {year}.").format(name=name, year=named_year),
            _("Give a year that has it."),
        )
    return Refused(
        _("{name} has no day {day} in the year {year}.").format(name=name, day=written.day, year=named_year),
        _("Write the day, from {first} to {last}, then the month, then the year.").format(
            first=runs[0].first, last=runs[-1].first + runs[-1].days - 1
        ),
    )


def read_date(text: str, almanac: Almanac, this_year: int = 1) -> int:
    """The day number of a date with no hour."""
    written = understand(text, almanac)
    if written is None:
        example = spell(almanac, date_of(almanac, 0), full=False)
        raise not_a_date(text, almanac, _("Write it like {example}, with no hour.").format(example=example))
    return locate(written, almanac, this_year)
