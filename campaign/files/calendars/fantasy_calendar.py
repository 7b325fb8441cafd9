"""Exports of Fantasy-Calendar, the web site."""

import re

from msgspec import Struct, field
from msgspec.structs import replace

from campaign.calendar.almanac import Almanac, Holiday, Leap, Month, ShortYear
from campaign.calendar.calendar import Loaded
from campaign.calendar.checks import check, check_size
from campaign.calendar.date_words import has_letter
from campaign.calendar.leaps import Term, Years, by_precedence
from campaign.calendar.reckoning import nth_day, year_start
from campaign.errors import Refused
from campaign.files.calendars.foreign import Importing, tidy, week, with_weekday
from campaign.files.calendars.source import Count, Source, Whole, shaped
from campaign.language.i18n import _

_TERM = re.compile(r"([!+]{0,2})([0-9]{1,9})")


class _Timespan(Struct):
    length: Count
    name: str = ""
    type: str = "month"
    interval: int | str = 1
    offset: Whole = 0
    week: list[str] = []


class _LeapDay(Struct):
    timespan: Whole
    name: str = ""
    intercalary: bool = False
    day: Count = 0
    interval: int | str = 1
    offset: Whole = 0
    not_numbered: bool = False
    adds_week_day: bool = False
    cyclic_interval: bool = False


class _YearData(Struct):
    timespans: list[_Timespan]
    leap_days: list[_LeapDay] = []
    global_week: list[str] = []
    first_day: Whole = 1
    overflow: bool = False


class _Clock(Struct):
    enabled: bool = False
    hours: Count = 24
    minutes: Count = 60


class _Date(Struct):
    year: Whole
    timespan: Whole
    day: Whole
    epoch: int | None = None
    hour: Whole | None = None
    minute: Whole = 0


class _EraSettings(Struct):
    starting_era: bool = False
    ends_year: bool = False
    restart: bool = False


class _Era(Struct):
    name: str = ""
    date: _Date | None = None
    settings: _EraSettings = field(default_factory=_EraSettings)


class _Settings(Struct):
    year_zero_exists: bool = False


class _Listing(Struct):
    data: list[object] = []


class _Static(Struct):
    year_data: _YearData
    clock: _Clock = field(default_factory=_Clock)
    settings: _Settings = field(default_factory=_Settings)
    eras: list[_Era] = []
    moons: list[object] = []
    # The site's server writes an empty table as an empty list.
    seasons: _Listing | list[object] = []
    cycles: _Listing | list[object] = []


class _Export(Struct):
    static_data: _Static
    dynamic_data: _Date
    name: str = ""
    events: list[object] = []


def read_fantasy_calendar(data: object, source: Source) -> Loaded:
    export = shaped(data, _Export)
    static, now = export.static_data, export.dynamic_data
    work = Importing(source)
    almanac = _almanac(static, work)
    opening = year_start(almanac, 0 if almanac.year_zero else 1)
    almanac = with_weekday(almanac, opening, static.year_data.first_day - 1)
    today = _number(almanac, now)
    if today is not None and now.epoch not in (None, today - opening):
        work.note(
            _(
                "The file counts {theirs} days up to its current date, and its rules as read here give "
                "{ours}. Check the weekday and the leap days."
            ).format(theirs=now.epoch, ours=today - opening)
        )
    if static.clock.enabled:
        work.clock(static.clock.hours, static.clock.minutes)
        if now.hour is not None:
            work.hour(now.hour, now.minute)
    seasons, cycles = (
        part.data if isinstance(part, _Listing) else part for part in (static.seasons, static.cycles)
    )
    work.leave_out(
        {
            _("moons"): static.moons,
            _("seasons"): seasons,
            _("names of eras"): static.eras,
            _("cycles"): cycles,
            _("calendar events"): export.events,
        }
    )
    return work.done(export.name, almanac, almanac.astronomical(now.year), today)


def _number(almanac: Almanac, date: _Date) -> int | None:
    if date.year == 0 and not almanac.year_zero:
        return None
    return nth_day(almanac, almanac.astronomical(date.year), date.timespan, date.day - 1)


