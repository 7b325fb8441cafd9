"""What all corrections have in common."""

from typing import Literal

from msgspec import Struct

from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.story.plans import Plan
from campaign.story.saga import Saga
from events.records import Record

Keep = tuple[int, ...] | Literal["all"]


class Correction(Struct, frozen=True, kw_only=True):
    reason: str = ""
    keep: Keep = ()
    """The entries whose rolls are pinned to the outcomes that were played."""
    line: str = ""

    def plan(self, game: Saga) -> Plan:
        raise NotImplementedError


def in_force(game: Saga, number: int) -> list[Record]:
    """An entry's parts as they now stand, in story order. Empty if it is undone."""
    return game.ledger.story.standing(number, game.head())


def parts_of(game: Saga, number: int) -> list[Record]:
    """The same, for an entry that has to be in the story."""
    entry = game.entry(number)
    if parts := in_force(game, number):
        return parts
    if entry.target is not None:
        raise Refused(
            _("Entry {entry} is a correction of entry {target}.").format(entry=number, target=entry.target),
            _("Name that entry, or withdraw the correction with `undo {entry}`.").format(entry=number),
        )
    raise Refused(
        _("Entry {entry} is no longer in the story.").format(entry=number),
        _("`why {entry}` says which entry took it out; undo that one first.").format(entry=number),
    )
