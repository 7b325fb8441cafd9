"""The state at any point of the story: the nearest snapshot, and a fold of what follows it."""

import zlib
from contextlib import suppress
from typing import TYPE_CHECKING

import msgspec

from campaign.version import __version__
from events.codec import decode_events
from events.positions import END
from events.records import Snapshot
from projections.fold import fold
from projections.state import SCHEMA, State, unpack

if TYPE_CHECKING:
    from events.ledger.store import Ledger

KEY = f"{__version__}/{SCHEMA}"
_FEWEST_EVENTS_BETWEEN = 400
_MOST_BYTES_AN_EVENT = 20


class Cursor:
    """A state, and how far it is from the last snapshot."""

    def __init__(self, state: State, snapshot_size: int = 0) -> None:
        self.state = state
        self.unsaved = 0
        self._snapshot_size = snapshot_size

    @property
    def _interval(self) -> int:
        return max(_FEWEST_EVENTS_BETWEEN, self._snapshot_size // _MOST_BYTES_AN_EVENT)

    @property
    def far_behind(self) -> bool:
        """The snapshots are missing, as after an upgrade or an import."""
        return self.unsaved > 4 * self._interval

    def moved(self, position: str, events: int, written_by: int) -> Snapshot | None:
        """Note that the state now covers `position`. Gives a snapshot when one is worth its space."""
        self.unsaved += events + 1
        if self.unsaved < self._interval:
            return None
        packed = zlib.compress(self.state.pack())
        self.unsaved, self._snapshot_size = 0, len(packed)
        return Snapshot(position, KEY, self.state.furthest, written_by, packed)


def open_snapshot(snapshot: Snapshot) -> State | None:
    """None if it is unreadable: it is only a cache."""
    with suppress(zlib.error, msgspec.DecodeError, UnicodeError, TypeError):
        return unpack(zlib.decompress(snapshot.state))
    return None


def _start(ledger: "Ledger", as_of: int, before: str, until: int | None) -> tuple[Cursor, str]:
    while snapshot := ledger.snapshots.latest(KEY, as_of, before, until):
        if state := open_snapshot(snapshot):
            return Cursor(state, len(snapshot.state)), snapshot.position
        before = snapshot.position
    return Cursor(State()), ""


def snapshot_before(ledger: "Ledger", as_of: int, position: str) -> tuple[State, str]:
    """A state, not far back, and the last position that it covers."""
    cursor, after = _start(ledger, as_of, position, None)
    return cursor.state, after


def fold_all(ledger: "Ledger", as_of: int) -> State:
    """The state with no help from a snapshot."""
    state = State()
    for _position, _count, events in ledger.story.events(as_of):
        fold(state, events)
    return state


def present(ledger: "Ledger", as_of: int, *, caching: bool = False) -> Cursor:
    """The end of the story. With `caching`, inside a write, it leaves snapshots along a long way."""
    cursor, after = _start(ledger, as_of, END, None)
    for position, count, events in ledger.story.events(as_of, after):
        fold(cursor.state, events)
        if not caching:
            cursor.unsaved += len(events) + count
        elif snapshot := cursor.moved(position, len(events) + count - 1, as_of):
            ledger.snapshots.discard_other_keys(KEY)
            ledger.snapshots.save(snapshot)
    return cursor


def before_position(ledger: "Ledger", as_of: int, position: str) -> Cursor:
    cursor, after = _start(ledger, as_of, position, None)
    for record in ledger.story.forwards(as_of, after):
        if record.position >= position:
            break
        events = decode_events(record.events)
        fold(cursor.state, events)
        cursor.unsaved += len(events) + 1
    return cursor


def before_time(ledger: "Ledger", as_of: int, time: int, last: str = END) -> tuple[State, str]:
    """A state, not far back, in which no group has gone past `time`; and its position, which is not past `last`."""
    cursor, after = _start(ledger, as_of, last + "0", time)
    return cursor.state, after
