"""Reading a TIME: `20:00`, `day 3 20:00`, a date, `morning`, `-2h`, `start+30h`, in English or French."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain
from typing import Literal

from campaign.calendar.calendar import DAWN, Calendar, days_passed
from campaign.calendar.dates import LONGEST_DATE, NUMERIC_DATE, locate, not_a_date, understand
from campaign.calendar.durations import DAY, HOUR, LONGEST, MINUTE, parse_duration
from campaign.calendar.reckoning import year_of
from campaign.errors import Refused, Unreadable
from campaign.language.i18n import N_, _
from campaign.language.words import MINUS, normalise, spellings

Looking = Literal["ahead", "back"] | None

_START = ("start", "debut")
_NOW = ("now", "maintenant")
_HOURS = spellings(
    {
        DAWN: "morning dawn matin aube",
        12 * HOUR: "noon midday midi",
        20 * HOUR: "evening soir",
        DAY: "midnight minuit",
    }
)
_DAYS = spellings({-1: "yesterday hier", 0: "today aujourd'hui aujourdhui", 1: "tomorrow demain"})
_DAY_NUMBER = re.compile(r"(?:day|d|jour|j)\s?(-?[0-9]{1,12})")
_SHIFT = re.compile(r"(?P<anchor>[^\W\d]*) ?(?P<sign>[+-]) ?(?P<span>[0-9.].*)")
_AGO = re.compile(r"(.+) ago|il y a (.+)")
_AHEAD = re.compile(r"(?:in|dans) ([0-9].*)")
_CLOCK = re.compile(
    r"(?:^|,? |(?<=[0-9])t)(?:(?:at|à) )?(?P<hours>[0-9]{1,2})"
    r"(?:(?::| ?h ?)(?P<minutes>[0-9]{2})(?::(?P<seconds>[0-9]{2}))?|(?P<bare> ?h)|(?= ?[ap]m$))"
    r" ?(?P<half>[ap]m)?$"
)
_LONGEST_LEAP = 100
"""The years within which a leap day is looked for."""
_FORMS = N_("Write a time like 20:00, day 3 20:00, morning, -2h or start+30h.")


def parse_time(
    text: str,
    calendar: Calendar,
    now: int,
    *,
    round_length: Callable[[], int] | None = None,
    looking: Looking = None,
) -> int:
    """The game time that `text` names, seen from `now`.

    A date with no year is in this one; or the next such date if `looking` ahead, and the last if looking back.
    """
    if len(text) > LONGEST_DATE:
        raise _not_a_time(text)
    typed = " ".join(unicodedata.normalize("NFC", text).translate(MINUS).lower().split())
    if shift := _shift(typed, now):
        anchor, sign, span = shift
        time = anchor + sign * parse_duration(span, round_length=round_length)
    else:
        time = _moment(typed, calendar, now, looking)
    if time < 0:
        raise Refused(
            _("“{text}” is before the campaign began.").format(text=text),
            _("Give a time from {start} on.").format(start=calendar.show(0)),
        )
    if time > now + LONGEST:
        raise Refused(
            _("“{text}” is more than a million years away.").format(text=text), _("Give an earlier time.")
        )
    return time


def _shift(typed: str, now: int) -> tuple[int, int, str] | None:
    """A time told from another: where from, which way, and how long."""
    if ago := _AGO.fullmatch(typed):
        return now, -1, ago[1] or ago[2]
    if ahead := _AHEAD.fullmatch(typed):
        return now, 1, ahead[1]
    found = _SHIFT.fullmatch(typed)
    if not found or NUMERIC_DATE.match(typed) or normalise(found["anchor"]) not in ("", *_NOW, *_START):
        return None
    return (
        0 if normalise(found["anchor"]) in _START else now,
        -1 if found["sign"] == "-" else 1,
        found["span"],
    )


def _moment(typed: str, calendar: Calendar, now: int, looking: Looking) -> int:
    word = normalise(typed)
    if word in _NOW:
        return now
    if word in _START:
        return 0
    if word in _HOURS:
        return now + 1 + (_HOURS[word] - DAWN - now - 1) % DAY
    if found := _CLOCK.search(typed):
        date, hour = typed[: found.start()], _hour(found)
        if not date and found["bare"]:
            raise Unreadable(
                _("“{text}” could be an hour of the day or a duration.").format(text=typed),
                _("Write {hours}:00 for the hour, or -{hours}h, +{hours}h or start+{hours}h.").format(
                    hours=found["hours"]
                ),
            )
        day = _day(date, calendar, now, looking) if date else days_passed(now)
    else:
        date, hour = typed, DAWN
        day = _day(date, calendar, now, looking)
        before, _space, last = typed.rpartition(" ")
        if day is None and normalise(last) in _HOURS:
            date, hour = re.sub(r",? (?:at|à|au)$|,$", "", before), _HOURS[normalise(last)]
            day = _day(date, calendar, now, looking)
    if day is not None:
        return day * DAY + hour - DAWN
    if calendar.almanac is None:
        raise _not_a_time(typed)
    raise not_a_date(
        date,
        calendar.almanac,
        _("Write a time like {date}, 20:00, day 3 20:00, morning or -2h.").format(date=calendar.brief(now)),
    )


def time_of_day(text: str) -> int | None:
    """The seconds from midnight, for what can only be an hour: `22:00` or `10pm`, and not `22h`."""
    found = _CLOCK.fullmatch(text.strip().lower())
    return _hour(found) if found and (":" in text or found["half"]) else None


def _hour(found: re.Match[str]) -> int:
    hours, minutes, seconds = (int(found[part] or 0) for part in ("hours", "minutes", "seconds"))
    possible = minutes < 60 and seconds < 60
    if found["half"]:
        possible &= 1 <= hours <= 12
        hours = hours % 12 + (12 if found["half"] == "pm" else 0)
    hour = hours * HOUR + minutes * MINUTE + seconds
    if not possible or hour > DAY:
        raise Unreadable(
            _("“{text}” is not an hour of the day.").format(text=found[0].strip(", t")),
            _("Write an hour from 00:00 to 24:00, or a duration with its sign, such as +30h."),
        )
    return hour


def _day(typed: str, calendar: Calendar, now: int, looking: Looking) -> int | None:
    """The days from day 1 to the one named."""
    today = days_passed(now)
    if numbered := _DAY_NUMBER.fullmatch(typed):
        return int(numbered[1]) - 1
    if normalise(typed) in _DAYS:
        return today + _DAYS[normalise(typed)]
    almanac = calendar.almanac
    written = almanac and understand(typed, almanac)
    if not almanac or not written:
        return None
    year = year_of(almanac, calendar.first_day + today)
    if written.year is None:

        def years_when(step: int, fits: Callable[[int], bool]) -> Iterator[int]:
            for each in range(year, year + step * _LONGEST_LEAP, step):
                with suppress(Refused):  # That year has no such day.
                    if fits(locate(written._replace(weekday=None), almanac, each) - calendar.first_day):
                        yield each

        back = years_when(-1, lambda day: 0 <= day <= today) if looking == "back" else ()
        ahead = years_when(1, lambda day: day >= (today if looking == "ahead" else 0))
        year = next(chain(back, ahead), year)
    return locate(written, almanac, year) - calendar.first_day


def _not_a_time(text: str) -> Unreadable:
    return Unreadable(_("“{text}” is not a time.").format(text=text[:60]), _(_FORMS))