def _almanac(static: _Static, work: Importing) -> Almanac:
    year, year_zero = static.year_data, static.settings.year_zero_exists
    check_size(len(year.timespans), len(year.leap_days))
    months = [_month(timespan, year.overflow, work) for timespan in year.timespans]
    for day in year.leap_days:
        if 0 <= day.timespan < len(months):
            months[day.timespan] = _with_leap_day(months[day.timespan], day, year_zero, work)
        else:
            work.note(_("The leap day “{name}” is in no month, and is left out.").format(name=tidy(day.name)))
    almanac = check(Almanac(tuple(months), week(year.global_week), year_zero=year_zero))
    return check(replace(almanac, short_years=_short_years(almanac, static.eras, work)))


def _month(timespan: _Timespan, overflow: bool, work: Importing) -> Month:
    festival = timespan.type == "intercalary"
    return Month(
        work.name(timespan.name),
        timespan.length,
        festival=festival,
        in_week=not festival,
        years=_years(timespan.interval, timespan.offset),
        first_weekday=None if overflow and not timespan.week else 0,
        weekdays=week(timespan.week),
    )


def _with_leap_day(month: Month, day: _LeapDay, year_zero: bool, work: Importing) -> Month:
    years = _years(day.interval, day.offset, cyclic=day.cyclic_interval)
    if len(month.years) == 1:
        # In a leap month, the interval counts the times that the month comes round, not years.
        every, origin = month.years[0].every, 0 if year_zero else 1
        first = origin + (month.years[0].offset - origin) % every
        years = tuple(
            replace(term, every=term.every * every, offset=first + (term.offset - origin) * every)
            for term in years
        )
    name = tidy(day.name)
    if not day.intercalary:
        if day.adds_week_day:
            work.note(_("The leap day “{name}” is kept, but not the weekday that it adds.").format(name=name))
        return replace(month, leaps=(*month.leaps, Leap(1, years)))
    if day.not_numbered or not has_letter(name):
        name = work.name(name, "Festival")
    return replace(month, holidays=(*month.holidays, Holiday(name, day.day, years, not day.not_numbered)))


def _years(interval: int | str, offset: int, *, cyclic: bool = False) -> Years:
    """In `400,!100,4` the first term that matches decides: `!` is against, and `+` ignores the offset.

    A cyclic interval lists the leap years of a cycle, whose length stands in the place of the offset.
    """
    terms = []
    for text in filter(None, "".join(str(interval).split()).split(",")):
        if not (found := _TERM.fullmatch(text)):
            raise _unreadable(interval)
        number = int(found[2])
        if cyclic:
            terms.append(Term(max(1, offset), number % max(1, offset)))
        else:
            every = max(1, number)
            terms.append(Term(every, 0 if "+" in found[1] else offset % every, "!" in found[1]))
    if terms and all(term.against for term in terms):
        raise _unreadable(interval)
    return () if terms == [Term(1)] else by_precedence(tuple(terms))


def _unreadable(interval: int | str) -> Refused:
    return Refused(
        _("The leap interval {text} cannot be read.").format(text=repr(str(interval)[:40])),
        _("It should look like 4 or 400,!100,4."),
    )


def _short_years(almanac: Almanac, eras: list[_Era], work: Importing) -> tuple[ShortYear, ...]:
    lengths: dict[int, int] = {}
    for era in eras:
        if era.settings.starting_era or era.date is None:
            continue
        if era.settings.restart:
            work.note(
                _("Years do not start again with the era “{name}”: they count on from {year}.").format(
                    name=tidy(era.name), year=era.date.year
                )
            )
        if era.settings.ends_year and (last := _number(almanac, era.date)) is not None:
            year = almanac.astronomical(era.date.year)
            days = last + 1 - year_start(almanac, year)
            lengths[year] = min(days, lengths.get(year, days))
    return tuple(ShortYear(year, days) for year, days in lengths.items())
