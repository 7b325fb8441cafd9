"""A duration that was typed without its `--for` would become part of a name, which then lasts for ever."""

from collections.abc import Sequence

from campaign.calendar.lengths import Length, parse_length
from campaign.errors import Refused, Unreadable
from campaign.language.i18n import _


def name_without_length(words: Sequence[str], given: Length | None) -> str:
    """A name in quotes is one word, and is taken as it stands."""
    for start in range(max(1, len(words) - 2), len(words)) if given is None else ():
        ending = " ".join(words[start:])
        try:
            parse_length(ending, round_length=1)
        except Refused:
            continue
        raise Unreadable(
            _("“{text}” looks like a duration, and would be part of the name.").format(text=ending),
            _("Put --for before it, or put the whole name in quotes."),
        )
    return " ".join(words)
