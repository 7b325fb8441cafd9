"""Adding forgotten entries to the past."""

from msgspec.structs import replace

from campaign.engine.deciding import Request
from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.story import history
from campaign.story.corrections.base import Correction, parts_of
from campaign.story.corrections.edits import Edit
from campaign.story.corrections.parts import cut
from campaign.story.corrections.rewrite import rewrite
from campaign.story.plans import Plan
from campaign.story.saga import Saga
from events import positions
from events.clock import TimerFired
from events.codec import decode_events
from events.records import Record


class Insert(Correction, frozen=True):
    """Each request becomes an entry. Give `before` or `at`."""

    requests: tuple[Request, ...]
    before: int | None = None
    at: int | None = None

    def plan(self, game: Saga) -> Plan:
        story, first = game.ledger.story, game.head() + 1
        edits: list[Edit] = []
        following = parts_of(game, self.before)[0] if self.before is not None else self._following(game)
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
            asked = replace(request, reason=reason)
            edits.append(Edit(place, number, request=asked, typed=request.dice, fresh=True))
            entries.append(game.new_entry("insert", reason, line=self.line))
        return rewrite(game, entries, edits, self.keep)

    def _following(self, game: Saga) -> Record | None:
        """The first record that goes past the time, or that fires a lethal timer at that instant."""
        time, head = self.at, game.head()
        assert time is not None
        if not 0 <= time <= game.state().time:
            raise Refused(_("That time has not come yet."), _("Move the clock there with `advance --to`."))
        for record in game.ledger.story.forwards(head, history.position_before_time(game.ledger, head, time)):
            if record.end > time or (record.end == time and _kills_at(record, time)):
                return record
        return None


def _kills_at(record: Record, time: int) -> bool:
    events = decode_events(record.events)
    return any(isinstance(event, TimerFired) and event.lethal and event.time == time for event in events)


def _spread(before: str, after: str, count: int) -> list[str]:
    """Places in order between two others. Halving keeps them short."""
    if not count:
        return []
    middle = positions.between(before, after)
    return [*_spread(before, middle, count // 2), middle, *_spread(middle, after, (count - 1) // 2)]
