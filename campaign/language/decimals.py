"""Numbers that are not whole. They stand apart from `words`, which every help page loads."""

import re
from fractions import Fraction

from campaign.errors import Unreadable
from campaign.language.i18n import _


def read_decimal(typed: str) -> Fraction:
    """Digits, with a point or a comma."""
    if re.fullmatch(r"[1-9][0-9]{0,2}[.,][0-9]{3}", typed):
        raise Unreadable(
            _("In “{text}”, the separator could mark thousands or decimals.").format(text=typed),
            _("Write thousands without a separator, and at most two decimals."),
        )
    return Fraction(typed.replace(",", "."))
