"""Spans of game time, in whole seconds: reading them as typed and saying them back."""

import re
from collections.abc import Callable
from fractions import Fraction

from campaign.errors import Refused, Unreadable
from campaign.language.decimals import read_decimal
from campaign.language.i18n import N_, _, ngettext
from campaign.language.words import normalise, spellings

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
WEEK = 7 * DAY
YEAR = 365 * DAY

ROUND = 0
"""As a unit. Its length is the game's."""

LONGEST = 1_000_000 * YEAR
_LONGEST_TEXT = 200

YEAR_WORDS = ("y", "yr", "yrs", "year", "years", "a", "an", "ans", "annee", "annees")
_UNITS = spellings(
    {
        1: "s sec secs second seconds seconde secondes",
        MINUTE: "m mn min mins minute minutes",
        HOUR: "h hr hrs hour hours heure heures",
        DAY: "d day days j jour jours journee journees",
        WEEK: "w wk wks week weeks sem semaine semaines",
        YEAR: " ".join(YEAR_WORDS),
    }
)
_ROUNDS = ("r", "rd", "rds", "round", "rounds", "turn", "turns", "tour", "tours")
MONTH_WORDS = ("mo", "mos", "month", "months", "mois")
_MINUS = ("-", "−", "–", "—")
_TERM = re.compile(
    r"(?P<amount>[0-9]+(?:[.,][0-9]+)?|\.[0-9]+)\s*(?P<unit>[^\W\d_]*)"
    r"(?:\.(?![0-9]))?(?:,(?![0-9]))?\s*(?:(?:and|et)\s+(?=[0-9]))?",
    re.IGNORECASE,
)
DICE_THEN_UNIT = re.compile(r"(?<![^\W\d])[0-9]*d[0-9]+\s+[^\W\d_]", re.IGNORECASE)
_EXAMPLES = N_("Write it like 90s, 15min, 3h, 1h30, 2d, 3w, 1y or 1d12h.")


def parse_duration(
    text: str, *, round_length: Callable[[], int] | None = None, allow_seconds: bool = True
) -> int:
    """The seconds in `1d12h`, `3 jours` or `2 rounds`. `round_length` is called only to count rounds."""
    if DICE_THEN_UNIT.search(text[:_LONGEST_TEXT]):
        raise Unreadable(_("A duration cannot be rolled here."), _(_EXAMPLES))
    seconds = Fraction(0)
    for amount, unit in _terms(text):
        if unit == "s" and not allow_seconds:
            raise Unreadable(
                _("“{text}” could mean seconds or semaines.").format(text=text),
                _("For weeks, write {amount}w or {amount}sem.").format(amount=amount),
            )
        if _UNITS.get(unit) == 1 and not allow_seconds:
            raise Unreadable(_("Seconds are too short a unit here."), _("Use minutes, hours, days or weeks."))
        seconds += read_decimal(amount) * _unit_length(unit, round_length)
    if seconds > LONGEST:
        raise Refused(
            _("“{text}” is longer than a million years.").format(text=text[:40]),
            _("Give a shorter duration."),
        )
    if seconds.denominator != 1:
        raise Unreadable(
            _("“{text}” is not a whole number of seconds.").format(text=text), _("Use a smaller unit.")
        )
    return int(seconds)


def _terms(text: str) -> list[tuple[str, str]]:
    """Each amount with its unit, as in `1h30`, where the minutes go without saying."""
    typed = text.strip().removeprefix("+").lstrip()
    if typed.startswith(_MINUS):
        raise Unreadable(_("A duration cannot be negative."), _("Leave out the minus sign."))
    found = list(_TERM.finditer(typed)) if len(typed) <= _LONGEST_TEXT else []
    if not found or "".join(term[0] for term in found) != typed:
        raise Unreadable(_("“{text}” is not a duration.").format(text=text[:40]), _(_EXAMPLES))
    terms = [(term["amount"], normalise(term["unit"])) for term in found]
    last, unit = terms[-1]
    after_hours = len(terms) > 1 and _UNITS.get(terms[-2][1]) == HOUR
    if after_hours and not unit and re.fullmatch("[0-5][0-9]", last):
        terms[-1] = (last, "min")
    _refuse_dice(typed, terms)
    for amount, unit in terms:
        if not unit:
            raise Unreadable(
                _("{amount} has no unit of time.").format(amount=amount[:40]),
                _("Write {amount}min, {amount}h or {amount}d.").format(amount=amount[:40]),
            )
    return terms


