"""The GM's page: its routes. Each reads a view or runs a line, and answers with a piece of the page."""

from dataclasses import replace
from functools import partial

import segno
from markupsafe import Markup
from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Route

from campaign.game import Campaign
from campaign.language.i18n import _
from campaign.language.words import number
from campaign.queries.log import Filter
from cli.parser import lines
from cli.parser.games import additions_of
from cli.shell.completing import complete
from cli.shell.offers import FILES
from cli.web import acting, assets, dialogs, forms, outlook, rolls
from cli.web.access import Access
from cli.web.cards import key_of
from cli.web.deeds import deed_of
from cli.web.downloads import download_piece
from cli.web.journal import PAGE, journal_of
from cli.web.keeper import Keeper
from cli.web.keys import players_of
from cli.web.live import Pulse
from cli.web.pieces import answered, reading
from cli.web.receipts import LARGEST_FORM, Receipts, posted
from cli.web.scene import scene_of
from cli.web.seats.dangers import Dangers
from cli.web.templating import render
from cli.web.timeline import Timeline

_LONGEST_LOG = 3000
_LATEST_TIME = 2**53
_MOST_OFFERS = 12


class GmPage:
    def __init__(self, keeper: Keeper, forecasts: Keeper, access: Access, pulse: Pulse) -> None:
        self._keeper, self._forecasts, self._access = keeper, forecasts, access
        self._pulse, self._timeline, self._receipts = pulse, Timeline(), Receipts()
        self._dangers = Dangers(access.locker)
        self._replaced = (0, "")
        """How many times another copy has taken the file's place, and the seal that it then had."""

    def routes(self) -> list[BaseRoute]:
        read = partial(reading, self._keeper)
        return [
            read("/", lambda game, asked: self._board(game, asked, "gm/page.html")),
            read("/board", lambda game, asked: self._board(game, asked, "gm/regions.html")),
            read("/entry", dialogs.entry_piece),
            read("/menu", dialogs.menu_piece),
            read("/form", lambda game, asked: dialogs.form_piece(game, asked, self._dangers)),
            read("/offers", _offers),
            read("/invitation", self._invitation),
            Route("/live", self._live),
            Route("/run", self._run, methods=["POST"]),
            Route("/download", self._download, methods=["POST"]),
            *outlook.Forecasts(self._forecasts).routes(),
            assets.mount(),
        ]

    def _board(self, game: Campaign, asked: QueryParams, template: str) -> str:
        replaced = self._replacement(game)
        timeline, size = self._timeline, number(asked.get("size", str(PAGE)), 1, _LONGEST_LOG)
        wanted = Filter(text=asked.get("text", ""), everything="all" in asked)
        at = number(asked["at"], 0, _LATEST_TIME) if asked.get("at") else None
        with game.view() as present:
            timeline.catch_up(present)
            # An undo may have brought the present back to before the slider.
            with game.view(at=at if at is not None and at < timeline.now else None) as view:
                return render(
                    template,
                    view=view,
                    replaced=replaced,
                    scene=scene_of(view),
                    journal=journal_of(view, wanted, size),
                    next_size=min(2 * size, _LONGEST_LOG) if size < _LONGEST_LOG else None,
                    timeline=timeline,
                    curves={key_of(hero): timeline.curve(hero.id, hero.added_at) for hero in view.cast()},
                    deed_of=deed_of,
                    in_fights=additions_of(view.system.name).in_fights,
                    trials=outlook.TRIALS,
                )

    def _replacement(self, game: Campaign) -> str:
        """The notice stands until the next entry."""
        seal, notices = game.seal(), self._keeper.replacements
        if len(notices) != self._replaced[0]:
            self._replaced, self._timeline = (len(notices), seal), Timeline()
        return notices[-1] if seal == self._replaced[1] else ""

    def _invitation(self, game: Campaign, asked: QueryParams) -> str:
        access, seated, seat = self._access, players_of(game.state()), asked.get("seat", "")
        url = access.seat_url(seat) if seat in seated else access.players_url
        code = segno.make(url, micro=False)
        drawn = code.svg_inline(omitsize=True, light="#fff", svgclass="qr", title=_("QR code"))
        return render(
            "gm/invitation.html", access=access, url=url, code=Markup(drawn), seated=seated, seat=seat
        )

    async def _live(self, request: Request) -> Response:
        # Another copy may end on the same number, and the page must still see a change.
        return self._pulse.follow(
            request, self._keeper, lambda game: str(game.head()) + "+" * len(self._keeper.replacements)
        )

    async def _run(self, request: Request) -> Response:
        form = forms.submission(await posted(request, LARGEST_FORM))
        return await self._receipts.once(
            request, lambda: self._keeper.call(lambda game: answered(self._perform(game, form), "run"))
        )

    def _perform(self, game: Campaign, form: acting.Submission) -> acting.PageAnswer | acting.Preview:
        outcome = acting.perform(game, form)
        if isinstance(outcome, acting.PageAnswer) or not outcome.rolls:
            return outcome
        with game.view() as view:
            sent = {rolls.name_for(each.question): each.faces for each in self._dangers.seen_in(view)}
        return replace(
            outcome, rolls=[each._replace(faces=sent.get(each.name, "")) for each in outcome.rolls]
        )

    async def _download(self, request: Request) -> Response:
        fields = await posted(request, LARGEST_FORM)
        return HTMLResponse(await self._keeper.call(lambda game: download_piece(game, fields)))


def _offers(game: Campaign, asked: QueryParams) -> str:
    """What Tab would offer in `play`, each with the line that it would make."""
    text = asked.get("line", "")
    typed = lines.split_unfinished(text)
    if typed is None or not text.strip():
        return ""
    found = [
        offer for offer in complete(acting.page_app(game), typed.words, typed.last) if offer is not FILES
    ]
    offers = [
        (offer, text[: typed.start] + lines.join([offer.word]) + " " * offer.is_whole)
        for offer in found[:_MOST_OFFERS]
    ]
    return render("gm/offers.html", offers=offers)
