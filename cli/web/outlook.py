"""A forecast for the GM's page. One runs at a time: it says how far it is, and stops when nobody waits for it."""

import asyncio
from dataclasses import dataclass

from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import BaseRoute, Route

from campaign import progress
from campaign.errors import Refused
from campaign.forecast import DEFAULT_TRIALS
from campaign.game import Campaign
from campaign.language.i18n import _
from campaign.language.words import number
from cli.flows import forecasting, varying
from cli.parser.verbs import read_duration
from cli.render.html.forecast import forecast_fragment
from cli.render.html.varying import varied_fragment
from cli.render.text.answers import voice_for
from cli.web.acting import page_app
from cli.web.keeper import Keeper
from cli.web.receipts import LARGEST_FORM, posted

TRIALS = (DEFAULT_TRIALS // 4, DEFAULT_TRIALS, DEFAULT_TRIALS * 5)
_GLANCE = 0.1
"""Seconds between two looks at whether the page still waits."""


@dataclass
class _Run:
    wanted: bool = True
    share: float = 0


class Forecasts:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper, self._latest = keeper, _Run()

    def routes(self) -> list[BaseRoute]:
        return [
            Route("/forecast", self._start, methods=["POST"]),
            Route("/forecast/progress", self._progress),
        ]

    async def _progress(self, request: Request) -> Response:
        return JSONResponse(self._latest.share)

    async def _start(self, request: Request) -> Response:
        fields, run = await posted(request, LARGEST_FORM), _Run()
        self._latest.wanted, self._latest = False, run
        work = asyncio.ensure_future(self._keeper.call(lambda game: self._play(game, fields, run)))
        while not (await asyncio.wait([work], timeout=_GLANCE))[0]:
            if await request.is_disconnected():
                run.wanted = False
        return HTMLResponse(work.result())

    def _play(self, game: Campaign, fields: QueryParams, run: _Run) -> str:
        def hear(what: str, done: int, total: int) -> None:
            if not run.wanted or self._keeper.stopping.is_set():
                raise Refused(
                    _("This forecast was given up."), _("Only one runs at a time: ask for it again.")
                )
            run.share = done / total

        with progress.heard_by(hear):
            return forecast_piece(game, fields)


def forecast_piece(game: Campaign, posted: QueryParams) -> str:
    """Each line of `plans` is one `--try`, set beside things as they stand. The span counts from now for all."""
    app = page_app(game)
    seconds = read_duration(app, posted.get("duration", ""))
    trials = number(posted.get("trials", str(DEFAULT_TRIALS)), 1, max(TRIALS))
    typed = [line for line in posted.get("plans", "").splitlines() if line.strip()]
    state, vary = game.state().copy(), posted.get("vary", "").strip()
    if variation := varying.read_variation(vary, posted.get("target") if vary else None):
        swept = varying.sweeps(
            app, state, forecasting.written((), typed), variation, seconds, trials, from_now=True
        )
        return varied_fragment(voice_for(app, state), swept)
    plans = forecasting.proposals(app, ["", *typed] if typed else [])
    found = forecasting.scenarios(game.system, state, plans, seconds, trials, None, None, from_now=True)
    return forecast_fragment(voice_for(app, state), found)
