"""Values and Measures (chapter 1): ten Values make a factor of ten, read from the book's table."""

import re
from bisect import bisect_right
from decimal import Decimal
from fractions import Fraction
from math import floor

from campaign.errors import Refused, Unreadable
from campaign.language.i18n import _

# Table 1.1. It only approximates a logarithm, and every example of the book follows the table.
MEASURES = tuple(Fraction(text) for text in ("1", "1.25", "1.5", "2", "2.5", "3", "4", "5", "6", "8", "10"))
DECADE = 10
LARGEST_VALUE = 500

_DECIMAL = re.compile(r"[0-9]{1,30}(\.[0-9]{1,30})?|\.[0-9]{1,30}")


def measure_of(value: int) -> Fraction:
    """The book's `{value}`."""
    decades, step = divmod(value, DECADE)
    return MEASURES[step] * Fraction(10) ** decades


def value_below(measure: Fraction | int) -> int:
    """The highest Value whose Measure does not exceed this one."""
    if measure <= 0:
        raise Refused(_("Only a Measure above zero has a Value."), _("Give a number such as 250 or 0.7."))
    scaled, decades = Fraction(measure), 0
    while scaled >= 10:
        scaled, decades = scaled / 10, decades + 1
    while scaled < 1:
        scaled, decades = scaled * 10, decades - 1
    return decades * DECADE + bisect_right(MEASURES, scaled) - 1


def value_of(measure: Fraction | int) -> int:
    """The book's `[measure]`: the nearest Value, the higher one when two are as near."""
    low = value_below(measure)
    return low if measure - measure_of(low) < measure_of(low + 1) - measure else low + 1


def whole_measure(value: int) -> int:
    return floor(measure_of(value))


def read_measure(typed: str) -> Fraction:
    text = typed.strip().replace(",", ".")
    if not _DECIMAL.fullmatch(text):
        raise Unreadable(
            _("“{text}” is not a Measure.").format(text=typed[:40]), _("Give a number such as 250 or 0.7.")
        )
    return Fraction(text)


def spell_measure(measure: Fraction) -> str:
    """A Measure in decimals, without the noise of binary floating point."""
    if Fraction(1, 10**6) <= measure < 10**15:
        whole, decimals = divmod(round(measure * 10**9), 10**9)
        return f"{whole}.{decimals:09d}".rstrip("0").rstrip(".")
    return f"{(Decimal(measure.numerator) / measure.denominator).normalize():.3g}"
