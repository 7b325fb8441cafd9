"""Putting the pages together, and serving them until Ctrl-C."""

import socket
import threading
import webbrowser
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import replace
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.routing import Mount, Route
from starlette.types import ASGIApp

from campaign.errors import Refused
from campaign.language import i18n
from campaign.language.i18n import N_, _
from campaign.language.words import choose
from cli.app import App
from cli.finding import NoCampaign
from cli.web import announcing, network, players
from cli.web.access import Access, Guard
from cli.web.beginning import Beginning, onwards
from cli.web.gm import GmPage
from cli.web.keeper import Keeper
from cli.web.keys import PageKeys, players_of
from cli.web.live import Pulse
from cli.web.locker import Locker, locker_file
from cli.web.pieces import refused
from cli.web.proxy import Proxy
from cli.web.seats.routes import SeatPages
from cli.web.seats.tray import Tray


def _unsaid(notice: str) -> None:
    pass


@contextmanager
def site(
    path: Path, author: str, access: Access, stopping: threading.Event, warn: Callable[[str], None] = _unsaid
) -> Iterator[ASGIApp]:
    """The file is opened four times, so that a long forecast, advance or recap keeps nobody else waiting."""
    with ExitStack() as stack:
        gm, forecasts, audience, archive = (
            stack.enter_context(closing(Keeper(path, author, stopping, told)))
            for told in (_unsaid, _unsaid, warn, _unsaid)
        )
        stack.callback(stopping.set)
        pulse = Pulse(audience, access)
        desk = [*GmPage(gm, forecasts, access, pulse).routes(), *Tray(gm, access, pulse).routes()]
        desk.append(Route("/begin", onwards, methods=["GET", "POST"]))  # a second click on Begin
        mounts = [
            Mount("/gm/{key}", routes=desk),
            Mount("/seat/{key}", routes=SeatPages(audience, archive, access, pulse).routes()),
            Mount("/players/{key}", routes=players.routes(audience, pulse)),
        ]
        pages = Starlette(routes=mounts, exception_handlers={Refused: refused})
        yield Guard(pulse.watching(pages), access, i18n.language())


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


def serve(
    app: App, shared: str | None, port: int | None, proxy: Proxy | None, new_keys: str | None, *, browse: bool
) -> None:
    """`new_keys` is a player's name, or empty for everyone."""
    stopping, begun = threading.Event(), _is_begun(app)
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        behind: list[socket.socket] = []
        if proxy:  # the port that was asked for is the proxy's, so no mistake there can reach the GM's page
            behind = stack.enter_context(
                network.listening(shared, network.USUAL_PORT if port is None else port)
            )
            proxy, port = replace(proxy, port=behind[0].getsockname()[1]), 0
        listeners = stack.enter_context(network.listening(shared, port))
        access = Access(listeners[0].getsockname()[1], shared)
        with closing(access.locker):
            if not begun:
                app.file = _offer_to_begin(app, access, listeners, browse)
                if app.file is None:
                    return
        game, seated = app.game, players_of(app.game.state())
        access = replace(access, locker=stack.enter_context(closing(_locker(app))), proxy=proxy)
        keys = _renew(access.lasting, seated, new_keys)
        application = stack.enter_context(
            site(game.path, game.author, access, stopping, lambda said: app.warn([said]))
        )
        if proxy and not proxy.is_encrypted:
            app.warn([_("That address is not https: whoever is on the way can read the players' keys.")])
        app.say(
            lambda: announcing.addresses(access, seated),
            lambda: announcing.notice(game.name, access, seated, keys),
        )
        if browse and begun:
            _browse(access)
        Server(application, stopping).run([*listeners, *behind])


def _is_begun(app: App) -> bool:
    try:
        app.game  # noqa: B018
    except NoCampaign:
        return False
    return True


def _browse(access: Access) -> None:
    threading.Thread(target=webbrowser.open, args=(access.gm_url,), daemon=True).start()


def _offer_to_begin(app: App, access: Access, listeners: list[socket.socket], browse: bool) -> str | None:
    """Serve the form until it has made a campaign, and give its file. The sockets stay open for its pages."""

    def done() -> None:
        server.should_exit = True
        for (
            each
        ) in server.servers:  # at once, so that the browser's next request waits for the campaign's pages
            each.close()

    beginning = Beginning(app.author, done)
    server = Server(beginning.site(access), threading.Event())
    app.say(
        lambda: {"gm": access.gm_url, "players": None, "seats": {}},
        lambda: announcing.invitation_to_begin(access),
    )
    if browse:
        _browse(access)
    server.run([listener.dup() for listener in listeners])
    return beginning.file


def _locker(app: App) -> Locker:
    try:
        return Locker(locker_file(app.game))
    except Refused as refusal:
        app.warn([refusal.cause, refusal.hint, _("Meanwhile they last until Ctrl-C.")])
        return Locker()


def _renew(keys: PageKeys, seated: Mapping[str, str], asked: str | None) -> str:
    """Withdraw the keys that were asked for, and say which addresses still hold."""
    if asked:
        known = {seat: seat for seat in keys.seats() if seat not in seated}
        known |= {name: seat for seat, name in seated.items()}
        seat = choose(asked, known, N_("No player is called “{word}”."))
        keys.withdraw([seat])
        return _("{name}'s old address opens nothing now. The others still hold.").format(
            name=seated.get(seat, asked)
        )
    if not keys.given_out():
        return ""
    if asked is None:
        return _("The players' keys are those of last time: `serve --new-keys` changes them.")
    keys.withdraw()
    return _("The players' old addresses open nothing now.")
