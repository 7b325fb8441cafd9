"""Days of water or food, as they are typed."""

import re
from functools import lru_cache

from campaign.calendar.durations import DAY
from campaign.engine.turn import Turn
from campaign.errors import Refused, Unreadable
from campaign.language.i18n import _
from campaign.language.words import as_number
from campaign.sheet.adjustments import days_text, refuse_signed

_MOST_DAYS = 10**7
_THOUSANDS = re.compile(r"\+?[1-9][0-9]{0,2}(?:,[0-9]{3}|\.000)")


@lru_cache(maxsize=256)
def person_days(text: str) -> int | None:
    """`3`, `2.5` or `2,5` days, in seconds."""
    whole, _point, fraction = text.strip().replace(",", ".").partition(".")
    days = as_number(whole)
    if days is None or (fraction and not (fraction.isascii() and fraction.isdigit() and len(fraction) < 7)):
        return None
    if "-" in whole or not 0 <= days <= _MOST_DAYS:
        raise Refused(
            _("{value} is out of range.").format(value=text.strip()),
            _("Give a number from {low} to {high}.").format(low=0, high=_MOST_DAYS),
        )
    return days * DAY + round(float(f"0.{fraction or 0}") * DAY)


def stocked(turn: Turn, key: str, text: str, sign: int, left: int) -> int:
    """The seconds in a stock that had `left`, after `KEY=TEXT` or, with a sign, `+=` or `-=`."""
    seconds = person_days(text)
    if seconds is None:
        raise Unreadable(
            _("“{text}” is not a number of person-days.").format(text=text), _("Write it like water=40.")
        )
    if _THOUSANDS.fullmatch(text) and turn.typed_since(2):
        raise Unreadable(
            _("In “{text}”, the separator could mark thousands or decimals.").format(text=text),
            _("Write thousands without a separator, and at most two decimals."),
        )
    if not sign:
        if left:
            refuse_signed(turn, key, text, days_text(left))
        return seconds
    if left + sign * seconds < 0:
        raise Refused(
            _("Only {left} is left, and this takes {amount}.").format(left=days_text(left), amount=text),
            _("Take less, or empty it with {key}=0.").format(key=key),
        )
    return left + sign * seconds