def _refuse_dice(typed: str, terms: list[tuple[str, str]]) -> None:
    """`1d4d`, `1d4w` and `1d4r` are never a day and something more."""
    dice = re.match(r"[0-9]+d\s*[0-9]+", typed, re.IGNORECASE)
    unit = terms[1][1] if dice else ""
    if dice and len(dice[0].split()) > 1 and _UNITS.get(unit) != DAY:
        return  # `1d 2w` is plain; `1d 4 days` is not
    if dice and dice[0] == typed:
        raise Unreadable(
            _("{amount} has no unit of time.").format(amount=typed[:40]),
            _('For a roll, write "{dice} hours" or "{dice} rounds", with the quotes.').format(
                dice=typed[:40]
            ),
        )
    if dice and (unit in _ROUNDS or _UNITS.get(unit, 0) >= DAY):
        raise Unreadable(
            _("“{text}” could be a roll, or days and more.").format(text=typed[:40]),
            _(
                'For a roll, put a space before the unit, as in "{dice} {unit}". Else write it like 1d12h.'
            ).format(dice="".join(dice[0].split()), unit=unit),
        )


def _unit_length(unit: str, round_length: Callable[[], int] | None) -> int:
    if seconds := unit_seconds(unit):
        return seconds
    if round_length is None:
        raise Refused(_("Rounds cannot be counted here."), _(_EXAMPLES))
    return round_length()


def unit_seconds(word: str) -> int:
    """The length of a unit as it is typed, or `ROUND`."""
    unit = normalise(word)
    if unit in _UNITS:
        return _UNITS[unit]
    if unit in _ROUNDS:
        return ROUND
    if unit in MONTH_WORDS:
        raise Unreadable(_("Months differ in length."), _("Give days or weeks, such as 30d or 4w."))
    raise Unreadable(_("“{word}” is not a unit of time.").format(word=unit[:40]), _(_EXAMPLES))


def _split(seconds: int) -> list[int]:
    """Years, days, hours, minutes and seconds."""
    counts = []
    rest = abs(seconds)
    for unit in (YEAR, DAY, HOUR, MINUTE, 1):
        count, rest = divmod(rest, unit)
        counts.append(count)
    return counts


def spell_duration(seconds: int) -> str:
    """The exact span in words: "1 day 12 hours"."""
    years, days, hours, minutes, rest = counts = _split(seconds)
    words = (
        ngettext("{count} year", "{count} years", years),
        ngettext("{count} day", "{count} days", days),
        ngettext("{count} hour", "{count} hours", hours),
        ngettext("{count} minute", "{count} minutes", minutes),
        ngettext("{count} second", "{count} seconds", rest),
    )
    return _join(seconds, list(zip(words, counts, strict=True)))


def short_duration(seconds: int) -> str:
    """The largest unit and the next, rounded down: "2d 3h"."""
    counts = _split(seconds)
    words = (_("{count}y"), _("{count}d"), _("{count}h"), _("{count}min"), _("{count}s"))
    largest = next((place for place, count in enumerate(counts) if count), -1)
    return _join(seconds, list(zip(words, counts, strict=True))[largest:][:2])


def _join(seconds: int, parts: list[tuple[str, int]]) -> str:
    said = [(word, count) for word, count in parts if count] or parts[-1:]
    return ("-" if seconds < 0 else "") + " ".join(word.format(count=count) for word, count in said)
