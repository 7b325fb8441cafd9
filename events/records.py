"""The units of the ledger: a header, entries, and the records that entries put in the story."""

from datetime import datetime
from typing import Literal, NamedTuple

import msgspec
from msgspec import Struct

from events.base import Value
from events.codec import decode

FORMAT = 2
APPLICATION_ID = 0x43414D50  # "CAMP"

EntryKind = Literal["command", "insert", "amend", "spend", "undo", "redo"]


class Header(Value, frozen=True):
    name: str
    system: str
    seed: str
    created: str
    written: str = ""
    """The whole game, where it is a file."""


class Entry(Value, frozen=True):
    """One thing that the GM did, in real time."""

    author: str
    recorded_at: str
    kind: EntryKind = "command"
    target: int | None = None
    """The entry that a correction amends or withdraws."""
    reason: str = ""
    line: str = ""
    """What a correction was typed as. A command's own line is in its record."""
    in_turn: bool = False
    """An undo of the latest thing done, which brought no entry back: none stands between it and its target."""

    def __post_init__(self) -> None:
        datetime.fromisoformat(self.recorded_at)  # in a payload, a damaged date is then a damaged entry


class Record(Struct, frozen=True, gc=False, array_like=True):
    """One revision of one place in the story. At each position, the latest record is the one in force."""

    number: int
    revision: int
    part: int
    position: str
    start: int
    end: int
    direct: bool
    """True if `recorded_by` asked for this record; False if it follows from what was asked."""
    recorded_by: int
    act: str
    """The stored command, as JSON. Empty when the record takes its position out of the story."""
    events: str
    """The payloads of its events, joined by commas."""


class Written(Struct, frozen=True):
    """An entry with all that it recorded, exactly as stored and hashed."""

    number: int
    payload: str
    records: tuple[tuple[Record, tuple[str, ...]], ...]
    """Each record, with the payload of each of its events."""
    hash: bytes = b""


class Snapshot(NamedTuple):
    position: str
    key: str
    time: int
    written_by: int
    state: bytes


_header = msgspec.json.Decoder(Header)
_entry = msgspec.json.Decoder(Entry)


def decode_header(payload: str) -> Header:
    return decode(_header, payload)


def decode_entry(payload: str) -> Entry:
    return decode(_entry, payload)
