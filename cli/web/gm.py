"""The GM's page: its routes. Each reads a view or runs a line, and answers with a piece of the page."""

from collections.abc import Callable

import segno
from markupsafe import Markup
from starlette.datastructures import QueryParams
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Route

from campaign.errors import Unreadable
from campaign.game import Campaign
from campaign.language.i18n import _
from campaign.language.words import number
from campaign.queries.danger import is_halted
from campaign.queries.log import Filter
from campaign.queries.why import affair
from cli.parser import lines
from cli.parser.retyping import without_placing
from cli.render.text.voice import Voice
from cli.render.text.why import affair_lines
from cli.shell.completing import complete
from cli.shell.offers import FILES
from cli.web import acting, assets, forms, groups, outlook, rolls
from cli.web.access import Access
from cli.web.cards import key_of
from cli.web.journal import PAGE, journal_of
from cli.web.keeper import Keeper
from cli.web.keys import players_of
from cli.web.live import Pulse
from cli.web.receipts import LARGEST_FORM, Receipts, posted
from cli.web.scene import scene_of
from cli.web.templating import UNWRAPPED, render
from cli.web.timeline import Timeline

_LONGEST_LOG = 3000
_LATEST_TIME = 2**53
_COLUMNS = (40, 110)
_MOST_OFFERS = 12

Piece = Callable[[Campaign, QueryParams], str]


class GmPage:
    def __init__(self, keeper: Keeper, forecasts: Keeper, access: Access, pulse: Pulse) -> None:
        self._keeper, self._forecasts, self._access = keeper, forecasts, access
        self._pulse, self._timeline, self._receipts = pulse, Timeline(), Receipts()
        self._replaced = (0, "")
        """How many times another copy has taken the file's place, and the seal that it then had."""

    def routes(self) -> list[BaseRoute]:
        return [
            self._reading("/", lambda game, asked: self._board(game, asked, "gm/page.html")),
            self._reading("/board", lambda game, asked: self._board(game, asked, "gm/regions.html")),
            self._reading("/entry", _entry),
            self._reading("/form", _form),
            self._reading("/offers", _offers),
            self._reading("/invitation", self._invitation),
            Route("/live", self._live),
            Route("/run", self._run, methods=["POST"]),
            *outlook.Forecasts(self._forecasts).routes(),
            assets.mount(),
        ]

    def _reading(self, path: str, piece: Piece) -> Route:
        async def endpoint(request: Request) -> Response:
            return HTMLResponse(await self._keeper.call(lambda game: piece(game, request.query_params)))

        return Route(path, endpoint)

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
                    acts=forms.ACTS,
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
        form = submission(await posted(request, LARGEST_FORM))

        return await self._receipts.once(
            request, lambda: self._keeper.call(lambda game: answered(acting.perform(game, form), "run"))
        )


def _entry(game: Campaign, asked: QueryParams) -> str:
    with game.view() as view:
        told = affair(view, number(asked.get("number", "")))
        in_force = [line for line in told.revisions if line.standing == "in_force"]
        return render(
            "gm/entry.html",
            number=told.number,
            why=list(affair_lines(Voice.of(view, UNWRAPPED), told)),
            amendable=without_placing(in_force[0].command) if in_force else None,
            undone=bool(told.revisions) and not in_force,
            disputed=told.number in view.state.disputes,
        )


def _form(game: Campaign, asked: QueryParams) -> str:
    if asked.get("command") in groups.FORMS:
        with game.view() as view:
            return groups.form_piece(view, asked)
    if asked.get("command") not in forms.ACTS:
        raise HTTPException(404)
    form = forms.form_for(acting.page_app(game), asked["command"])
    with game.view() as view:
        names, halted = [hero.name for hero in view.cast()], is_halted(view.system, view.state)
        traits = [view.system.label(each.key) for each in view.system.attributes]
        traits += view.system.known_skills(view.state)
    return render(
        "gm/form.html",
        form=form,
        who=asked.get("who", ""),
        action=asked.get("action", ""),
        names=names,
        halted=halted,
        traits=traits,
    )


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


def submission(fields: QueryParams) -> acting.Submission:
    steps: dict[str, acting.Step] = {"run": "run", "preview": "preview", "confirm": "confirm"}
    step = steps.get(fields.get("step", "run"))
    if step is None or "seen" not in fields:
        raise Unreadable(_("The form is incomplete."), _("Load the page again."))
    columns = max(_COLUMNS[0], min(_COLUMNS[1], number(fields.get("columns", "80"))))
    seen = number(fields["seen"], 0)
    words, answers = forms.words_of(fields), rolls.answers_in(fields)
    return acting.Submission(words, seen, step, "keep" in fields, "drop" in fields, columns, answers)


def answered(outcome: acting.Answer | acting.Preview, address: str) -> Response:
    """A preview is a form, which is sent back to `address`."""
    if isinstance(outcome, acting.Answer):
        return HTMLResponse(render("gm/answer.html", answer=outcome))
    page = render("gm/preview.html", preview=outcome, address=address)
    return HTMLResponse(page, 409 if outcome.missed else 202)


async def refused(request: Request, refusal: Exception) -> Response:
    return HTMLResponse(render("refusal.html", refusal=refusal), 422)
