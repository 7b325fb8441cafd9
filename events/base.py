"""What every event has: whom it concerns, when, why, under which rule, and whether it is secret."""

import re

from msgspec import Struct

TABLE = "table"
"""The id under which the GM's own pools, reminders and shared supplies are kept."""
MAIN = "main"
"""The group that everyone is in until the party splits, and that is the last to remain."""
ADJUSTMENT = "adjustment"
"""The rule of a figure that was added to, as by `+=`, and not written whole."""

Fact = int | str
Facts = dict[str, Fact]


def stable_name(class_name: str) -> str:
    """`DamageTaken` is stored as `damage_taken`. These names are part of the file format."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "_", class_name).lower()


class Value(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """Immutable data that is stored inside events."""


class Stamped(Value, frozen=True, kw_only=True, tag_field="type", tag=stable_name):
    time: int = 0
    cause: int | None = None
    """The index, in the same record, of the event that brought this one about."""
    rule: str = ""
    secret: bool = False
    told: tuple[str, ...] = ()
    """The seats that see it though it is secret."""


class Event(Stamped, frozen=True):
    who: str

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)
