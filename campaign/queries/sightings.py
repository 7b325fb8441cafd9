"""What the players saw of each record. It depends on what they knew just before, so the story is read forwards."""

from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING

from campaign.story import history
from events.base import Event
from events.codec import decode_events
from events.records import Record
from projections.onlooker import Onlooker
from projections.scene import Senses
from projections.state import State

if TYPE_CHECKING:
    from events.ledger.store import Ledger

_NEAR = 12
"""So many records ahead are quicker to read than a snapshot is to look for."""


class Sightings:
    """Asked in any order, it reads each stretch between two snapshots about once."""

    def __init__(self, ledger: "Ledger", as_of: int, latest: State, seat: str, senses: Senses) -> None:
        self._ledger, self._as_of, self._latest, self._seat, self._senses = (
            ledger,
            as_of,
            latest,
            seat,
            senses,
        )
        self._seen: dict[str, list[Event]] = {}
        self._onlooker: Onlooker | None = None
        self._reached = ""
        self._ahead: Iterator[Record] = iter(())

    def of(self, record: Record) -> list[Event]:
        """Nothing, of a record that is not in force."""
        if record.position not in self._seen:
            self._read_up_to(record.position)
        return self._seen.get(record.position, []) if record.act else []

    def _read_up_to(self, position: str) -> None:
        if self._onlooker and self._reached < position:
            self._read(self._onlooker, position, _NEAR)
            if self._reached >= position:
                return
        state, after = history.snapshot_before(self._ledger, self._as_of, position)
        if not (self._onlooker and after <= self._reached < position):
            self._onlooker = Onlooker(state, self._latest, self._seat, self._senses)
            self._reached, self._ahead = after, self._ledger.story.forwards(self._as_of, after)
        self._read(self._onlooker, position)

    def _read(self, onlooker: Onlooker, last: str, most: int | None = None) -> None:
        for record in islice(self._ahead, most):
            self._seen[record.position] = onlooker.read(decode_events(record.events))
            self._reached = record.position
            if record.position >= last:
                return
