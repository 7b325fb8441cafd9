"""Which records a search need not read. Putting a long story in words takes ten times as long as fetching it."""

import re
from collections.abc import Callable

from campaign.language.words import normalise
from campaign.queries.view import View
from events.base import Event
from events.codec import decode_events
from events.records import Record
from projections.provenance import texts

_LETTERS = re.compile(r"[^\W\d_]+")
_PLURAL = re.compile(r"(?<=ss)es?$|[sx]$")
_DIGITS = b"0123456789-"


class Sieve:
    """Records that differ only by their numbers are told in the same words, so one of each kind is worded.

    Numbers do choose plurals, names, and the words for times. Plurals are cut off, names are looked up, and
    `anywhere` holds the rest: a word that is in it sifts nothing.
    """

    def __init__(self, view: View, text: str, worded: Callable[[list[Event]], str], anywhere: str) -> None:
        anywhere = normalise(anywhere)
        words = (word for typed in text.split() for word in _LETTERS.findall(normalise(typed)))
        self._stems = frozenset(stem for word in words if (stem := _PLURAL.sub("", word)) not in anywhere)
        self._view, self._worded = view, worded
        heroes = view.latest.characters.values()
        self._named = {hero.id: found for hero in heroes if (found := self._found_in(hero.name))}
        self._by_act: dict[bytes, frozenset[str]] = {}
        self._by_events: dict[bytes, frozenset[str]] = {}

    def _found_in(self, text: str) -> frozenset[str]:
        text = normalise(text)
        return frozenset(stem for stem in self._stems if stem in text)

    def keeps(self, record: Record) -> bool:
        """False only if one of the words is neither in this record, which is in force, nor said of it."""
        if not self._stems:
            return True
        act, kind = (
            record.act.encode().translate(None, _DIGITS),
            record.events.encode().translate(None, _DIGITS),
        )
        if (typed := self._by_act.get(act)) is None:
            read = self._view.system.command_set.read(record.act)
            typed = self._by_act[act] = self._found_in(
                "\n".join((read.line or read.command.type, *read.told))
            )
        if (told := self._by_events.get(kind)) is None:
            events = decode_events(record.events)
            stored = (word for event in events for word in texts(event))
            told = self._by_events[kind] = self._found_in("\n".join((self._worded(events), *stored)))
        missing = self._stems - typed - told
        for who, found in self._named.items():
            if who in record.events:
                missing -= found
        return not missing
