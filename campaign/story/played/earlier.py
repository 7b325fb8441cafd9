"""The story as it stood before an entry, which an undo of that entry gives back."""

from collections.abc import Callable, Iterator, Sequence

from campaign.commands.time import Passage
from campaign.story import history
from campaign.story.played.halves import Part, halves
from campaign.story.played.track import Track
from campaign.story.played.weighing import Played
from campaign.story.saga import Saga
from events.codec import decode_events
from events.positions import END
from events.records import Record
from projections.fold import fold
from projections.state import State


def standing(records: Sequence[Record]) -> list[Record]:
    """The latest at each position, in story order, less those that take theirs out."""
    latest = {record.position: record for record in records}
    return [record for _position, record in sorted(latest.items()) if record.act]


class Earlier:
    """Ask it for places in story order. It reads nothing until it is asked."""

    def __init__(self, game: Saga, as_of: int, amended_since: Callable[[int], bool]) -> None:
        self._game, self._as_of, self._amended_since = game, as_of, amended_since
        self._reading: tuple[State, Iterator[Record]] | None = None
        self._next: Record | None = None

    def played(self, number: int, position: str) -> Played | None:
        """What stood at a position. Of an advance that has been cut since, it is that part."""
        if number > self._as_of or self._amended_since(number):
            return None
        game = self._game
        revisions = game.ledger.story.revisions(number)
        known = [record for record in revisions if record.recorded_by <= self._as_of]
        whole = next((each for each in reversed(standing(known)) if each.position <= position), None)
        if whole is None or any(whole.position < each.position <= position for each in known):
            return None
        following = min((each.position for each in known if each.position > whole.position), default=END)
        cuts = [each for each in standing(revisions) if whole.position <= each.position < following][:-1]
        state = self._before(whole.position).copy()
        part = Part(game.commands.read(whole.act), decode_events(whole.events))
        here, start = whole.position == position, whole.start
        for cut in cuts:
            command, seconds = part.act.command, cut.end - cut.start
            if not isinstance(command, Passage) or start + seconds > whole.end:
                break
            first, part = halves(part, start, seconds)
            start += seconds
            if cut.position == position:
                return Played(number, first.act, first.events, Track(state))
            fold(state, first.events)
            here = cut.position < position
        return Played(number, part.act, part.events, Track(state)) if here else None

    def _before(self, position: str) -> State:
        ledger, as_of = self._game.ledger, self._as_of
        if self._reading is None:
            records = ledger.story.forwards(as_of, ledger.story.position_before(position))
            self._reading = history.before_position(ledger, as_of, position).state, records
            self._next = next(records, None)
        state, records = self._reading
        while self._next and self._next.position < position:
            fold(state, decode_events(self._next.events))
            self._next = next(records, None)
        return state
