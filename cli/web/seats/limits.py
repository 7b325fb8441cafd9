"""How much a player may send, and the only kind of refusal that they are shown."""

import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from starlette.responses import HTMLResponse, PlainTextResponse, Response

from campaign.errors import Refused
from campaign.language.i18n import _
from cli.web.templating import render

LARGEST_FORM = 32_768
LONGEST_TEXT = 1000
LONGEST_VALUE = 100
MOST_FACES = 60
MOST_TRAITS = 4
MOST_WAITING = 10
WRITES_A_MINUTE = 30
READS_A_MINUTE = 300
_MINUTE = 60


class Rebuff(Refused):
    """It depends on nothing but what the seat sent and what it sees. Any other refusal is kept from it."""

    def __init__(self, cause: str, hint: str, status: int = 422) -> None:
        super().__init__(cause, hint)
        self.status = status


def told_to_a_player(refusal: Refused) -> Response:
    """The words of any but a rebuff may name the GM's file, an entry or a secret."""
    if isinstance(refusal, Rebuff):
        return HTMLResponse(render("refusal.html", refusal=refusal), refusal.status)
    return PlainTextResponse(_("The campaign cannot be read just now. Try again in a moment."), 503)


def out_of_date() -> Rebuff:
    """One answer for all that is not the seat's to name, whether or not it exists."""
    return Rebuff(_("That is not on your page any more."), _("Close this, and pick again."))


@contextmanager
def in_plain_sight() -> Iterator[None]:
    """For a block that reads the seat's own view and nothing else. The hints are written for the GM."""
    try:
        yield
    except Rebuff:
        raise
    except Refused as refusal:
        raise Rebuff(refusal.cause, _("Change it, or talk to the GM.")) from None


class Throttle:
    def __init__(self, a_minute: int) -> None:
        self._times: deque[float] = deque(maxlen=a_minute)

    def admit(self) -> None:
        now = time.monotonic()
        if len(self._times) == self._times.maxlen and now - self._times[0] < _MINUTE:
            raise Rebuff(_("That is too much at once."), _("Wait a minute, and try again."), 429)
        self._times.append(now)
