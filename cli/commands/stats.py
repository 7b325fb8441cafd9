"""`stats`."""

from campaign.language.i18n import N_
from campaign.queries.stats import read_stats
from campaign.queries.view import View
from cli.app import App
from cli.flows.viewing import reading
from cli.parser.verbs import COUNT, option, optional
from cli.render.text.stats import stats_json, stats_lines
from cli.render.text.voice import Voice


@reading(
    "stats",
    ("stats", "stats wolf --session 3"),
    optional("who"),
    option("--session", type=COUNT, help=N_("Only this session.")),
)
def stats(app: App, view: View, who: str | None, session: int | None) -> None:
    voice, found = Voice.of(view, app.output.width), read_stats(view, who, session)
    app.say(lambda: stats_json(voice, found), lambda: stats_lines(voice, found))
