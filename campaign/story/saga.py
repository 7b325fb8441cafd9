"""What a correction may see of an open campaign."""

from typing import TYPE_CHECKING, Protocol

from campaign.dice.keyed import KeyedFaces
from campaign.engine.command import CommandSet
from campaign.engine.deciding import Request
from campaign.engine.system import System
from events.records import Entry, EntryKind
from projections.state import State

if TYPE_CHECKING:
    from events.ledger.store import Ledger


class Saga(Protocol):
    """It reads and decides. Only `Campaign` writes."""

    ledger: "Ledger"
    faces: KeyedFaces

    @property
    def system(self) -> System: ...

    @property
    def commands(self) -> CommandSet: ...

    def head(self) -> int: ...

    def state(self) -> State: ...

    def entry(self, number: int) -> Entry: ...

    def new_entry(self, kind: EntryKind, reason: str, target: int | None = None, line: str = "") -> Entry: ...

    def check_mentions(self, request: Request) -> None: ...
