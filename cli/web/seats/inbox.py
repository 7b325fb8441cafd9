"""Proposals and calls for a roll, as they wait outside the ledger."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from campaign.language.i18n import _
from cli.web.locker import Locker, Shelf
from cli.web.seats.limits import MOST_WAITING, WRITES_A_MINUTE, Rebuff
from cli.web.seats.moves import Move

Standing = Literal["waiting", "recording", "accepted", "declined", "withdrawn"]
_OPEN = ("waiting", "recording")
_KEPT = WRITES_A_MINUTE
"""Of a seat's closed proposals, so that one that is sent again after a restart is known."""


class Call(Struct, frozen=True, omit_defaults=True):
    id: str
    who: str
    traits: tuple[str, ...]
    words: tuple[str, ...]
    """All that the GM would type after `check WHO`. The seat is shown the traits alone."""
    message: str = ""


class Proposal(Struct, frozen=True, omit_defaults=True):
    id: str
    seat: str
    move: Move
    call: Call | None = None
    standing: Standing = "waiting"
    reply: str = ""
    """What the GM wrote on declining it."""
    entry: int = 0
    seal: str = ""
    """The ledger's, once that entry is in it."""
    shown: bool = True
    """It is still on the seat's page."""

    @property
    def is_open(self) -> bool:
        return self.standing in _OPEN

    @property
    def called(self) -> tuple[str, ...]:
        return self.call.words if self.call else ()


class Inbox:
    def __init__(self, locker: Locker) -> None:
        self.proposals, self.calls = Shelf(locker, "proposals", Proposal), Shelf(locker, "calls", Call)

    def waiting(self) -> list[Proposal]:
        return [each for each in self.proposals.all().values() if each.is_open]

    def sent_by(self, seat: str) -> list[Proposal]:
        return [each for each in self.proposals.all().values() if each.seat == seat]

    def unanswered(self) -> list[Call]:
        if not (calls := self.calls.all()):
            return []
        answered = {each.call.id for each in self.waiting() if each.call}
        return [call for call in calls.values() if call.id not in answered]

    def add(self, proposal: Proposal) -> None:
        """It takes the place, on the seat's page, of those that were accepted."""
        earlier = self.sent_by(proposal.seat)
        closed = [each for each in earlier if not each.is_open]
        if len(earlier) - len(closed) >= MOST_WAITING:
            cause = _("{count} of your proposals are waiting already.").format(count=MOST_WAITING)
            raise Rebuff(cause, _("Wait for the GM, or withdraw one."), 429)
        self.proposals.keep(proposal.id, proposal)
        for each in closed[:-_KEPT]:
            self.proposals.remove(each.id)
        for each in closed[-_KEPT:]:
            if each.shown and each.standing == "accepted":
                self.change(each, replace(each, shown=False))

    def change(self, old: Proposal, new: Proposal) -> bool:
        """False if the GM or the player got there first."""
        changed = self.proposals.swap(old.id, old, new)
        if changed and old.is_open and not new.is_open:  # a seat reads the latest answer first
            self.proposals.put_last(old.id)
        if changed and new.call and new.standing in ("accepted", "declined"):
            self.calls.remove(new.call.id)
        return changed

    def put_away(self, seat: str, name: str) -> None:
        """Take a proposal off its seat's page. One that waits is withdrawn."""
        found = self.proposals.get(name)
        if found and found.seat == seat and found.standing != "recording":
            standing = "withdrawn" if found.is_open else found.standing
            self.change(found, replace(found, standing=standing, shown=False))
