"""The players' page. Every byte of it comes from `_table`, which opens the players' view and no other."""

from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import BaseRoute, Route

from campaign.errors import Refused
from campaign.game import Campaign
from campaign.language.i18n import _
from campaign.queries.log import Filter
from cli.web import assets
from cli.web.access import Access
from cli.web.journal import journal_of
from cli.web.keeper import Keeper
from cli.web.live import Pulse
from cli.web.scene import scene_of
from cli.web.templating import render


def _table(game: Campaign, template: str) -> str:
    with game.view(player=True) as view:
        return render(template, scene=scene_of(view), journal=journal_of(view, Filter()))


def routes(keeper: Keeper, access: Access, pulse: Pulse) -> list[BaseRoute]:
    async def page(request: Request) -> Response:
        try:
            return HTMLResponse(await keeper.call(lambda game: _table(game, "players/page.html")))
        except Refused:  # its words may name the GM's file, or an entry
            return PlainTextResponse(_("The campaign cannot be read just now. Try again in a moment."), 503)

    async def events(request: Request) -> Response:
        return pulse.follow(
            request,
            keeper,
            lambda game: _table(game, "players/table.html"),
            lambda: access.opens(request.scope["path"]),
        )

    return [Route("/", page), Route("/live", events), assets.mount()]
