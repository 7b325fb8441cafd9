"""A calendar names game time. It never moves it: 0 is 08:00 on day 1, and days change at midnight."""

from functools import lru_cache

import msgspec
from msgspec import Struct

from campaign.calendar.almanac import Almanac
from campaign.calendar.checks import check
from campaign.calendar.dates import read_date, spell
from campaign.calendar.durations import DAY, HOUR, MINUTE
from campaign.calendar.reckoning import Date, date_of, year_of
from campaign.errors import Refused
from campaign.language.i18n import _

DAWN = 8 * HOUR


def days_passed(time: int) -> int:
    """Midnights since the campaign began: 0 on day 1."""
    return (time + DAWN) // DAY


def clock(time: int) -> str:
    """The time of day, with seconds only when there are some."""
    hours, rest = divmod((time + DAWN) % DAY, HOUR)
    minutes, seconds = divmod(rest, MINUTE)
    return f"{hours:02}:{minutes:02}" + (f":{seconds:02}" if seconds else "")


class Calendar(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """An almanac, and the number in it of the campaign's day 1. With no almanac, a plain count of days."""

    name: str = "days"
    almanac: Almanac | None = None
    first_day: int = 0

    def date(self, time: int) -> Date:
        if self.almanac is None:
            return Date(1, "", days_passed(time) + 1, None, False)
        return date_of(self.almanac, self.first_day + days_passed(time))

    def show_date(self, time: int, *, full: bool = True) -> str:
        """The day without the hour. Unless `full`, also without the weekday and the era."""
        if self.almanac is None:
            return _("day {number}").format(number=days_passed(time) + 1)
        return spell(self.almanac, self.date(time), full=full)

    def show(self, time: int) -> str:
        return f"{self.show_date(time)} {clock(time)}"

    def brief(self, time: int) -> str:
        return f"{self.show_date(time, full=False)} {clock(time)}"

    def with_date(self, text: str, time: int) -> "Calendar":
        """The same calendar, moved so that game time `time` falls on a date."""
        if self.almanac is None:
            raise Refused(
                _("A plain count of days has no dates."),
                _("Choose a calendar too: gregorian, example or a file."),
            )
        passed = days_passed(time)
        number = read_date(text, self.almanac, year_of(self.almanac, self.first_day + passed))
        return Calendar(self.name, self.almanac, number - passed)

    def stored(self) -> str:
        """What the campaign file keeps: compact JSON, or nothing for the plain count."""
        return "" if self == Calendar() else msgspec.json.encode(self).decode()


class Loaded(Struct, frozen=True):
    """A calendar that was just read, and what its file holds that it does not follow."""

    calendar: Calendar
    notes: tuple[str, ...] = ()


@lru_cache(maxsize=16)
def from_stored(text: str) -> Calendar:
    damaged = Refused(
        _("The campaign's calendar cannot be read."), _("Upgrade the program, or restore a backup.")
    )
    try:
        calendar = msgspec.json.decode(text or "{}", type=Calendar)
    except msgspec.DecodeError:
        raise damaged from None
    if calendar.almanac is not None:
        check(calendar.almanac)
    return calendar
