"""Server-sent events that follow the ledger, whichever process writes to it."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable
from contextlib import suppress

from starlette.requests import Request
from starlette.responses import StreamingResponse

from campaign.errors import Refused
from campaign.game import Campaign
from cli.web.keeper import Keeper

_PAUSE = 0.2
"""Seconds between two looks at the ledger's head."""


def follow(request: Request, keeper: Keeper, news: Callable[[Campaign], str]) -> StreamingResponse:
    """Send `news` now, and then whenever it differs: an entry that leaves it the same sends not one byte."""

    async def events() -> AsyncIterator[str]:
        yield "retry: 1000\n\n"
        seen, sent = None, None
        while not (keeper.stopping.is_set() or await request.is_disconnected()):
            # A file that is locked or out of reach for now is tried again.
            with suppress(Refused):
                if (head := await keeper.call(Campaign.head)) != seen:
                    fresh, seen = await keeper.call(news), head
                    if fresh != sent:
                        yield f"data: {json.dumps(sent := fresh)}\n\n"
            await asyncio.sleep(_PAUSE)

    return StreamingResponse(events(), media_type="text/event-stream")
