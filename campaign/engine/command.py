"""A command is what the GM asks for, in a form that can be stored and decided again years later."""

import operator
from collections.abc import Iterable, Iterator
from functools import cached_property, reduce
from typing import TYPE_CHECKING, ClassVar, Generic, Self, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from campaign.engine.editions import FIRST_EDITION
from campaign.engine.plain import as_played
from campaign.engine.turn import AfterRoll, Turn
from campaign.language import names
from events.base import MAIN, stable_name
from events.codec import decode, encode, upgraded_act
from events.faults import Damaged
from events.upgrades import Retired
from projections.state import State

if TYPE_CHECKING:
    from campaign.engine.system import System


class Command(
    Struct,
    frozen=True,
    kw_only=True,
    omit_defaults=True,
    forbid_unknown_fields=True,
    tag_field="type",
    tag=stable_name,
):
    """Its class name and its field names are part of the file format."""

    formulas: tuple[tuple[str, str], ...] = ()
    """Fields that hold a number, each with the formula that gives it: `(("amount", "1d6"),)`."""

    people: ClassVar[tuple[str, ...]] = ("who",)
    """The fields that hold a WHO. They are typed as names, and stored as ids."""
    formerly: ClassVar[dict[str, Retired]] = {}
    """The retired shapes that are read as this command, by their type name."""
    from_any_group: ClassVar[bool] = False
    """It is decided in whichever group is followed, and not in the one that its entry stores."""

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)

    def bind(self, state: State) -> Self:
        """The command as it is stored."""
        typed = {field: getattr(self, field, None) for field in self.people}
        return replace(
            self, **{field: names.identify(state, who) for field, who in typed.items() if who is not None}
        )

    def played_in(self, state: State) -> str:
        """The group that its entry stores."""
        return state.following

    def spelt_out(self, system: "System", state: State) -> Self:
        """The bound command, with whole names for the beginnings that were typed: they are what is stored."""
        return self

    def named(self) -> set[str]:
        """The ids in a stored command."""
        return {part for field in self.people for part in (getattr(self, field, None) or "").split(",")}

    def parts(self, turn: Turn) -> Iterator["Command"]:
        """What is decided in its place, as if each were typed. Decide one before asking for the next."""
        yield self

    def decide(self, turn: Turn) -> None:
        raise NotImplementedError


C = TypeVar("C", bound=Command, covariant=True)


class Act(Struct, Generic[C], frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A stored command, with all else that deciding it depends on."""

    command: C
    line: str = ""
    """As it was typed. It is only ever shown."""
    secret: bool = False
    force: bool = False
    spends: tuple[AfterRoll, ...] = ()
    edition: int = FIRST_EDITION
    """Of the rules that it was typed under."""
    redecided: int = 0
    """The later edition that decided it again, if any did."""
    group: str = MAIN
    """The group that it was played in, and is decided in again, whichever is then followed."""
    told: tuple[str, ...] = ()
    """The players who are let into the secret, as their sheets spell them."""


class CommandSet:
    """One system's commands, by class name: `commands.Check(who="wolf", traits=("HA",))`."""

    def __init__(self, kinds: Iterable[type[Command]]) -> None:
        self.by_name = {kind.__name__: kind for kind in kinds}
        self.retired = {name: step for kind in self.by_name.values() for name, step in kind.formerly.items()}

    def __getattr__(self, name: str) -> type[Command]:
        try:
            return self.by_name[name]
        except KeyError:
            raise AttributeError(name) from None

    @cached_property
    def _decoder(self) -> "msgspec.json.Decoder[Act[Command]]":
        return msgspec.json.Decoder(Act[reduce(operator.or_, self.by_name.values())])  # type: ignore[misc]

    def read(self, stored: str) -> Act[Command]:
        try:
            return self.read_exactly(stored)
        except Damaged:
            act = upgraded_act(stored, self.retired)
            return decode(self._decoder, encode(as_played(act, self._decoder.type)))

    def read_exactly(self, stored: str) -> Act[Command]:
        """As this release writes it: with no retired shape, and each field of its own type."""
        return decode(self._decoder, stored)
