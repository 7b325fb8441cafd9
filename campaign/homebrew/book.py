"""The shape of a table's rules. Campaign files store it: never rename a field or change a default."""

from collections.abc import Iterator
from functools import lru_cache
from typing import ClassVar, Literal, TypeVar

import msgspec
from msgspec import Struct

from campaign.calendar.lengths import Length
from campaign.engine.command import Act, Command
from campaign.engine.rules import Rule
from campaign.engine.system import System
from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.language.words import LARGEST_NUMBER
from events.codec import encode
from events.homebrew import HOMEBREW

SELF, TARGET, ANYONE = "self", "target", "anyone"
GROUP = "group"
"""As the `who` of a trigger: once, and not for each character."""
ALL = "all"
ADVANTAGE, DISADVANTAGE = "advantage", "disadvantage"

Occasion = str | int
"""A word of `occasions`, or an interval in seconds."""
Pairs = tuple[tuple[str, str], ...]


class Stored(Struct, frozen=True, kw_only=True, omit_defaults=True, cache_hash=True):
    def stored(self) -> str:
        return encode(self).decode()


class Line(Stored, frozen=True):
    text: str
    """As it was written. It is only ever printed."""
    act: str
    """The typed command, whose WHOs are still names."""
    public: bool = False

    @classmethod
    def of(cls, command: Command, text: str = "", *, secret: bool = False, public: bool = False) -> "Line":
        return cls(text or command.type, encode(Act(command, secret=secret)).decode(), public)

    def read(self, system: System) -> Act[Command]:
        return _read_act(system, self.act)


class Body(Stored, frozen=True):
    """What a rule does, in the order of these fields."""

    roll: str = ""
    condition: str = ""
    """The formula after `if`."""
    otherwise: tuple[Line, ...] = ()
    do: tuple[Line, ...] = ()
    test: Line | None = None
    tested: Literal["self", "target"] = "self"
    success: tuple[Line, ...] = ()
    failure: tuple[Line, ...] = ()
    secret: bool = False
    halt: bool = False

    def lines(self) -> tuple[Line, ...]:
        return (*self.otherwise, *self.do, *filter(None, [self.test]), *self.success, *self.failure)


class Named(Stored, frozen=True):
    kind: ClassVar[str]
    name: str
    text: str = ""
    """What `rules` and `why` say of it."""

    @property
    def rule(self) -> Rule:
        return _rule(self.kind, self.name, self.text)

    def bodies(self) -> tuple[Body, ...]:
        return ()


class Counter(Named, frozen=True):
    kind: ClassVar[str] = "counter"
    maximum: str = ""
    start: str = ""
    """For those of `who`. By default it is the maximum, or 0."""
    who: str = ""
    refill: tuple[tuple[Occasion, str], ...] = ()
    secret: bool = False


class Condition(Named, frozen=True):
    kind: ClassVar[str] = "condition"
    bonus: Pairs = ()
    """For `ALL` or the stored name of a trait: a formula, `ADVANTAGE` or `DISADVANTAGE`."""
    adds: Pairs = ()
    lasts: Length | None = None
    then: Body | None = None
    every: Length | None = None
    body: Body | None = None
    secret: bool = False

    def bodies(self) -> tuple[Body, ...]:
        return tuple(filter(None, (self.body, self.then)))


class Action(Named, frozen=True):
    kind: ClassVar[str] = "action"
    cost: Pairs = ()
    who: str = ""
    body: Body = Body()
    aimed: bool = False
    """In the players' copy, which may have lost the lines that name its target."""

    def bodies(self) -> tuple[Body, ...]:
        return (self.body,)


class Row(Stored, frozen=True):
    low: int
    high: int
    text: str = ""
    body: Body = Body()

    @property
    def results(self) -> str:
        if self.high == LARGEST_NUMBER:
            return f"{self.low}+"
        return str(self.low) if self.low == self.high else f"{self.low}-{self.high}"


class Table(Named, frozen=True):
    kind: ClassVar[str] = "table"
    roll: str = "1"
    rows: tuple[Row, ...] = ()
    """In order, with no gap. A result beyond either end is that end's."""
    secret: bool = False

    def bodies(self) -> tuple[Body, ...]:
        return tuple(row.body for row in self.rows)


class Trigger(Named, frozen=True):
    kind: ClassVar[str] = "trigger"
    on: Occasion = "morning"
    who: str = GROUP
    body: Body = Body()
    since: int = 0
    """The game time from which its interval counts."""
    hour: int | None = None
    """For one that comes daily at a time of day: the seconds from midnight."""

    def bodies(self) -> tuple[Body, ...]:
        return (self.body,)


class Book(Stored, frozen=True):
    counters: tuple[Counter, ...] = ()
    conditions: tuple[Condition, ...] = ()
    actions: tuple[Action, ...] = ()
    tables: tuple[Table, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    source: str = ""
    """The file, with its comments. It is only ever printed."""

    def __iter__(self) -> Iterator[Named]:
        return iter((*self.counters, *self.conditions, *self.actions, *self.tables, *self.triggers))


S = TypeVar("S", bound=Stored)


def from_stored(kind: type[S], text: str) -> S:
    found = _decode(kind, text)
    assert isinstance(found, kind)
    return found


@lru_cache(maxsize=512)
def _decode(kind: type[Stored], text: str) -> Stored:
    try:
        return msgspec.json.decode(text or "{}", type=kind)
    except msgspec.DecodeError:
        raise Refused(
            _("The campaign's homebrew cannot be read."), _("Upgrade the program, or restore a backup.")
        ) from None


@lru_cache(maxsize=8192)
def _read_act(system: System, act: str) -> Act[Command]:
    return system.command_set.read(act)


@lru_cache(maxsize=4096)
def _rule(kind: str, name: str, text: str) -> Rule:
    return Rule(f"{HOMEBREW}.{kind}.{name}", "", text, "homebrew")


def name_in(rule: str) -> str:
    """The name that the table gave to a rule, from the rule's id."""
    return rule.split(".", 2)[-1]
