"""The options of a command that a player may set: none of them speaks for another character."""

from typing import Literal, NamedTuple

import click

from campaign.language.i18n import N_, _
from cli.app import App
from cli.parser.games import additions_of
from cli.parser.root import command_of
from cli.web.seats.moves import KINDS


class SeatOption(NamedTuple):
    name: str
    label: str
    shape: Literal["flag", "text", "count", "days", "pool"]
    value: str = ""
    """What a flag stands for, if its option takes a value."""


_SHARED = (
    SeatOption("--vs", N_("Difficulty"), "text"),
    SeatOption("--bonus", N_("Bonus or penalty"), "text"),
    SeatOption("--spend", N_("Spend a point first"), "pool"),
    SeatOption("--for", N_("How many days"), "days"),
    SeatOption("--until", N_("Until healed"), "flag", "healed"),
    SeatOption("--fee", N_("Cost of a day"), "count"),
    SeatOption("--wage", N_("Pay for a day"), "count"),
    SeatOption("--next", N_("After the steps already planned"), "flag"),
    SeatOption("--tell", N_("Keep it from the other players"), "flag"),
)
_THE_GMS_TO_SAY = ("--vs", "--bonus", "--tell")


def options_for(app: App, kind: str, *, called: bool = False) -> list[SeatOption]:
    names = (*KINDS[kind].options, *additions_of(app.game.system.name).for_seats.get(kind, ()))
    found = {each.name: each._replace(label=_(each.label)) for each in _SHARED}
    if command := command_of(app, [kind]):
        for each in command.get_params(click.Context(command, obj=app)):
            if isinstance(each, click.Option):
                shape: Literal["flag", "text"] = "flag" if each.is_flag else "text"
                found.setdefault(each.opts[0], SeatOption(each.opts[0], _(each.help or ""), shape))
    return [found[name] for name in names if not (called and name in _THE_GMS_TO_SAY)]
