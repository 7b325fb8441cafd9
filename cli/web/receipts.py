"""A request that is sent twice is carried out once: the second gets the answer of the first."""

import asyncio
import re
from collections.abc import Awaitable, Callable

from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import Response

from campaign.errors import Refused, Unreadable
from campaign.language.i18n import _

HEADER = "Idempotency-Key"
LARGEST_FORM = 2_000_000
"""In bytes, from the GM's page."""
_REMEMBERED = 200


class TooLong(Refused):
    pass


def incomplete() -> Unreadable:
    return Unreadable(_("The form is incomplete."), _("Load the page again."))


async def posted(request: Request, most: int) -> QueryParams:
    """The fields of a form of at most so many bytes."""
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            raise TooLong(_("That is too long for the page."), _("Give that command in a terminal."))
    return QueryParams(body.decode(errors="replace"))


def id_of(request: Request) -> str | None:
    given = request.headers.get(HEADER)
    if given is not None and not re.fullmatch(r"[!-~]{1,100}", given):
        raise incomplete()
    return given


class Receipts:
    """The latest answers of one page. Each page has its own, so that none can read or crowd out another's."""

    def __init__(self) -> None:
        self._answers: dict[tuple[str, str], asyncio.Future[Response]] = {}

    async def once(self, request: Request, work: Callable[[], Awaitable[Response]]) -> Response:
        """A request with no id is always carried out. So is one that was refused, since it did nothing."""
        given = id_of(request)
        if given is None:
            return await work()
        name = (request.scope["path"], given)
        answer = self._answers.get(name)
        if answer is None or (answer.done() and (answer.cancelled() or answer.exception())):
            answer = self._answers[name] = asyncio.ensure_future(work())
            if len(self._answers) > _REMEMBERED:
                del self._answers[next(iter(self._answers))]
        # The work goes on if the connection drops, and its answer waits here for the request to come again.
        return await asyncio.shield(answer)
