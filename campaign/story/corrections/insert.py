"""Adding forgotten entries to the past."""

from msgspec.structs import replace

from campaign.engine.deciding import Request
from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.language.seats import read_seats
from campaign.story.corrections.base import Correction, parts_of
from campaign.story.corrections.edits import Edit
from campaign.story.corrections.parts import cut
from campaign.story.corrections.places import at_time, before_entry
from campaign.story.corrections.rewrite import rewrite
from campaign.story.plans import Plan
from campaign.story.saga import Saga
from events import positions


class Insert(Correction, frozen=True):
    """Each request becomes an entry. Give `before` or `at`."""

    requests: tuple[Request, ...]
    before: int | None = None
    at: int | None = None

    def plan(self, game: Saga) -> Plan:
        if self.before is None and self.at is None:
            raise Refused(_("Where does it go?"), _("Give one of before= and at=."))
        if not self.requests:
            raise Refused(_("A command is missing."), _("Give at least one Request."))
        story, first = game.ledger.story, game.head() + 1
        edits: list[Edit] = []
        if self.before is not None:
            following, group = before_entry(game, parts_of(game, self.before)[0], self.requests)
        else:
            assert self.at is not None
            following, group = at_time(game, self.at, self.requests)
        if following is None:
            places = [positions.at_the_end(first + n) for n in range(len(self.requests))]
        elif self.at is None or following.start == self.at:
            places = _spread(
                story.position_before(following.position), following.position, len(self.requests)
            )
        else:
            after = story.position_after(following.position) or positions.at_the_end(first)
            *places, second_half = _spread(following.position, after, len(self.requests) + 1)
            edits = cut(game, following, self.at, second_half)
        entries = []
        for number, (place, request) in enumerate(zip(places, self.requests, strict=True), first):
            reason = request.reason or self.reason
            # The seats are those of today: a player may have been named since.
            asked, told = replace(request, reason=reason, tell=()), read_seats(game.state(), request.tell)
            edit = Edit(place, number, request=asked, typed=request.dice, fresh=True, group=group)
            edits.append(replace(edit, secret=True, told=told) if told else edit)
            entries.append(game.new_entry("insert", reason, line=self.line))
        return rewrite(game, entries, edits, self.keep)


def _spread(before: str, after: str, count: int) -> list[str]:
    """Places in order between two others. Halving keeps them short."""
    if not count:
        return []
    middle = positions.between(before, after)
    return [*_spread(before, middle, count // 2), middle, *_spread(middle, after, (count - 1) // 2)]
