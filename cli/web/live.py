"""Server-sent events that follow the ledger and the locker, whichever process writes to them."""

import asyncio
import json
import time
from collections import defaultdict, deque
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager, suppress

from starlette.requests import Request
from starlette.responses import StreamingResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from campaign.errors import Refused
from campaign.game import Campaign
from cli.web.access import Access
from cli.web.keeper import Keeper

_PAUSE = 0.2
"""Seconds between two looks for a change that another process made."""
_LOOKS = 5
"""The streams sleep through so many, unless one finds a change."""
_BEAT = 5.0
"""Seconds between two signs of life, which keep a proxy from closing a stream, and show a page that it has."""
MOST_STREAMS = 32
"""For each address. The oldest gives way, since the server cannot tell a phone that has left from a quiet one."""

Mark = tuple[str, tuple[int, int]]


class Pulse:
    """One look serves all the open streams, so an idle server costs the same for eight phones as for one."""

    def __init__(self, keeper: Keeper, access: Access) -> None:
        self._keeper, self._access = keeper, access
        self._streams: dict[str, deque[object]] = defaultdict(lambda: deque(maxlen=MOST_STREAMS))
        self._written = asyncio.Event()
        self._look: asyncio.Future[None] | None = None
        self._mark: Mark | None = None

    async def now(self) -> Mark | None:
        """None if a file is locked or out of reach for now."""
        try:
            self._mark = await self._keeper.call(lambda game: (game.seal(), self._access.locker.version()))
        except Refused:
            self._mark = None
        return self._mark

    async def after(self, mark: Mark | None) -> Mark | None:
        """The next that differs from this one; or the same, once a few looks have found nothing."""
        if self._mark != mark:
            return self._mark
        if self._look is None or self._look.done():
            self._look = asyncio.ensure_future(self._watch(mark))
        await asyncio.shield(self._look)
        return self._mark

    async def _watch(self, mark: Mark | None) -> None:
        for _look in range(_LOOKS):
            with suppress(TimeoutError):
                async with asyncio.timeout(_PAUSE):
                    await self._written.wait()
            self._written.clear()
            if self._keeper.stopping.is_set() or await self.now() != mark:
                return

    def watching(self, app: ASGIApp) -> ASGIApp:
        """What a page has just written is looked at without waiting."""

        async def watched(scope: Scope, receive: Receive, send: Send) -> None:
            await app(scope, receive, send)
            if scope["method"] == "POST":
                self._written.set()

        return watched

    @contextmanager
    def _place_at(self, path: str) -> Iterator[Callable[[], bool]]:
        """A place among the streams of an address. It gives a way to ask whether that is still held."""
        streams, own = self._streams[path], object()
        streams.append(own)
        try:
            yield lambda: own in streams
        finally:
            with suppress(ValueError):
                streams.remove(own)

    def follow(self, request: Request, keeper: Keeper, news: Callable[[Campaign], str]) -> StreamingResponse:
        """Send `news` now, and then whenever it differs: a change that leaves it the same sends not one byte."""
        # A comment is invisible to a script, so the pages ask for an event. Other readers get none that is new.
        beat = "event: beat\ndata:\n\n" if "beat" in request.query_params else ":\n\n"
        path = request.scope["path"]

        async def events() -> AsyncIterator[str]:
            with self._place_at(path) as is_held:
                yield "retry: 1000\n\n"
                seen, sent, due, mark = None, None, time.monotonic() + _BEAT, await self.now()
                while is_held() and not (keeper.stopping.is_set() or await request.is_disconnected()):
                    with suppress(Refused):
                        if mark not in (None, seen):
                            if not self._access.opens(path):
                                return
                            fresh, seen = await keeper.call(news), mark
                            if fresh != sent:
                                yield f"data: {json.dumps(sent := fresh)}\n\n"
                    if time.monotonic() >= due:
                        due = time.monotonic() + _BEAT
                        yield beat
                    mark = await self.after(mark)

        return StreamingResponse(
            events(), media_type="text/event-stream", headers={"X-Accel-Buffering": "no"}
        )
