"""`odds`, `forecast` and `stats`."""

from collections.abc import Sequence
from pathlib import Path

from campaign.i18n import N_, _
from cli.app import App
from cli.parsing import COUNT, DURATION, FILE, argument, command, option
from cli.viewing import VIEW_OPTIONS


@command(
    "forecast",
    N_("Try a span of time many times over, and record nothing."),
    (
        "forecast 6w",
        'forecast 3w --try "rest wolf" --try "rest wolf; tend ysa wolf"',
        "forecast 12d --script desert.txt --script river.txt --html roads.html",
    ),
    argument("seconds", metavar="DURATION", type=DURATION),
    option(
        "--script",
        "files",
        type=FILE,
        multiple=True,
        help=N_("A plan: commands to play first, one a line. Several plans are compared."),
    ),
    option(
        "--try",
        "typed",
        multiple=True,
        metavar="COMMANDS",
        help=N_("A plan typed here, with ; between its commands. An empty one changes nothing."),
    ),
    option("--trials", type=COUNT, help=N_("How many times. Default: 2000.")),
    option("--seed", metavar="TEXT", help=N_("The same seed gives the same forecast.")),
    option("--workers", type=COUNT, help=N_("How many processes. Default: one for each core.")),
    option("--html", type=FILE, help=N_("Also write it as one page, with charts.")),
    *VIEW_OPTIONS,
)
def forecast(
    app: App,
    seconds: int,
    files: Sequence[Path],
    typed: Sequence[str],
    trials: int | None,
    seed: str | None,
    workers: int | None,
    html: Path | None,
    at: str | None,
    as_of: int | None,
    player: bool,
) -> None:
    from campaign.forecast import DEFAULT_TRIALS
    from campaign.textfiles import write_new
    from cli import forecasting
    from cli.render.answers import voice_for
    from cli.render.forecast import forecast_lines
    from cli.render.forecast_data import forecast_json

    plans = forecasting.proposals(app, files, typed)
    # The file is let go before the trials begin: they must not hold up another writer.
    with app.game.view(at=None if at is None else app.time(at, as_of), as_of=as_of, player=player) as view:
        state, voice = view.state.copy(), voice_for(app, view.latest)
    count = DEFAULT_TRIALS if trials is None else trials
    found = forecasting.scenarios(app.game.system, state, plans, seconds, count, seed, workers)
    if html:
        from cli.pages.forecast import forecast_page

        write_new(html, forecast_page(voice, app.game.name, found).encode(), overwrite=True)
    written = [_("The page is in {path}.").format(path=html)] if html else []
    app.say(lambda: forecast_json(found), lambda: [*forecast_lines(voice, found), *written])
