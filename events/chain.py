"""The SHA-256 chain over the ledger, and the seal that players note down."""

from base64 import b32encode
from collections.abc import Iterable, Iterator
from hashlib import sha256

from events.records import Written

SEAL_BYTES = 10


def _digest(previous: bytes, fields: Iterable[str]) -> bytes:
    digest = sha256(previous)
    for field in fields:
        data = field.encode()
        digest.update(len(data).to_bytes(8, "big"))
        digest.update(data)
    return digest.digest()


def genesis(header: str) -> bytes:
    """The header holds the seed and the system, so every later link depends on them."""
    return _digest(b"", [header])


def _fields(entry: Written) -> Iterator[str]:
    yield str(entry.number)
    yield entry.payload
    for record, events in entry.records:
        place = (record.number, record.revision, record.part, record.position, record.start, record.end)
        yield " ".join(map(str, (*place, int(record.direct), len(events))))
        yield record.act
        yield from events


def link(previous: bytes, entry: Written) -> bytes:
    return _digest(previous, _fields(entry))


def seal(head: bytes) -> str:
    """80 bits of a link, in four groups of base 32, which has no 0, 1 or 8 to confuse with a letter."""
    text = b32encode(head[:SEAL_BYTES]).decode()
    return "-".join(text[start : start + 4] for start in range(0, len(text), 4))
