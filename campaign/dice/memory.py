"""The rolls that an entry made before, so that deciding it again keeps its faces."""

from collections.abc import Callable, Collection, Sequence
from copy import copy

from campaign.dice.keyed import owner_of
from events.base import Event
from events.character import RollMade


def rolls_of(events: Sequence[Event]) -> list[RollMade]:
    return [event for event in events if type(event) is RollMade]


class Memory:
    """`revisions` are tried in turn, by key and then by order. `older` rolls are a last resort, by key."""

    def __init__(
        self,
        *revisions: Sequence[RollMade],
        older: Callable[[], Sequence[RollMade]] | None = None,
        pin: bool = False,
    ) -> None:
        self.pin = pin
        """Whether the outcomes that were played stand, whatever the totals now say."""
        self.keeps_rulings = True
        self.actors: Collection[str] | None = None
        """Set for an amendment: the rolls of someone who is no longer named pass to whoever now is."""
        self._revisions = revisions
        self._by_key: list[dict[str, RollMade]] | None = None
        self._load_older = older
        self._older: dict[str, RollMade] = {}
        self._used: set[str] = set()
        self._made: dict[tuple[str, str], int] = {}

    def fork(self) -> "Memory":
        """For an attempt that may be thrown away."""
        twin = copy(self)
        twin._used, twin._made = set(self._used), dict(self._made)
        return twin

    def recall(self, key: str, who: str, purpose: str) -> tuple[str, RollMade | None]:
        """The key under which to store this roll, and what it was before."""
        kind = who, purpose + owner_of(key)
        order = self._made.get(kind, 0)
        self._made[kind] = order + 1
        roll = self._match(key, who, purpose, order)
        if roll:
            key = roll.key
        else:
            # A moved roll may have taken this key with it, and two rolls must not share their faces.
            while key in self._used or any(key == old.key for rolls in self._revisions for old in rolls):
                key += "'"
        self._used.add(key)
        return key, roll

    def _match(self, key: str, who: str, purpose: str, order: int) -> RollMade | None:
        if self._by_key is None:
            self._by_key = [{roll.moved_to or roll.key: roll for roll in rolls} for rolls in self._revisions]
        for by_key, rolls in zip(self._by_key, self._revisions, strict=True):
            roll = by_key.get(key)
            if roll and roll.key not in self._used:
                return roll
            alike = [old for old in rolls if old.purpose == purpose and owner_of(old.key) == owner_of(key)]
            found = [old for old in alike if old.who == who][order : order + 1]
            if self.actors is not None:
                found += [old for old in alike if old.who not in self.actors and "/@" not in old.key]
            for roll in found:
                if roll.key not in self._used:
                    return roll
        if self._load_older:
            self._older = {old.moved_to or old.key: old for old in self._load_older()}
            self._load_older = None
        roll = self._older.get(key)
        return roll if roll and roll.key not in self._used else None
