"""The state of a campaign at one point of its story. Only the fold changes it."""

from collections.abc import Iterator

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from events.base import MAIN, TABLE, Facts
from events.groups import Meeting
from events.values import Fighter, Health, Role, Step, Stock, Timer, Wound

SCHEMA = 6
"""Raise it when these classes or the fold change: older snapshots are then ignored."""

MODEL: Role = "model"
STASH: Role = "stash"

EVERYONE = ""
"""In place of a seat: what all the players know."""

HALF_RATIONS, BOTH = "half_rations", "both"
"""A value of the sheet: `water`, `food` or `BOTH`."""


class Gauge(Struct, gc=False):
    value: int = 0
    max: int | None = None


class Condition(Struct, frozen=True, omit_defaults=True, gc=False):
    level: int = 0
    secret: bool = False


class Character(Struct, omit_defaults=True):
    id: str
    name: str
    npc: bool = False
    secret: bool = False
    retired: bool = False
    health: Health = "healthy"
    gauges: dict[str, Gauge] = {}
    skills: dict[str, int] = {}
    attributes: dict[str, int] = {}
    values: Facts = {}
    memos: Facts = {}
    marks: list[str] = []
    conditions: dict[str, Condition] = {}
    wounds: dict[str, Wound] = {}
    timers: dict[str, Timer] = {}
    stocks: dict[str, Stock] = {}
    agenda: list[Step] = []
    homebrew: dict[str, str] = {}
    """The rules of this sheet alone, as they are stored. The table's are those of its file."""
    added_at: int = 0
    hurt_at: int | None = None
    died_at: int | None = None
    died_of: str = ""
    group: str = MAIN
    """Whose clock they are on. The sheet's `group=` is only a label."""
    known: dict[str, "Known"] = {}
    """What the players know of the sheet, once a secret has touched it: `EVERYONE`, and each seat that knows more."""
    role: Role = ""

    @property
    def is_person(self) -> bool:
        return not self.role and self.id != TABLE

    @property
    def is_model(self) -> bool:
        return self.role == MODEL

    @property
    def is_stash(self) -> bool:
        return self.role == STASH

    @property
    def alive(self) -> bool:
        return self.health != "dead"

    @property
    def away(self) -> bool:
        return "away" in self.values

    @property
    def present(self) -> bool:
        """Alive and on stage."""
        return self.health != "dead" and not self.retired and not self.role and "away" not in self.values

    @property
    def activity(self) -> str:
        return str(self.values.get("activity", "active"))

    def takes_half(self, need: str) -> bool:
        return self.values.get(HALF_RATIONS) in (need, BOTH)

    def points(self, gauge: str) -> int:
        found = self.gauges.get(gauge)
        return found.value if found else 0

    def maximum(self, gauge: str) -> int:
        found = self.gauges.get(gauge)
        return found.max or 0 if found else 0

    def number(self, name: str, default: int = 0) -> int:
        return int(self.values.get(name, default))

    def text(self, name: str, default: str = "") -> str:
        return str(self.values.get(name, default))

    def memo(self, name: str, default: int = 0) -> int:
        return int(self.memos.get(name, default))

    def knowledge_of(self, seat: str) -> "Known | None":
        return self.known.get(seat) or self.known.get(EVERYONE)

    def known_to(self, seat: str = EVERYONE) -> "Character":
        """The sheet as those players last saw it. It is only for reading."""
        known = self.knowledge_of(seat)
        return self if known is None else known.sheet

    def is_secret_value(self, name: str) -> bool:
        """Whether the players have yet to learn of its latest change. A rule asks so as to keep the secret."""
        return self.known_to().values.get(name) != self.values.get(name)

    def is_secret_attribute(self, name: str) -> bool:
        return self.known_to().attributes.get(name) != self.attributes.get(name)

    def is_secret_skill(self, name: str) -> bool:
        return self.known_to().skills.get(name) != self.skills.get(name)

    def is_secret_mark(self, name: str) -> bool:
        return name in self.marks and name not in self.known_to().marks

    def is_secret_stock(self, name: str) -> bool:
        return name in self.stocks and name not in self.known_to().stocks

    def is_secret_gauge(self, name: str) -> bool:
        return self.known_to().gauges.get(name) != self.gauges.get(name)

    def copy(self) -> "Character":
        return msgspec.msgpack.decode(_encode(self), type=Character)

    def family(self, prefix: str) -> Facts:
        """The values named `prefix:…`, such as weapons, in the order they were given."""
        start = f"{prefix}:"
        return {name[len(start) :]: value for name, value in self.values.items() if name.startswith(start)}


class Known(Struct, omit_defaults=True):
    """What some of the players know of one sheet."""

    sheet: Character
    owed: list[str] = []
    """The parts to which secret rolls have added, and which they will see when the session ends."""
    settings: Facts = {}
    calendar: str = ""
    """These two go with the table's sheet."""

    def copy(self) -> "Known":
        return Known(self.sheet.copy(), list(self.owed), dict(self.settings), self.calendar)


class Fight(Struct):
    # Defaults are omitted by identity, so a `current` that was read from the ledger would pack differently.
    fighters: tuple[Fighter, ...]
    round: int = 1
    current: str = TABLE
    secret: bool = False
    told: tuple[str, ...] = ()
    unseen: dict[str, tuple[str, ...]] = {}
    """Those who joined in secret, each with the seats that were told."""
    turns_seen: dict[str, tuple[int, str]] = {}
    """Since a turn passed in secret: the last round and turn that each seat saw."""

    def shows(self, who: str, seat: str) -> bool:
        return (not self.secret or seat in self.told) and seat in self.unseen.get(who, (seat,))


