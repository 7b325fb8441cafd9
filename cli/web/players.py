"""The players' page. Every byte of it comes from `CommonTable`, which opens the players' view and no other."""

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Route

from campaign.errors import Refused
from campaign.game import Campaign
from campaign.queries.log import Filter
from cli.web import assets
from cli.web.journal import journal_of
from cli.web.keeper import Keeper
from cli.web.live import Pulse
from cli.web.scene import scene_of
from cli.web.seats import limits
from cli.web.templating import render


class CommonTable:
    """It is drawn once for each entry, however many are watching."""

    def __init__(self) -> None:
        self._seal = self._title = self._html = ""

    def table(self, game: Campaign) -> str:
        with game.transaction():
            if self._seal != (seal := game.seal()):
                with game.view(player=True) as view:
                    scene, journal = scene_of(view), journal_of(view, Filter())
                    self._html = render("players/table.html", scene=scene, journal=journal)
                self._seal, self._title = seal, scene.title
            return self._html

    def page(self, game: Campaign) -> str:
        return render("players/page.html", table=self.table(game), title=self._title)


def routes(keeper: Keeper, pulse: Pulse) -> list[BaseRoute]:
    drawn, reads = CommonTable(), limits.Throttle(limits.READS_A_MINUTE)

    async def answer(request: Request) -> Response:
        try:
            reads.admit()
            if request.scope["path"].endswith("/live"):
                return pulse.follow(request, keeper, drawn.table)
            return HTMLResponse(await keeper.call(drawn.page))
        except Refused as refusal:
            return limits.told_to_a_player(refusal)

    return [Route("/", answer), Route("/live", answer), assets.mount()]
