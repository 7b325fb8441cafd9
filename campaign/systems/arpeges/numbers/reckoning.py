"""Sums with Values and Measures, as the GM asks for them. Nothing here is recorded."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from campaign.errors import Unreadable
from campaign.language.i18n import _
from campaign.language.words import number
from campaign.systems.arpeges.actions import groups
from campaign.systems.arpeges.numbers.measures import LARGEST_VALUE
from campaign.systems.arpeges.numbers.units import NO_UNIT, Quantity, read_quantity, read_unit, third_of

_STARTS_A_QUANTITY = re.compile(r"[+\-−]?[0-9.,]")


class Conversion(NamedTuple):
    given: list[Quantity]
    result: Quantity
    is_ratio: bool = False


def _quantities(words: Sequence[str]) -> list[Quantity]:
    """A unit may follow its number as a word of its own."""
    texts: list[str] = []
    for word in words:
        if texts and not _STARTS_A_QUANTITY.match(word):
            texts[-1] += f" {word}"
        else:
            texts.append(word)
    return [read_quantity(text) for text in texts]


def convert(words: Sequence[str], unit: str | None) -> Conversion:
    """One quantity; or two of a kind, compared; or two of distance, time and speed, for the third."""
    match given := _quantities(words):
        case [result]:
            is_ratio = False
        case [first, second]:
            is_ratio = first.unit.dimension is second.unit.dimension
            result = Quantity(abs(first.base - second.base), NO_UNIT) if is_ratio else third_of(first, second)
        case _:
            raise Unreadable(_("Give one quantity, or two."), _("Write it like `value 200mph 30s --to km`."))
    return Conversion(given, result.to(read_unit(unit)) if unit else result, is_ratio)


def combine(words: Sequence[str]) -> tuple[int, int]:
    """A group's Value by procedure 10.1, and by adding Measures. `10x+3` is ten members at +3."""
    members = Counter[int]()
    for word in words:
        count, times, value = word.casefold().replace("×", "x").rpartition("x")
        members[number(value, -LARGEST_VALUE, LARGEST_VALUE)] += number(count, 1, 10**9) if times else 1
    return groups.combined(members), groups.summed(members)
