"""`forecast`."""

from collections.abc import Sequence
from pathlib import Path

from campaign.errors import Refused, Unreadable
from campaign.files.text import check_writable, write_new
from campaign.forecast import DEFAULT_TRIALS
from campaign.language.i18n import N_, _
from cli.app import App
from cli.flows import forecasting
from cli.flows.documents import OVERWRITE
from cli.flows.viewing import VIEW_OPTIONS, looking
from cli.parser.verbs import COUNT, FILE, FIXED_DURATION, command, option, optional
from cli.render.json.forecast import forecast_json
from cli.render.text.answers import voice_for
from cli.render.text.forecast import forecast_lines


@command(
    "forecast",
    (
        "forecast 6w",
        "forecast 10d --who wolf,ysa",
        'forecast --to "day 31" --try "" --try "advance 10d; drink party"',
        N_('forecast 3w --try "rest wolf" --try "rest wolf; tend ysa wolf"'),
        "forecast 12d --script desert.txt --script river.txt --html roads.html",
    ),
    optional("seconds", metavar="[DURATION]", type=FIXED_DURATION),
    option("--to", metavar="TIME", help=N_("Up to this time, for every plan. A DURATION follows each plan.")),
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
    option("--who", metavar="WHO", help=N_("Only what concerns them.")),
    option("--trials", type=COUNT, help=N_("How many times. Default: 2000.")),
    option("--seed", metavar="TEXT", help=N_("The same seed gives the same forecast.")),
    option("--workers", type=COUNT, help=N_("How many processes. Default: one for each core.")),
    option("--html", type=FILE, help=N_("Also write it as one page, with charts.")),
    OVERWRITE,
    *VIEW_OPTIONS,
)
def forecast(
    app: App,
    seconds: int | None,
    to: str | None,
    files: Sequence[Path],
    typed: Sequence[str],
    who: str | None,
    trials: int | None,
    seed: str | None,
    workers: int | None,
    html: Path | None,
    overwrite: bool,
    at: str | None,
    as_of: int | None,
    player: bool,
    seat: str | None,
) -> None:
    if (seconds is None) == (to is None):
        raise Unreadable(
            _("How far should the forecast look?"), _("Give a duration such as 3w, or --to TIME.")
        )
    plans = forecasting.proposals(app, files, typed)
    if html:
        check_writable(html, overwrite=overwrite)
    # The file is let go before the trials begin: they must not hold up another writer.
    with looking(app, at, as_of, player, seat) as view:
        state, voice = view.state.copy(), voice_for(app, view.latest)
        chosen = None if who is None else {hero.id for hero in view.many(who)}
    if seconds is None:
        with app.placed_at(lambda: state.time):
            seconds = app.time(to or "", as_of, ahead=True) - state.time
        if seconds < 0:
            raise Refused(
                _("That time has passed."), _("Give a later one, or look from before it with --at.")
            )
    count = DEFAULT_TRIALS if trials is None else trials
    found = forecasting.scenarios(
        app.game.system, state, plans, seconds, count, seed, workers, from_now=to is not None
    )
    if chosen is not None:
        found = [each._replace(forecast=each.forecast.about(chosen)) for each in found]
    if html:
        from cli.render.html.forecast import forecast_page

        write_new(html, forecast_page(voice, app.game.name, found).encode(), overwrite=overwrite)
    written = [_("The page is in {path}.").format(path=html)] if html else []
    app.say(lambda: forecast_json(found), lambda: [*forecast_lines(voice, found), *written])
