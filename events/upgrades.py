"""Shapes that were once stored, and how to read them today. What is stored is never rewritten.

A shape that changes takes a new type name, so a payload says by itself which shape it has.
"""

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

Fields = dict[str, object]
"""A stored event or command, as plain JSON."""


class Retired(NamedTuple):
    becomes: str
    """The type name that took its place. That one may have been retired in its turn."""
    convert: Callable[[Fields], Fields]


RETIRED_EVENTS: dict[str, Retired] = {}
"""By type name. None has been retired."""


def upgrade(stored: Fields, retired: Mapping[str, Retired]) -> Fields:
    while step := retired.get(str(stored.get("type"))):
        stored = {**step.convert(stored), "type": step.becomes}
    return stored


def stored_names(types: Collection[str]) -> list[str]:
    """These event types, and the retired ones that are read as one of them."""
    former = [name for name, step in RETIRED_EVENTS.items() if step.becomes in types]
    return [*types, *stored_names(former)] if former else list(types)
