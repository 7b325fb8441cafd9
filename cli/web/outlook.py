"""A forecast for the GM's page."""

from starlette.datastructures import QueryParams

from campaign.forecast import DEFAULT_TRIALS
from campaign.game import Campaign
from campaign.language.words import number
from cli.flows import forecasting
from cli.parser.verbs import read_duration
from cli.render.html.forecast import forecast_fragment
from cli.render.text.answers import voice_for
from cli.web.acting import page_app

TRIALS = (DEFAULT_TRIALS // 4, DEFAULT_TRIALS, DEFAULT_TRIALS * 5)


def forecast_piece(game: Campaign, posted: QueryParams) -> str:
    """Each line of `plans` is one `--try`, set beside things as they stand."""
    app = page_app(game)
    seconds = read_duration(app, posted.get("duration", ""))
    trials = number(posted.get("trials", str(DEFAULT_TRIALS)), 1, max(TRIALS))
    typed = [line for line in posted.get("plans", "").splitlines() if line.strip()]
    plans = forecasting.proposals(app, (), ["", *typed] if typed else [])
    state = game.state().copy()
    found = forecasting.scenarios(game.system, state, plans, seconds, trials, None, None)
    return forecast_fragment(voice_for(app, state), found)
