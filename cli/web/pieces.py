"""What the GM's routes answer with: a piece of the page, an outcome or a refusal."""

from collections.abc import Callable

from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from campaign.game import Campaign
from cli.web.acting import PageAnswer, Preview
from cli.web.keeper import Keeper
from cli.web.templating import render


def reading(keeper: Keeper, path: str, piece: Callable[[Campaign, QueryParams], str]) -> Route:
    async def endpoint(request: Request) -> Response:
        return HTMLResponse(await keeper.call(lambda game: piece(game, request.query_params)))

    return Route(path, endpoint)


def answered(outcome: PageAnswer | Preview, address: str) -> Response:
    """A preview is a form, which is sent back to `address`."""
    if isinstance(outcome, PageAnswer):
        return HTMLResponse(render("gm/answer.html", answer=outcome))
    page = render("gm/preview.html", preview=outcome, address=address)
    return HTMLResponse(page, 409 if outcome.missed else 202)


async def refused(request: Request, refusal: Exception) -> Response:
    return HTMLResponse(render("refusal.html", refusal=refusal), 422)
