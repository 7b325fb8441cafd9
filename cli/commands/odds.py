"""`odds`, `forecast` and `stats`."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from campaign.errors import Unreadable
from campaign.language.i18n import N_, _
from cli.app import App
from cli.commands import actions
from cli.flows.documents import OVERWRITE
from cli.flows.recording import with_shared_options
from cli.flows.viewing import VIEW_OPTIONS, looking, reading
from cli.parser.verbs import COUNT, DURATION, FILE, Verb, argument, command, option, optional, words

if TYPE_CHECKING:
    from campaign.queries.view import View


class _OddsCommand(Verb):
    """It also takes the options that `check` and `contest` have in the campaign's system."""

    def get_params(self, ctx: click.Context) -> list[click.Parameter]:
        from cli.parser.root import every_command

        own = super().get_params(ctx)
        taken = {parameter.name for parameter in (*own, *with_shared_options())}
        tests = (each for _title, each in every_command(ctx.obj) if each.path in ("check", "contest"))
        borrowed = {
            parameter.name: parameter
            for test in reversed(list(tests))
            for parameter in test.get_params(ctx)
            if isinstance(parameter, click.Option) and parameter.name not in taken
        }
        place = own.index(VIEW_OPTIONS[0])
        return [*own[:place], *borrowed.values(), *own[place:]]

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        names = {word.partition("=")[0] for word in args}
        if args and not ctx.resilient_parsing and not names & {"--roll", "--help", "-h"}:
            # A test needs the campaign: a missing one is the cause to report, and not its options.
            ctx.obj.game  # noqa: B018
        return super().parse_args(ctx, args)


def _test_line(typed: Sequence[str], sides: Sequence[str]) -> list[str]:
    """The `check` or `contest` whose odds are asked for."""
    line, rest = ["check"], iter(typed[1:])
    with suppress(Unreadable):
        actions.two_sides(sides)
        line = ["contest"]
    viewing = {name: each for each in VIEW_OPTIONS for name in each.opts}
    for word in rest:
        name, equals, _value = word.partition("=")
        if name not in viewing:
            line.append(word)
        elif not equals and not viewing[name].is_flag:
            next(rest)
    return line


def _odds_of_test(app: App, sides: Sequence[str], at: str | None, as_of: int | None, player: bool) -> None:
    from campaign.queries.odds import of_test
    from cli.flows.scripts import draft_of
    from cli.render.text.odds import prospect_lines, prospects_json
    from cli.render.text.voice import Voice

    request = draft_of(app, _test_line(app.words, sides)).request
    with looking(app, at, as_of, player) as view:
        for who in request.command.bind(view.state).named() - {""}:
            view.many(who)  # refuses a sheet that the players do not see
        voice, found = Voice.of(view, app.output.width), of_test(view.system, view.state, request)
        app.say(lambda: prospects_json(voice, found), lambda: prospect_lines(voice, found))


def _odds_of_roll(app: App, text: str, vs: str | None) -> None:
    from campaign.language.words import number
    from campaign.queries.odds import Results
    from cli.render.text.odds import results_json, results_lines

    system = app.game.system if app.system_file() else None
    wanted, results = None if vs is None else number(vs), Results.of(text, system)
    app.say(lambda: results_json(results, wanted), lambda: results_lines(results, wanted, app.output.width))


def _odds(
    app: App,
    sides: Sequence[str],
    roll: str | None,
    at: str | None,
    as_of: int | None,
    player: bool,
    **of_the_test: Any,
) -> None:
    if roll is None and not sides:
        raise Unreadable(_("The odds of what?"), _("Name someone and their traits, or give --roll 3d6."))
    if roll is None:
        _odds_of_test(app, sides, at, as_of, player)
        return
    vs = of_the_test.pop("vs", None)
    if any(of_the_test.values()):
        raise Unreadable(
            _("--roll takes no option but --vs."), _("Put it all in the roll, as in `2d20kh1+3`.")
        )
    _odds_of_roll(app, " ".join((roll, *sides)), vs)


odds = _OddsCommand(
    "odds",
    N_("The exact chances of a test, an opposed test or any roll."),
    ("odds wolf HA démolition --vs 14", "odds wolf AG vs garde PE", "odds --roll 4d6kh3 --vs 15"),
    (
        words("sides", "[WHO TRAIT… [vs WHO TRAIT…]]", required=False),
        option("--roll", metavar="EXPR", help=N_("Any dice, and with --vs the chance of reaching a number.")),
        *VIEW_OPTIONS,
    ),
    _odds,
    needs_campaign=False,
)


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
    OVERWRITE,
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
    overwrite: bool,
    at: str | None,
    as_of: int | None,
    player: bool,
) -> None:
    from campaign.files.text import check_writable, write_new
    from campaign.forecast import DEFAULT_TRIALS
    from cli.flows import forecasting
    from cli.render.json.forecast import forecast_json
    from cli.render.text.answers import voice_for
    from cli.render.text.forecast import forecast_lines

    plans = forecasting.proposals(app, files, typed)
    if html:
        check_writable(html, overwrite=overwrite)
    # The file is let go before the trials begin: they must not hold up another writer.
    with looking(app, at, as_of, player) as view:
        state, voice = view.state.copy(), voice_for(app, view.latest)
    count = DEFAULT_TRIALS if trials is None else trials
    found = forecasting.scenarios(app.game.system, state, plans, seconds, count, seed, workers)
    if html:
        from cli.render.html.forecast import forecast_page

        write_new(html, forecast_page(voice, app.game.name, found).encode(), overwrite=overwrite)
    written = [_("The page is in {path}.").format(path=html)] if html else []
    app.say(lambda: forecast_json(found), lambda: [*forecast_lines(voice, found), *written])


@reading(
    "stats",
    N_("Each player's dice against fair ones, and the record by session."),
    ("stats", "stats wolf --session 3"),
    optional("who"),
    option("--session", type=COUNT, help=N_("Only this session.")),
)
def stats(app: App, view: "View", who: str | None, session: int | None) -> None:
    from campaign.queries.stats import read_stats
    from cli.render.text.stats import stats_json, stats_lines
    from cli.render.text.voice import Voice

    voice, found = Voice.of(view, app.output.width), read_stats(view, who, session)
    app.say(lambda: stats_json(voice, found), lambda: stats_lines(voice, found))
