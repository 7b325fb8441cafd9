"""What importing from another program involves, whichever it is: usable names, and notes on what is lost."""

import html

from msgspec.structs import replace

from campaign.calendar.almanac import Almanac
from campaign.calendar.calendar import DAWN, Calendar, Loaded
from campaign.calendar.checks import LONGEST_NAME, unprintable
from campaign.calendar.date_words import has_letter, name_key
from campaign.calendar.durations import HOUR
from campaign.calendar.reckoning import weekdays_before, year_start
from campaign.errors import Refused
from campaign.files.calendars.source import Source
from campaign.language.i18n import _

_ROOM_FOR_A_NUMBER = 10


def tidy(name: str) -> str:
    """A name on one line. These programs are web pages, and may have saved `&#39;` for an apostrophe."""
    text = "".join(" " if unprintable(letter) else letter for letter in html.unescape(name[:1000]))
    return " ".join(text.split())[: LONGEST_NAME - _ROOM_FOR_A_NUMBER].rstrip()


def week(names: list[str]) -> tuple[str, ...]:
    return tuple(tidy(name) or f"Weekday {number}" for number, name in enumerate(names, 1))


def with_weekday(almanac: Almanac, number: int, weekday: int) -> Almanac:
    """The same almanac, with its week turned so that a day falls on a weekday, counted from 0."""
    if not almanac.weekdays:
        return almanac
    return replace(
        almanac, first_weekday=(weekday - weekdays_before(almanac, number)) % len(almanac.weekdays)
    )


class Importing:
    """One import under way."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._notes: list[str] = []
        self._taken: set[str] = set()

    def note(self, note: str) -> None:
        self._notes.append(note)

    def name(self, given: str, kind: str = "Month") -> str:
        """A name that no other month or festival has, and that cannot be taken for a number."""
        wanted = tidy(given)
        name = wanted if has_letter(wanted) else f"{kind} {wanted or len(self._taken) + 1}"
        base, copy = name, 1
        while name_key(name) in self._taken:
            copy += 1
            name = f"{base} ({copy})"
        self._taken.add(name_key(name))
        if name != wanted:
            self.note(
                _("“{old}” is called “{new}” here, so that a date means one day.").format(
                    old=wanted, new=name
                )
            )
        return name

    def leave_out(self, parts: dict[str, object]) -> None:
        """Note those of `parts`, by their translated names, that the file has."""
        if present := [name for name, value in parts.items() if value]:
            self.note(_("Left out: {parts}.").format(parts=", ".join(present)))

    def clock(self, hours: int, minutes: int, seconds: int = 60) -> None:
        if hours != 24:
            self.note(
                _("Its days have {hours} hours. The dates are kept, and the clock keeps 24 hours.").format(
                    hours=hours
                )
            )
        if (minutes, seconds) != (60, 60):
            self.note(
                _(
                    "Its hours have {minutes} minutes of {seconds} seconds. The clock keeps 60 of each."
                ).format(minutes=minutes, seconds=seconds)
            )

    def hour(self, hour: int, minute: int) -> None:
        if (hour, minute) != (DAWN // HOUR, 0) and not self._source.dated:
            self.note(
                _("Its current hour, {hour}, is left out: a campaign begins at 08:00.").format(
                    hour=f"{hour:02}:{minute:02}"
                )
            )

    def done(self, name: str, almanac: Almanac, year: int, today: int | None) -> Loaded:
        """`today` is the number of the file's current date, in the astronomical `year`, if it exists."""
        if today is None and not self._source.dated:
            raise Refused(
                _("Its current date does not exist in its own calendar."), _("Give a date with --start.")
            )
        first_day = year_start(almanac, year) if today is None else today
        return Loaded(Calendar(tidy(name) or tidy(self._source.name), almanac, first_day), tuple(self._notes))
