"""A span that was given in rounds is shown in rounds."""

from campaign.calendar.durations import ROUND, short_duration, spell_duration
from campaign.calendar.lengths import Length, OpenLength
from campaign.engine.lengths import ROUND_LENGTH
from campaign.language.i18n import _, ngettext
from campaign.queries.sheet import Due
from events.values import Timer


def _rounds(count: int) -> str:
    return ngettext("{count} round", "{count} rounds", count).format(count=count)


def spell_span(timer: Timer, since: int) -> str:
    length = timer.number(ROUND_LENGTH)
    return _rounds((timer.due - since) // length) if length else spell_duration(timer.due - since)


def spell_length(length: Length) -> str:
    if not isinstance(length, OpenLength):
        return spell_duration(length)
    if length.unit == ROUND and length.amount.isdigit():
        return _rounds(int(length.amount))
    return f"({length.amount}) × {_rounds(1) if length.unit == ROUND else spell_duration(length.unit)}"


def delay_of(due: Due, now: int) -> str:
    """How long until a timer falls due."""
    left = due.due - now
    if left <= 0:
        return _("this round") if due.round_length else _("now")
    in_rounds = due.round_length and left % due.round_length == 0
    return _("in {time}").format(
        time=_rounds(left // due.round_length) if in_rounds else short_duration(left)
    )
