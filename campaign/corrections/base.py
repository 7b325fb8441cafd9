"""What all corrections have in common."""

from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from campaign.errors import Refused
from campaign.i18n import _
from campaign.plans import Plan
from events.records import Record

if TYPE_CHECKING:
    from campaign.game import Campaign

Keep = tuple[int, ...] | Literal["all"]


class Correction(Struct, frozen=True, kw_only=True):
    reason: str = ""
    keep: Keep = ()
    """The entries whose rolls are pinned to the outcomes that were played."""
    line: str = ""

    def plan(self, game: "Campaign") -> Plan:
        raise NotImplementedError


def in_force(game: "Campaign", number: int) -> list[Record]:
    """An entry's parts as they now stand, in story order. Empty if it is undone."""
    latest = {record.position: record for record in game.ledger.story.revisions(number)}
    return [record for _position, record in sorted(latest.items()) if record.act]


def parts_of(game: "Campaign", number: int) -> list[Record]:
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
