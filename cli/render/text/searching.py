"""A search of the log, in the words that it is shown in."""

import re
from collections.abc import Iterator
from functools import cached_property

import msgspec

from campaign.calendar.durations import DAY, HOUR, MINUTE, spell_duration
from campaign.language.words import normalise
from campaign.queries.log import Logged
from campaign.queries.sieve import Sieve
from campaign.queries.view import View
from cli.render.output import plain
from cli.render.text.log import tags
from cli.render.text.story import dated
from cli.render.text.voice import Voice, days
from events.base import Event
from events.records import Record

_GAP = "\0"
_LENGTHS = (0, 1, MINUTE, HOUR, DAY, 7 * DAY, 30 * DAY, 365 * DAY)


def _pattern(term: str) -> re.Pattern[str]:
    """A word may be part of a longer one. A number may not: 9 is neither 19 nor 09:00."""
    return re.compile(r"(?<!\d)" * term[0].isdigit() + re.escape(term) + r"(?!\d)" * term[-1].isdigit())


def _apart(text: str) -> str:
    """Normalised, with its words kept apart."""
    return normalise(_GAP.join(text.split()))


class Search:
    """An entry is found if each of the words is somewhere in it, even in the lines that a long one leaves out."""

    def __init__(self, view: View, text: str) -> None:
        self._view, self._voice, self._text = view, Voice.of(view), text
        self._terms = [_pattern(term) for term in _apart(text).split(_GAP) if term]

    def finds(self, line: Logged) -> bool:
        brief, told = self._voice.calendar.brief, dated(self._voice, line.events)
        dates = map(brief, {line.time, *(time for time, _said in told)})
        parts = (
            str(line.entry or ""),
            line.command,
            tags(line),
            *dates,
            *(plain(said) for _time, said in told),
        )
        shown = _apart("\n".join(parts))
        return all(term.search(shown) for term in self._terms)

    def may_find(self, record: Record) -> bool:
        return self._sieve.keeps(record)

    @cached_property
    def _sieve(self) -> Sieve:
        return Sieve(self._view, self._text, self._worded, " ".join(self._chosen_by_numbers()))

    def _worded(self, events: list[Event]) -> str:
        return "\n".join(plain(said) for _time, said in dated(self._voice, events))

    def _chosen_by_numbers(self) -> Iterator[str]:
        """The words of dates, of lengths of time, and of an entry's tags."""
        calendar, latest = self._voice.calendar, self._view.latest
        yield msgspec.json.encode(latest.calendar).decode()
        yield from (calendar.show(day * DAY) + calendar.brief(day * DAY) for day in range(367))
        yield from (spell_duration(length * count) for length in _LENGTHS for count in (1, 2))
        yield days(DAY)
        yield from latest.group_names
        yield tags(Logged(0, 0, [], part=2, standing="replaced", moved_from=1, secret=True, told=("",)))
        yield tags(Logged(1, 1, [], standing="undone", moved_from=0, secret=True))
