"""Events and commands to and from the JSON in which they are stored."""

import operator
from collections.abc import Iterator, Mapping
from functools import reduce
from typing import TypeVar

import msgspec

from events import character, clock, groups, homebrew, table
from events.base import Event
from events.faults import Damaged
from events.upgrades import RETIRED_EVENTS, Fields, Retired, upgrade

T = TypeVar("T")


def _vocabulary() -> Iterator[type[Event]]:
    for module in (character, clock, table, homebrew, groups):
        for item in vars(module).values():
            if isinstance(item, type) and issubclass(item, Event) and item.__module__ == module.__name__:
                yield item


EVENT_TYPES = {str(kind.__struct_config__.tag): kind for kind in _vocabulary()}

encode = msgspec.json.Encoder().encode
_events: "msgspec.json.Decoder[list[Event]]" = msgspec.json.Decoder(
    list[reduce(operator.or_, EVENT_TYPES.values())]  # type: ignore[misc]
)
_plain_events = msgspec.json.Decoder(list[Fields])
_plain_act = msgspec.json.Decoder(Fields)


class Label(msgspec.Struct, gc=False):
    """What an event is looked up by, as it was stored."""

    type: str
    who: str


_labels = msgspec.json.Decoder(list[Label])


def decode(decoder: "msgspec.json.Decoder[T]", payload: str | bytes) -> T:
    try:
        return decoder.decode(payload)
    except (msgspec.DecodeError, UnicodeError, TypeError, RecursionError) as error:
        raise Damaged(str(error)) from error


def decode_events(joined: str | bytes) -> list[Event]:
    """Read stored payloads that are joined by commas. Only a retired shape costs a second reading."""
    listed = b"[%b]" % joined if isinstance(joined, bytes) else f"[{joined}]"
    try:
        return decode(_events, listed)
    except Damaged:
        stored = decode(_plain_events, listed)
        return decode(_events, encode([upgrade(event, RETIRED_EVENTS) for event in stored]))


def decode_labels(joined: str) -> list[Label]:
    return decode(_labels, f"[{joined}]")


def upgraded_act(payload: str, retired: Mapping[str, Retired]) -> Fields:
    """A record's act as plain JSON, with its command in today's shape."""
    act = decode(_plain_act, payload)
    command = act.get("command")
    return {**act, "command": upgrade(command, retired)} if isinstance(command, dict) else act
