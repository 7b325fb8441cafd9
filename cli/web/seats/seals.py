"""The seals that `session end` printed, for the phones to keep."""

from campaign.game import Campaign
from campaign.queries.view import View
from events import chain
from events.base import TABLE
from events.codec import decode_events
from events.records import Record
from events.table import SessionEnded


def _as_counted(view: View, record: Record, end: SessionEnded) -> int:
    """The players do not count a session that was played in secret."""
    return next((each for each in view.events(record) if isinstance(each, SessionEnded)), end).number


class Seals:
    """Every phone asks at once when a session ends, and finding them reads the whole story: it is done once."""

    def __init__(self) -> None:
        self._at = ""
        self._found: list[tuple[int, str]] = []

    def of(self, game: Campaign) -> list[tuple[int, str]]:
        """Each with its session, latest first. One that was undone is still in the chain, and so is listed."""
        with game.view(player=True) as view:
            if self._at != game.seal():
                ledger = game.ledger
                ends = ledger.story.backwards(
                    game.head(), who=(TABLE,), types=("session_ended",), replaced_too=True
                )
                renumbered = bool(game.state().sessions_seen)
                self._found = [
                    (_as_counted(view, record, event) if renumbered else event.number, chain.seal(link))
                    for record in ends
                    if record.number == record.recorded_by and (link := ledger.link(record.number))
                    for event in decode_events(record.events)
                    if isinstance(event, SessionEnded) and not event.secret
                ]
                self._at = game.seal()
            return self._found
