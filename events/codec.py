"""Events to and from the JSON in which they are stored."""

import operator
from collections.abc import Iterator
from functools import reduce
from typing import TypeVar

import msgspec

from events import character, clock, table
from events.base import Event
from events.faults import Damaged

T = TypeVar("T")


def _vocabulary() -> Iterator[type[Event]]:
    for module in (character, clock, table):
        for item in vars(module).values():
            if isinstance(item, type) and issubclass(item, Event) and item.__module__ == module.__name__:
                yield item


EVENT_TYPES = {str(kind.__struct_config__.tag): kind for kind in _vocabulary()}

encode = msgspec.json.Encoder().encode
_events: "msgspec.json.Decoder[list[Event]]" = msgspec.json.Decoder(
    list[reduce(operator.or_, EVENT_TYPES.values())]  # type: ignore[misc]
)


def decode(decoder: "msgspec.json.Decoder[T]", payload: str | bytes) -> T:
    try:
        return decoder.decode(payload)
    except (msgspec.DecodeError, UnicodeError, TypeError) as error:
        raise Damaged(str(error)) from error


def decode_events(joined: str) -> list[Event]:
    """Read stored payloads that are joined by commas."""
    return decode(_events, f"[{joined}]")
