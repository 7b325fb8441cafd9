"""Presets and exports of Simple Calendar, the Foundry VTT module."""

from typing import Annotated

from msgspec import Meta, Struct, field

from campaign.calendar.almanac import Almanac, Leap, Month
from campaign.calendar.calendar import Loaded
from campaign.calendar.checks import LAST_YEAR, check, check_size
from campaign.calendar.leaps import GREGORIAN_LEAP, Term, Years
from campaign.calendar.reckoning import nth_day, year_start
from campaign.files.calendars.foreign import Importing, tidy, week, with_weekday
from campaign.files.calendars.source import Count, Source, Whole, shaped
from campaign.language.i18n import _
from campaign.language.words import unknown


class _Part(Struct, rename="camel"):
    pass


class _Named(_Part):
    name: str = ""


class _Month(_Part):
    number_of_days: Count
    name: str = ""
    number_of_leap_year_days: Count | None = None
    numeric_representation_offset: Whole = 0
    intercalary: bool = False
    intercalary_include: bool = False
    starting_weekday: Whole | None = None


class _LeapYear(_Part):
    rule: str = "none"
    custom_mod: Whole = 0
    starting_year: Whole = 0


class _Year(_Part):
    numeric_representation: Whole = 1
    year_zero: Whole = 0
    first_weekday: Whole = 0
    prefix: str = ""
    postfix: str = ""
    show_weekday_headings: bool = True
    year_names: list[object] = []


class _Time(_Part):
    hours_in_day: Count = 24
    minutes_in_hour: Count = 60
    seconds_in_minute: Count = 60


class _Date(_Part):
    year: Whole
    month: Whole
    day: Whole
    seconds: Annotated[float, Meta(ge=-LAST_YEAR, le=LAST_YEAR)] = 0


class _Calendar(_Part):
    months: list[_Month]
    name: str = ""
    id: str = ""
    weekdays: list[_Named] = []
    leap_year: _LeapYear = field(default_factory=_LeapYear)
    year: _Year = field(default_factory=_Year)
    time: _Time = field(default_factory=_Time)
    current_date: _Date | None = None
    moons: list[object] = []
    seasons: list[object] = []


def read_simple_calendar(calendar: object, notes: object, source: Source) -> Loaded:
    theirs = shaped(calendar, _Calendar)
    check_size(len(theirs.months), 0)
    work = Importing(source)
    leap_years = _leap_years(theirs.leap_year)
    # A calendar with no named weekdays still lists some, such as “1st”, to lay out its grid.
    shown = theirs.weekdays if theirs.year.show_weekday_headings else []
    almanac = check(
        Almanac(
            months=tuple(_month(month, leap_years, work) for month in theirs.months),
            weekdays=week([weekday.name for weekday in shown]),
            year_zero=True,
            era=tidy(f"{theirs.year.prefix} {theirs.year.postfix}"),
        )
    )
    almanac = with_weekday(almanac, year_start(almanac, theirs.year.year_zero), theirs.year.first_weekday)
    time = theirs.time
    work.clock(time.hours_in_day, time.minutes_in_hour, time.seconds_in_minute)
    work.leave_out(
        {
            _("moons"): theirs.moons,
            _("seasons"): theirs.seasons,
            _("names of years"): theirs.year.year_names,
            _("calendar notes"): notes.get(theirs.id) if isinstance(notes, dict) else notes,
        }
    )
    if (now := theirs.current_date) is None:
        year = theirs.year.numeric_representation
        work.note(_("It has no current date."))
        return work.done(theirs.name, almanac, year, year_start(almanac, year))
    work.hour(*divmod(int(now.seconds) // (time.seconds_in_minute or 60), time.minutes_in_hour or 60))
    return work.done(theirs.name, almanac, now.year, nth_day(almanac, now.year, now.month, now.day))


def _leap_years(leap: _LeapYear) -> Years | None:
    if leap.rule == "gregorian":
        return GREGORIAN_LEAP
    if leap.rule == "custom" and leap.custom_mod > 0:
        return (Term(leap.custom_mod, leap.starting_year),)
    if leap.rule in ("custom", "none"):
        return None
    raise unknown(tidy(leap.rule), ("none", "gregorian", "custom"), _("The leap rule “{word}” is not known."))


def _month(month: _Month, leap_years: Years | None, work: Importing) -> Month:
    name = work.name(month.name)
    in_leap_years = month.number_of_leap_year_days
    gained = 0 if in_leap_years is None else in_leap_years - month.number_of_days
    first_number = 1 + month.numeric_representation_offset
    if first_number < 0:
        first_number = 1
        work.note(_("The days of {name} are numbered from 1, not from below 0.").format(name=name))
    return Month(
        name,
        month.number_of_days,
        festival=month.intercalary,
        in_week=not month.intercalary or month.intercalary_include,
        leaps=(Leap(gained, leap_years),) if gained and leap_years else (),
        first_number=first_number,
        first_weekday=month.starting_weekday - 1 if month.starting_weekday else None,
    )