class Lingering(Struct, frozen=True):
    """A fight that was ended in secret, as it then stood. It goes on for all but those who were told."""

    fight: Fight
    told: tuple[str, ...] = ()


class Session(Struct, frozen=True):
    number: int
    open: bool
    title: str


class Halt(Struct, frozen=True):
    at: int
    remaining: int
    until_done: bool = False
    secret: bool = False
    by: str = ""
    meeting: Meeting | None = None


class Waiting(Struct, omit_defaults=True):
    """What a group holds while the table follows another. Its characters stay among the others."""

    time: int
    stocks: dict[str, Stock] = {}
    timers: dict[str, Timer] = {}
    fight: Fight | None = None
    halt: Halt | None = None
    played: bool = False
    """It has been followed in this session."""
    secret_news: bool = False
    """The rules were changed in secret since it was left."""


class State(Struct, omit_defaults=True):
    """The time, the fight, the halt, and the table's stocks and timers are those of the followed group."""

    time: int = 0
    characters: dict[str, Character] = msgspec.field(default_factory=lambda: {TABLE: Character(TABLE, TABLE)})
    """By id, in the order they were added, after the table itself."""
    settings: Facts = {}
    calendar: str = ""
    session: int = 0
    in_session: bool = False
    session_title: str = ""
    fight: Fight | None = None
    halt: Halt | None = None
    disputes: dict[int, list[str]] = {}
    """The open ones: the objections to each entry."""
    settled: list[int] = []
    following: str = MAIN
    waiting: dict[str, Waiting] = {}
    group_names: list[str] = []
    """Every group that was ever split off."""
    sessions_seen: dict[str, Session] = {}
    """Once a session has begun or ended in secret: where `EVERYONE`, and each seat that was told, think they are."""
    unfinished: dict[str, Lingering] = {}
    """By group."""

    @property
    def table(self) -> Character:
        return self.characters[TABLE]

    def cast(self) -> Iterator[Character]:
        """Those of the followed group who are not retired, dead or alive."""
        return (
            (hero for hero in self.everyone() if hero.group == self.following)
            if self.waiting
            else self.everyone()
        )

    def everyone(self) -> Iterator[Character]:
        """The same, of every group."""
        return (h for h in self.characters.values() if not (h.retired or h.role) and h.id != TABLE)

    def stashes(self) -> list[Character]:
        """Of every group."""
        return [each for each in self.characters.values() if each.role == STASH and not each.retired]

    def models(self) -> list[Character]:
        return [each for each in self.characters.values() if each.role == MODEL and not each.retired]

    def waits(self, hero: Character) -> bool:
        return hero.group != self.following and hero.id != TABLE and hero.role != MODEL

    def clocks(self) -> dict[str, int]:
        """Each group's time, in the order that they were first split off."""
        times = {self.following: self.time} | {name: group.time for name, group in self.waiting.items()}
        return {name: times[name] for name in (MAIN, *self.group_names, *sorted(times)) if name in times}

    @property
    def furthest(self) -> int:
        """The time of the group that is ahead. Unlike `time`, it never goes back."""
        return max(self.clocks().values()) if self.waiting else self.time

    def shared_timers(self) -> dict[str, Timer]:
        return {key: timer for key, timer in self.table.timers.items() if timer.shared}

    def as_waiting(self, time: int) -> Waiting:
        """What the followed group holds."""
        timers = {key: timer for key, timer in self.table.timers.items() if not timer.shared}
        return Waiting(time, self.table.stocks, timers, self.fight, self.halt, played=True)

    def seen_from(self, group: str) -> "State":
        """As if that group were followed. It shares its parts with this state, and is only for reading."""
        if group not in self.waiting:
            return self
        waiting = {**self.waiting, self.following: self.as_waiting(self.time)}
        own = waiting.pop(group)
        table = replace(self.table, stocks=own.stocks, timers=self.shared_timers() | own.timers)
        return replace(
            self,
            time=own.time,
            characters={**self.characters, TABLE: table},
            fight=own.fight,
            halt=own.halt,
            following=group,
            waiting=waiting,
        )

    def around(self, hero: Character) -> "State":
        """Seen from this character's group, so that their sheet is read by their own clock."""
        return self.seen_from(hero.group) if self.waits(hero) else self

    def party(self) -> list[Character]:
        return [hero for hero in self.cast() if hero.present and not hero.npc]

    def is_secret_setting(self, name: str) -> bool:
        known = self.table.knowledge_of(EVERYONE)
        return known is not None and known.settings.get(name) != self.settings.get(name)

    def ever_disputed(self, entry: int) -> bool:
        return entry in self.disputes or entry in self.settled

    def pack(self) -> bytes:
        return _encode(self)

    def copy(self) -> "State":
        return unpack(_encode(self))

    def same_as(self, other: "State") -> bool:
        """Equal, down to the order of characters and weapons, which `==` ignores and the rules do not."""
        return self == other and _encode(self) == _encode(other)


_encode = msgspec.msgpack.Encoder().encode
unpack = msgspec.msgpack.Decoder(State).decode
