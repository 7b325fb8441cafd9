"""The players' keys, which last from one `serve` to the next: the common page's, and one for each seat."""

import secrets
from collections.abc import Iterable

from campaign.language.seats import seats_of
from campaign.language.words import normalise
from cli.web.locker import Locker, Shelf
from projections.state import State

_COMMON, _SALT = "players", "salt"


def new_key() -> str:
    return secrets.token_hex(16)


def matches(offered: str, key: str) -> bool:
    return secrets.compare_digest(offered.encode(errors="replace"), key.encode())


def players_of(state: State) -> dict[str, str]:
    """Each seat, with its player's name as the first sheet spells it."""
    return {normalise(name): name for name in seats_of(state)}


class PageKeys:
    """A key is made when it is first asked for. A seat is a player's name, normalised."""

    def __init__(self, locker: Locker) -> None:
        self._own, self._seats = Shelf(locker, "keys", str), Shelf(locker, "seats", str)

    @property
    def common(self) -> str:
        return self._own.keep(_COMMON, new_key())

    @property
    def salt(self) -> bytes:
        """It never leaves the server, and hides the numbers of the entries that a seat points at."""
        return bytes.fromhex(self._own.keep(_SALT, new_key()))

    def of(self, seat: str) -> str:
        return self._seats.keep(seat, new_key())

    def seat_of(self, offered: str) -> str | None:
        return next((seat for seat, key in self._seats.all().items() if matches(offered, key)), None)

    def given_out(self) -> bool:
        return self._own.get(_COMMON) is not None

    def seats(self) -> list[str]:
        """Those that have a key, though their player may have left."""
        return list(self._seats.all())

    def withdraw(self, seats: Iterable[str] | None = None) -> None:
        """The keys of these seats open nothing from now on. By default, that is all of them and the common one."""
        for seat in self.seats() if seats is None else seats:
            self._seats.remove(seat)
        if seats is None:
            self._own.remove(_COMMON)
