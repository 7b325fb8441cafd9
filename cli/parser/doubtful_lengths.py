"""Durations that are well formed, and may still not be what was meant. Each is read as it stands, with a warning."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from campaign.calendar.durations import HOUR, spell_duration, unit_seconds
from campaign.calendar.lengths import Length, parse_length
from campaign.errors import Refused
from campaign.language.i18n import _

_LIKE_DICE = re.compile(r"(?P<dice>[0-9]+d(?:4|6|8|10|12|20|100))(?P<unit>[^\W\d_]+)", re.IGNORECASE)


def doubts_about(text: str, length: Length) -> Iterator[str]:
    """`1d12h` is a usual way to write a day and a half; `2d6min` is more likely a roll."""
    found = _LIKE_DICE.fullmatch(text.strip())
    if found and isinstance(length, int) and unit_seconds(found["unit"]) < HOUR:
        told = _('“{text}” is read as {time}. For a roll, write "{dice} {unit}".')
        yield told.format(text=text, time=spell_duration(length), **found.groupdict())


def doubts_about_name(words: Sequence[str], given: Length | None) -> Iterator[str]:
    """A duration without its `--for` is part of the name, which then lasts for ever."""
    for start in range(max(1, len(words) - 2), len(words)) if given is None else ():
        ending = " ".join(words[start:])
        with suppress(Refused):
            parse_length(ending, round_length=1)
            yield _("“{text}” is read as part of the name. For a duration, put --for before it.").format(
                text=ending
            )
            return
