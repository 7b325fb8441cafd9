"""What `odds` does."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from campaign.errors import Unreadable
from campaign.language.i18n import _
from campaign.language.words import number
from campaign.queries.odds import Results, of_test
from cli.app import App
from cli.commands import actions
from cli.flows.viewing import VIEW_OPTIONS, looking
from cli.parser.drafting import draft_of
from cli.parser.languages import in_english
from cli.render.text.odds import prospect_lines, prospects_json, results_json, results_lines
from cli.render.text.voice import Voice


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
            next(rest, None)
    return line


def _odds_of_test(
    app: App, sides: Sequence[str], at: str | None, as_of: int | None, player: bool, seat: str | None
) -> None:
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
    system = app.game.system if app.system_name() else None
    wanted, results = None if vs is None else number(vs), Results.of(text, system)
    app.say(lambda: results_json(results, wanted), lambda: results_lines(results, wanted, app.output.width))


def odds(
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
