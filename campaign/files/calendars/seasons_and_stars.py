"""Calendars of Seasons & Stars, the Foundry VTT module."""

from collections.abc import Iterator

from msgspec import Struct, field, to_builtins
from msgspec.structs import asdict, replace

from campaign.calendar.almanac import Almanac, Leap, Month
from campaign.calendar.calendar import Loaded
from campaign.calendar.checks import check, check_size
from campaign.calendar.leaps import GREGORIAN_LEAP, Term, Years
from campaign.calendar.reckoning import year_start
from campaign.files.calendars.foreign import Importing, tidy, week, with_weekday
from campaign.files.calendars.source import Count, Source, Whole, shaped
from campaign.language.i18n import _
from campaign.language.words import find, unknown


class _Part(Struct, rename="camel"):
    pass


class _Month(_Part):
    name: str
    days: Count


class _Override(_Part):
    name: str | None = None
    days: Count | None = None


class _Festival(_Part):
    name: str = ""
    days: Count = 1
    after: str | None = None
    before: str | None = None
    leap_year_only: bool = False
    counts_for_weekdays: bool = True


class _Year(_Part):
    epoch: Whole = 0
    current_year: Whole = 1
    start_day: Whole = 0
    prefix: str = ""
    suffix: str = ""


class _LeapYear(_Part):
    rule: str = "gregorian"
    interval: Count = 0
    offset: Whole = 0
    month: str = "February"
    extra_days: Whole = 1


class _Time(_Part):
    hours_in_day: Count = 24
    minutes_in_hour: Count = 60
    seconds_in_minute: Count = 60


class _Overrides(_Part):
    year: dict[str, object] = {}
    months: dict[str, _Override] = {}
    weekdays: dict[str, _Override] = {}


class _Shift(_Part):
    year_offset: Whole | None = None


class _Variant(_Part):
    name: str = ""
    default: bool = False
    config: _Shift = field(default_factory=_Shift)
    overrides: _Overrides = field(default_factory=_Overrides)


class _Title(_Part):
    label: str = ""


class _Calendar(_Part):
    """The module fills in a missing year, week or leap rule from our own calendar, which is seldom meant."""

    months: list[_Month]
    weekdays: list[_Override]
    year: _Year
    leap_year: _LeapYear
    id: str = ""
    translations: dict[str, _Title] = {}
    intercalary: list[_Festival] = []
    time: _Time = field(default_factory=_Time)
    variants: dict[str, _Variant] = {}
    moons: object = None
    seasons: object = None
    events: object = None
    weeks: object = None
    canonical_hours: object = None
    compatibility: object = None
    extensions: object = None


def read_seasons_and_stars(data: object, source: Source) -> Loaded:
    theirs, work = shaped(data, _Calendar), Importing(source)
    check_size(len(theirs.months), len(theirs.intercalary))
    title = theirs.translations.get("en") or next(iter(theirs.translations.values()), _Title())
    name = tidy(title.label or theirs.id)
    if variant := _chosen(theirs, name, source, work):
        theirs, name = _varied(theirs, variant), f"{name} ({tidy(variant.name)})"
    year, time = theirs.year, theirs.time
    almanac = check(
        Almanac(
            months=tuple(_months(theirs, work)),
            weekdays=week([weekday.name or "" for weekday in theirs.weekdays]),
            year_zero=True,
            era=tidy(f"{year.prefix} {year.suffix}"),
        )
    )
    almanac = with_weekday(almanac, year_start(almanac, year.epoch), year.start_day)
    work.clock(time.hours_in_day, time.minutes_in_hour, time.seconds_in_minute)
    work.leave_out(
        {
            _("moons"): theirs.moons,
            _("seasons"): theirs.seasons,
            _("calendar events"): theirs.events,
            _("names of weeks"): theirs.weeks,
            _("names of hours"): theirs.canonical_hours,
            _("settings for a game system"): theirs.compatibility or theirs.extensions,
        }
    )
    if not source.dated:
        work.note(_("It has no current date."))
    return work.done(name, almanac, year.current_year, year_start(almanac, year.current_year))


def _chosen(theirs: _Calendar, name: str, source: Source, work: Importing) -> _Variant | None:
    named = {tidy(each.name or key): each for key, each in theirs.variants.items()}
    if source.which is None or find(source.which, [name]):
        if named:
            note = _("It has variants, which --which chooses from: {names}.")
            work.note(note.format(names=", ".join(list(named)[:20])))
        return next((each for each in named.values() if each.default), None)
    choices = named | theirs.variants
    if (found := find(source.which, choices)) is None:
        raise unknown(source.which, [name, *named], _("It holds no calendar called “{word}”."))
    return choices[found]


def _varied(theirs: _Calendar, variant: _Variant) -> _Calendar:
    year, changes = theirs.year, variant.overrides
    if (epoch := variant.config.year_offset) is not None:
        year = replace(year, epoch=epoch, current_year=year.current_year + epoch - year.epoch)
    return replace(
        theirs,
        year=shaped(to_builtins(year) | changes.year, _Year),
        months=[replace(month, **_given(changes.months.get(month.name))) for month in theirs.months],
        weekdays=[replace(day, **_given(changes.weekdays.get(day.name or ""))) for day in theirs.weekdays],
    )


def _given(override: _Override | None) -> dict[str, object]:
    return {key: value for key, value in asdict(override or _Override()).items() if value is not None}


def _leap_years(leap: _LeapYear) -> Years | None:
    if leap.rule == "gregorian":
        return GREGORIAN_LEAP
    if leap.rule not in ("custom", "none"):
        rules = ("none", "gregorian", "custom")
        raise unknown(tidy(leap.rule), rules, _("The leap rule “{word}” is not known."))
    return (Term(leap.interval, leap.offset),) if leap.rule == "custom" and leap.interval else None


def _months(theirs: _Calendar, work: Importing) -> Iterator[Month]:
    leap, names = theirs.leap_year, [month.name for month in theirs.months]
    years = _leap_years(leap)
    festivals = [each for each in theirs.intercalary if years or not each.leap_year_only]
    lost = [each.name for each in festivals if each.after not in names and each.before not in names]
    if years and leap.month not in names and not any(each.leap_year_only for each in festivals):
        lost.append(leap.month)
    for name in lost:
        work.note(_("The leap day “{name}” is in no month, and is left out.").format(name=tidy(name)))

    def festival(each: _Festival) -> Month:
        when = years if years and each.leap_year_only else ()
        return Month(work.name(each.name, "Festival"), each.days or 1, True, each.counts_for_weekdays, when)

    for month in theirs.months:
        yield from (festival(each) for each in festivals if each.before == month.name)
        gained = max(leap.extra_days, 1 - month.days) if month.name == leap.month else 0
        yield Month(
            work.name(month.name), month.days, leaps=(Leap(gained, years),) if gained and years else ()
        )
        yield from (festival(each) for each in festivals if each.after == month.name)
