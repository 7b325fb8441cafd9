"""Putting the two pages together, announcing them, and serving them until Ctrl-C."""

import io
import socket
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import segno
import uvicorn
from starlette.applications import Starlette
from starlette.routing import Mount
from starlette.types import ASGIApp

from campaign.errors import Refused
from campaign.language import i18n
from campaign.language.i18n import _
from cli.app import App
from cli.render.output import Line, Span
from cli.render.text.layout import table
from cli.web import players
from cli.web.access import Access, Guard
from cli.web.gm import GmPage, refused
from cli.web.keeper import Keeper
from cli.web.templating import UNWRAPPED


@contextmanager
def site(path: Path, author: str, access: Access, stopping: threading.Event) -> Iterator[ASGIApp]:
    """The file is opened three times, so that a long forecast or advance keeps nobody else waiting."""
    with ExitStack() as stack:
        gm, forecasts, audience = (
            stack.enter_context(closing(Keeper(path, author, stopping))) for _each in range(3)
        )
        stack.callback(stopping.set)
        mounts = [
            Mount(access.path("gm"), routes=GmPage(gm, forecasts, access).routes()),
            Mount(access.path("players"), routes=players.routes(audience)),
        ]
        yield Guard(Starlette(routes=mounts, exception_handlers={Refused: refused}), access, i18n.language())


class Server(uvicorn.Server):
    """uvicorn waits for every response to end, so the live streams have to be told first."""

    def __init__(self, application: ASGIApp, stopping: threading.Event) -> None:
        super().__init__(
            uvicorn.Config(
                application,
                interface="asgi3",
                lifespan="off",
                ws="none",
                log_config=None,
                log_level="error",
                access_log=False,  # every address holds a key
                proxy_headers=False,
                server_header=False,
                timeout_graceful_shutdown=3,
            )
        )
        self._stopping = stopping

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._stopping.set()
        await super().shutdown(sockets)


def serve(app: App, listeners: list[socket.socket], shared: str | None, *, browse: bool) -> None:
    game, stopping = app.game, threading.Event()
    access = Access(listeners[0].getsockname()[1], shared)
    with suppress(KeyboardInterrupt), site(game.path, game.author, access, stopping) as application:
        app.say(
            lambda: {"gm": access.gm_url, "players": access.players_url}, lambda: _notice(game.name, access)
        )
        if browse:
            threading.Thread(target=webbrowser.open, args=(access.gm_url,), daemon=True).start()
        Server(application, stopping).run(listeners)


def _notice(title: str, access: Access) -> Iterator[Line]:
    yield (Span(title, "bold"),)
    pages = [(_("The GM's page"), access.gm_url), (_("The players' page"), access.players_url)]
    yield from table(pages, UNWRAPPED, "  ")
    if access.shared:
        yield from ("", *_qr_code(access.players_url), "")
        yield _("The players can scan this, from the same network. Keep the GM's address to yourself.")
    else:
        yield _("Only this machine can open them: add --lan for the players' phones.")
    yield (Span(_("Ctrl-C stops the pages."), "dim"),)


def _qr_code(url: str) -> list[str]:
    drawn = io.StringIO()
    segno.make(url, micro=False).terminal(drawn, compact=True, border=2)
    return [f"  {line}" for line in drawn.getvalue().splitlines()]
