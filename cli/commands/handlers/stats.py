"""What `stats` does."""

from campaign.queries.stats import read_stats
from campaign.queries.view import View
from cli.app import App
from cli.render.text.stats import stats_json, stats_lines
from cli.render.text.voice import Voice


def stats(app: App, view: View, who: str | None, session: int | None) -> None:
    voice, found = Voice.of(view, app.output.width), read_stats(view, who, session)
    app.say(lambda: stats_json(voice, found), lambda: stats_lines(voice, found))
