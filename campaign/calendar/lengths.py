"""A duration that only deciding can turn into seconds: it is rolled, or it counts the rounds of a fight."""

import re

from campaign.calendar.durations import DICE_THEN_UNIT, ROUND, parse_duration, unit_seconds
from campaign.dice.expression import parse
from campaign.errors import Unreadable
from campaign.language.i18n import _
from events.base import Value

_FORMULA_THEN_UNIT = re.compile(r"(?P<amount>.*[)}]\s*|.*\S\s+)(?P<unit>[^\W\d_]+)\.?")
_DICE = re.compile(r"[0-9]*d[0-9%][^\s]*(?:\s*[-+*/]\s*\S+)*\s*", re.IGNORECASE)
_WHOLE = re.compile(r"\+?\s*(?P<amount>[0-9]{1,9})\s*(?P<unit>[^\W\d_]+)\.?")


class OpenLength(Value, frozen=True):
    amount: str
    """A formula."""
    unit: int = ROUND
    """In seconds, or `ROUND`."""


Length = int | OpenLength
"""A number is seconds."""


def parse_length(text: str, *, round_length: int | None = None, allow_seconds: bool = True) -> Length:
    """Any duration, and also `1d4 days`, `(1d4)h` and `{EN} rounds`. `1d12h` is a day and a half.

    `round_length` is for a mixed span, such as `1min 2r`.
    """
    typed = text.strip()
    if (whole := _WHOLE.fullmatch(typed)) and int(whole["amount"]) and unit_seconds(whole["unit"]) == ROUND:
        return OpenLength(str(int(whole["amount"])))
    found = _FORMULA_THEN_UNIT.fullmatch(typed[:600])
    if found and _is_formula(found["amount"]):
        unit = unit_seconds(found["unit"])
        if unit == 1 and not allow_seconds:
            raise Unreadable(_("Seconds are too short a unit here."), _("Use minutes, hours, days or weeks."))
        return OpenLength(parse(found["amount"]).text, unit)
    if DICE_THEN_UNIT.search(typed):
        raise Unreadable(
            _("A rolled duration is one roll, then one unit."),
            _('Write it like "1d4 days" or "2d6+12 hours".'),
        )
    count = None if round_length is None else lambda: round_length
    return parse_duration(text, round_length=count, allow_seconds=allow_seconds)


def _is_formula(amount: str) -> bool:
    """In `1d12h30 min`, what stands before the last unit is no roll."""
    if "(" in amount or "{" in amount:
        return True
    return bool(_DICE.fullmatch(amount)) and not re.search(r"[0-9](?:h|mi?n|m|s|j)[0-9\s]", amount, re.I)
