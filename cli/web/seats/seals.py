"""The seals that `session end` printed, for the phones to keep."""

from campaign.game import Campaign
from campaign.queries.records import session_seals


class Seals:
    """Every phone asks at once when a session ends, and finding them reads the whole story: it is done once."""

    def __init__(self) -> None:
        self._at = ""
        self._found: list[tuple[int, str]] = []

    def of(self, game: Campaign) -> list[tuple[int, str]]:
        """Each with its session, latest first."""
        with game.view(player=True) as view:
            if self._at != game.seal():
                self._found, self._at = list(session_seals(view)), game.seal()
            return self._found
