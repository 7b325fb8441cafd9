"""The game master's own calendar, in TOML. `example.toml` explains every key."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from campaign.calendar.almanac import Almanac, Holiday, Leap, Month
from campaign.calendar.calendar import Calendar, Loaded
from campaign.calendar.checks import LAST_YEAR, check, check_name
from campaign.calendar.dates import locate, read_date, understand
from campaign.calendar.leaps import Term, Years
from campaign.errors import Refused
from campaign.files.calendars.foreign import tidy, with_weekday
from campaign.files.calendars.source import Count, Source, Whole, shaped
from campaign.files.toml_source import TomlSource
from campaign.language.i18n import N_, _
from campaign.language.words import choose, spellings

_Gap = Annotated[int, Meta(ge=1, le=LAST_YEAR)]
_RESTARTS = spellings({"never": "never jamais", "month": "month mois", "year": "year an annee"})


class _Table(Struct, forbid_unknown_fields=True):
    pass


class _Rule(_Table):
    every: _Gap
    except_every: _Gap | None = None
    but_every: _Gap | None = None
    offset: Whole | list[Whole] = 0


class _Holiday(_Table):
    name: str
    after: Count
    numbered: bool = False
    leap_only: bool = False


class _Month(_Table):
    name: str
    days: Count
    days_in_leap_year: Count | None = None
    festival: bool = False
    in_week: bool | None = None
    leap: _Rule | None = None
    holidays: list[_Holiday] = []


class _File(_Table):
    months: list[_Month]
    name: str = ""
    today: str = ""
    era: str = ""
    year_zero: bool = False
    weekdays: list[str] = []
    first_weekday: str = ""
    week_restarts: str = "never"
    leap: _Rule | None = None


_KEYS = [key for table in (_File, _Month, _Rule, _Holiday) for key in table.__struct_fields__]


def read_own_format(toml: TomlSource, source: Source) -> Loaded:
    file = shaped(toml.document, _File, _KEYS, toml.line)
    restarts = choose(file.week_restarts, _RESTARTS, N_("week_restarts cannot be “{word}”."))
    weekdays = tuple(weekday.strip() for weekday in file.weekdays)
    places = {weekday: place for place, weekday in enumerate(weekdays)}
    first = 0
    if file.first_weekday:
        first = choose(file.first_weekday, places, N_("first_weekday, “{word}”, is not one of the weekdays."))
    leap_years = _years(file.leap) if file.leap else ()
    almanac = check(
        Almanac(
            tuple(_month(month, leap_years, first if restarts == "month" else None) for month in file.months),
            weekdays,
            first_weekday=first,
            yearly_week=restarts == "year",
            year_zero=file.year_zero,
            era=file.era.strip(),
        )
    )
    if leap_years and not any(month.leaps or month.holidays for month in almanac.months):
        raise Refused(_("Leap years would be like any other."), _("Give a month its days_in_leap_year."))
    today = understand(file.today, almanac)
    if today and today.weekday in places and not file.first_weekday:
        number = locate(today._replace(weekday=None), almanac, 1)
        almanac = with_weekday(almanac, number, places[today.weekday])
    name = check_name(file.name.strip() or tidy(source.name) or "calendar")
    return Loaded(Calendar(name, almanac, read_date(file.today, almanac) if file.today else 0))


def _month(month: _Month, leap_years: Years, first_weekday: int | None) -> Month:
    name = month.name.strip()
    years = _years(month.leap) if month.leap else leap_years
    gained = 0 if month.days_in_leap_year is None else month.days_in_leap_year - month.days
    leaps = bool(gained) or any(holiday.leap_only for holiday in month.holidays)
    if leaps and not years:
        raise Refused(
            _("{name} changes in leap years, but no rule says which they are.").format(name=name),
            _("Add a [leap] table with a line such as every = 4."),
        )
    if month.leap and not leaps:
        raise Refused(
            _("The leap rule of {name} changes nothing.").format(name=name),
            _("Give a month its days_in_leap_year."),
        )
    longest = month.days + max(0, gained)
    if not longest:
        raise Refused(_("{name} never has any days.").format(name=name), _("Give it days, or remove it."))
    for holiday in month.holidays:
        if holiday.after > longest:
            raise Refused(
                _("{holiday} comes after a day that {name} does not have.").format(
                    holiday=holiday.name, name=name
                ),
                _("Give a number from {low} to {high}.").format(low=0, high=longest),
            )
    return Month(
        name,
        month.days,
        festival=month.festival,
        in_week=not month.festival if month.in_week is None else month.in_week,
        leaps=(Leap(gained, years),) if gained else (),
        holidays=tuple(
            Holiday(holiday.name.strip(), holiday.after, years if holiday.leap_only else (), holiday.numbered)
            for holiday in month.holidays
        ),
        first_weekday=first_weekday,
    )


def _years(rule: _Rule) -> Years:
    terms = [Term(rule.every)]
    for key, gap in (("except_every", rule.except_every), ("but_every", rule.but_every)):
        if gap is None:
            continue
        if gap % terms[-1].every or (key == "but_every" and rule.except_every is None):
            raise Refused(
                _("{key} = {gap} is not an exception to the rule before it.").format(key=key, gap=gap),
                _("Make each a multiple of the last, as in every = 4, except_every = 100, but_every = 400."),
            )
        terms.append(Term(gap, against=key == "except_every"))
    offsets = rule.offset if isinstance(rule.offset, list) else [rule.offset]
    return tuple(replace(term, offset=offset) for offset in offsets or [0] for term in terms)
