"""The story as a seat reads it, and points at it without learning an entry's number."""

import hmac
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from campaign.dice.typed import Question
from campaign.queries import records
from campaign.queries.log import logged
from campaign.queries.view import View
from cli.render.output import Line
from cli.web.journal import PAGE, Moment, item_of
from cli.web.seats.limits import out_of_date
from events.base import Event
from events.character import DamageTaken, Died, RollMade
from events.records import Record

_RECENT_ROLLS = 3


class StoryPart(NamedTuple):
    mark: str
    moments: list[Moment]
    secret: bool
    """It was told to this seat, and not to the table."""

    @property
    def lines(self) -> list[Line]:
        return [line for moment in self.moments for line in moment.lines]


Read = dict[str, StoryPart | None]
"""What a seat saw at each position of the story."""


@dataclass(frozen=True)
class SeatStory:
    view: View
    salt: bytes

    def _mark(self, entry: int) -> str:
        return hmac.digest(self.salt, str(entry).encode(), "sha256")[:10].hex()

    def _passage(self, record: Record, events: list[Event]) -> StoryPart:
        moments = item_of(self.view, logged(self.view, record, events)).moments
        return StoryPart(self._mark(record.number), moments, any(event.secret for event in events))

    def _seen(self) -> Iterator[tuple[Record, list[Event]]]:
        for record in records.latest_first(self.view):
            if events := self.view.events(record):
                yield record, events

    def latest(self, page: int = 1, read: Read | None = None) -> tuple[list[StoryPart], bool]:
        """Latest first, and whether there is an older page. `read` spares reading again, and is kept up to date."""
        known, found, met = read or {}, [], {}
        for record in records.latest_first(self.view):
            if record.position in known:
                passage = known[record.position]
            else:
                passage = self._passage(record, events) if (events := self.view.events(record)) else None
            met[record.position] = passage
            if passage and passage.moments:
                found.append(passage)
            if len(found) > page * PAGE:
                break
        if read is not None:
            read.clear()
            read.update(met)
        return found[(page - 1) * PAGE : page * PAGE], len(found) > page * PAGE

    def rolls_of(self, who: str) -> list[StoryPart]:
        """The recent entries on which a character might spend a point, with their own lines alone."""
        found = (each for each in islice(self._seen(), PAGE) if _befell(who, each[1]))
        return [self._passage(record, _own(who, events)) for record, events in islice(found, _RECENT_ROLLS)]

    def roll_before(self, question: Question) -> list[Line]:
        """How the character's last roll against the same danger went, if it was just made."""
        for record, events in islice(self._seen(), _RECENT_ROLLS):
            for event in reversed(_own(question.who, events)):
                if isinstance(event, RollMade) and event.purpose == question.purpose:
                    return self._passage(record, [event]).lines
        return []

    def _parts(self, entry: int) -> list[tuple[Record, list[Event]]]:
        parts = ((record, self.view.events(record)) for record in records.parts_of(self.view, entry))
        return [(record, events) for record, events in parts if events]

    def seen_of(self, entry: int) -> list[Event]:
        return [event for _record, seen in self._parts(entry) for event in seen]

    def told(self, entry: int) -> list[Line]:
        """What the seat sees of an entry."""
        return [line for part in self._parts(entry) for line in self._passage(*part).lines]

    def entry(self, mark: str, *, rolled_by: str = "") -> int:
        """The one that a mark points at, if the seat still sees it."""
        number = next((each for each in range(self.view.as_of, 0, -1) if self._mark(each) == mark), 0)
        events = self.seen_of(number)
        if not events or (rolled_by and not _befell(rolled_by, events)):
            raise out_of_date()
        return number


def _own(who: str, events: list[Event]) -> list[Event]:
    return [event for event in events if event.who == who]


def _befell(who: str, events: list[Event]) -> bool:
    return any(isinstance(event, RollMade | DamageTaken | Died) and event.who == who for event in events)
