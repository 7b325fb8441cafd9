"""What every calendar must satisfy, wherever it came from, so that each date is one day and can be typed."""

import unicodedata
from collections.abc import Iterable

from campaign.calendar.almanac import Almanac, Month
from campaign.calendar.date_words import has_letter, name_key
from campaign.calendar.leaps import Years
from campaign.errors import Refused
from campaign.language.i18n import N_, _

LONGEST_NAME = 100
LAST_YEAR = 999_999_999
MOST_DAYS = 100_000
MOST_PARTS = 1000
MOST_TERMS = 12
MOST_CYCLES = 20_000


def check(almanac: Almanac) -> Almanac:
    months = almanac.months
    check_size(len(months), sum(len(month.leaps) + len(month.holidays) for month in months))
    _within(N_("The number of years cut short"), len(almanac.short_years), 0, MOST_PARTS)
    for short in almanac.short_years:
        _within(N_("The length of a year cut short"), short.days, 1, MOST_DAYS * MOST_PARTS)
    for week in (almanac.weekdays, *(month.weekdays for month in months)):
        _within(N_("The number of weekdays"), len(week), 0, MOST_PARTS)
        for weekday in week:
            check_name(weekday)
    if almanac.era:
        check_name(almanac.era)
    for month in months:
        _check_month(month)
    _check_distinct(name for month in months for name in dated_names(month))
    if not any(_shortest(month) > 0 and not month.years for month in months):
        raise Refused(_("Some years would have no days."), _("Give at least one month days in every year."))
    if sum(2 ** (len(month.years) + len(years)) for month in months for years in _rules(month)) > MOST_CYCLES:
        raise Refused(_("The leap rules are too intricate."), _("Use fewer rules, with fewer exceptions."))
    return almanac


def check_size(months: int, leap_days: int) -> None:
    _within(N_("The number of months"), months, 1, MOST_PARTS)
    _within(N_("The number of leap days"), leap_days, 0, MOST_PARTS)


def dated_names(month: Month) -> list[str]:
    """The names that a date in this month can carry."""
    return [month.name, *(holiday.name for holiday in month.holidays if not holiday.numbered)]


def check_name(name: str) -> str:
    if not name.strip() or len(name) > LONGEST_NAME or any(map(unprintable, name)):
        raise Refused(
            _("{name} cannot be a name.").format(name=repr(name[:40])),
            _("A name is one line of 1 to {limit} characters.").format(limit=LONGEST_NAME),
        )
    return name


def unprintable(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp")


def _check_month(month: Month) -> None:
    for name in (month.name, *(holiday.name for holiday in month.holidays)):
        if not has_letter(check_name(name)):
            raise Refused(
                _("“{name}” could not be told from a number in a date.").format(name=name),
                _("Put a letter in the name."),
            )
    longest = month.days + sum(max(0, leap.days) for leap in month.leaps)
    for days in (month.days, _shortest(month), longest, *(holiday.after for holiday in month.holidays)):
        _within(N_("The number of days in {name}"), days, 0, MOST_DAYS, month.name)
    _within(N_("The first day of {name}"), month.first_number, 0, MOST_DAYS, month.name)
    for years in (month.years, *_rules(month)):
        _within(N_("The number of terms in a leap rule of {name}"), len(years), 0, MOST_TERMS, month.name)
        for term in years:
            _within(N_("The gap between the leap years of {name}"), term.every, 1, LAST_YEAR, month.name)


def _rules(month: Month) -> list[Years]:
    return [(), *(leap.years for leap in month.leaps), *(holiday.years for holiday in month.holidays)]


def _shortest(month: Month) -> int:
    return month.days + sum(min(0, leap.days) for leap in month.leaps)


def _check_distinct(names: Iterable[str]) -> None:
    seen = set()
    for name in names:
        if name_key(name) in seen:
            raise Refused(
                _("Two months or festivals are called “{name}”.").format(name=name),
                _("Give each its own name, so that a date means one day."),
            )
        seen.add(name_key(name))


def _within(what: str, value: int, low: int, high: int, name: str = "") -> None:
    if not low <= value <= high:
        raise Refused(
            _("{what} cannot be {value}.").format(what=_(what).format(name=name), value=value),
            _("Give a number from {low} to {high}.").format(low=low, high=high),
        )
