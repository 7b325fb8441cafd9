"""`odds`."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import click

from campaign.errors import Unreadable
from campaign.language.i18n import N_, _
from campaign.language.words import number
from cli.app import App
from cli.commands import actions
from cli.flows.recording import with_shared_options
from cli.flows.viewing import VIEW_OPTIONS, looking
from cli.parser.drafting import draft_of
from cli.parser.languages import in_english
from cli.parser.root import command_of
from cli.parser.verbs import Verb, option, words
from cli.render.text.voice import Voice


class _OddsCommand(Verb):
    """It also takes the options that `check` and `contest` have in the campaign's system."""

    def get_params(self, ctx: click.Context) -> list[click.Parameter]:

        own = super().get_params(ctx)
        taken = {parameter.name for parameter in (*own, *with_shared_options())}
        tests = (command_of(ctx.obj, [name]) for name in ("contest", "check"))
        borrowed = {
            parameter.name: parameter
            for test in filter(None, tests)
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


def _odds_of_test(
    app: App, sides: Sequence[str], at: str | None, as_of: int | None, player: bool, seat: str | None
) -> None:
    from campaign.queries.odds import of_test
    from cli.render.text.odds import prospect_lines, prospects_json

    request = draft_of(app, _test_line(in_english(app.words), sides)).request
    with looking(app, at, as_of, player, seat) as view:
        # `many` refuses a sheet that the players do not see.
        named = [
            hero for who in sorted(request.command.bind(view.state).named() - {""}) for hero in view.many(who)
        ]
        state = view.state.around(named[0]) if named else view.state
        voice, found = Voice.of(view, app.output.width), of_test(view.system, state, request)
        app.say(lambda: prospects_json(voice, found), lambda: prospect_lines(voice, found))


def _odds_of_roll(app: App, text: str, vs: str | None) -> None:
    from campaign.queries.odds import Results
    from cli.render.text.odds import results_json, results_lines

    system = app.game.system if app.system_name() else None
    wanted, results = None if vs is None else number(vs), Results.of(text, system)
    app.say(lambda: results_json(results, wanted), lambda: results_lines(results, wanted, app.output.width))


def _odds(
    app: App,
    sides: Sequence[str],
    roll: str | None,
    at: str | None,
    as_of: int | None,
    player: bool,
    seat: str | None,
    **of_the_test: Any,
) -> None:
    if roll is None and not sides:
        raise Unreadable(_("The odds of what?"), _("Name someone and their traits, or give --roll 3d6."))
    if roll is None:
        _odds_of_test(app, sides, at, as_of, player, seat)
        return
    vs = of_the_test.pop("vs", None)
    if any(of_the_test.values()):
        raise Unreadable(
            _("--roll takes no option but --vs."), _("Put it all in the roll, as in `2d20kh1+3`.")
        )
    _odds_of_roll(app, " ".join((roll, *sides)), vs)


odds = _OddsCommand(
    "odds",
    ("odds wolf HA démolition --vs 14", "odds wolf AG vs garde PE", "odds --roll 4d6kh3 --vs 15"),
    (
        words("sides", "[WHO TRAIT… [vs WHO TRAIT…]]", required=False),
        option("--roll", metavar="EXPR", help=N_("Any dice, and with --vs the chance of reaching a number.")),
        *VIEW_OPTIONS,
    ),
    _odds,
    needs_campaign=False,
)
