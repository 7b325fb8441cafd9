"""The GM's page in a folder with no campaign: a form that runs `new`."""

from collections.abc import Callable

from starlette.applications import Starlette
from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Mount, Route
from starlette.types import ASGIApp

from campaign import systems
from campaign.errors import Refused
from campaign.language import i18n
from cli.app import App
from cli.parser.running import run_words
from cli.render.output import Output
from cli.web import assets
from cli.web.access import Access, Guard
from cli.web.receipts import LARGEST_FORM, incomplete, posted
from cli.web.templating import render


async def onwards(request: Request) -> Response:
    """The connection is closed, so that the next request goes to whichever site is then serving."""
    return RedirectResponse("./", 303, {"Connection": "close"})


class Beginning:
    def __init__(self, author: str | None, done: Callable[[], None]) -> None:
        self._author, self._done = author, done
        self.file: str | None = None
        """The campaign, once it is begun."""

    def site(self, access: Access) -> ASGIApp:
        routes = [
            Route("/", self._page),
            Route("/begin", self._begin, methods=["GET", "POST"]),
            assets.mount(),
        ]
        return Guard(Starlette(routes=[Mount("/gm/{key}", routes=routes)]), access, i18n.language())

    async def _page(self, request: Request) -> Response:
        return await onwards(request) if self.file else _form(QueryParams())

    async def _begin(self, request: Request) -> Response:
        fields = QueryParams()
        try:
            fields = await posted(request, LARGEST_FORM)
            if request.method == "POST" and self.file is None:
                self.file = self._create(fields)
                self._done()
        except Refused as refusal:
            return _form(fields, refusal)
        return await onwards(request)

    def _create(self, fields: QueryParams) -> str:
        app, start = App(Output(), author=self._author), fields.get("start", "").strip()
        # Only a game that ships: any other word would be taken for a file.
        system = next((name for name in systems.NAMES if name == fields.get("system")), "")
        if not system:
            raise incomplete()
        try:
            options = ["--system", system, *[f"--start={start}"] * bool(start)]
            run_words(app, ["new", *options, "--", fields.get("name", "").strip()])
            return str(app.game.path)
        finally:
            app.close()


def _form(given: QueryParams, refusal: Refused | None = None) -> Response:
    games = {name: systems.load(name).title for name in systems.NAMES}
    return HTMLResponse(
        render("gm/begin.html", games=games, given=given, refusal=refusal), 422 if refusal else 200
    )
