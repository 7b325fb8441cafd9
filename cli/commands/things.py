"""`give`, `drop` and `equip`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from campaign.language.i18n import N_
from cli.app import App
from cli.commands.points import HOW_MANY
from cli.flows.recording import recording
from cli.parser.verbs import argument, flag, lazily, option, words

if TYPE_CHECKING:
    from campaign.engine.command import Command


give = recording(
    "give",
    ("give wolf ysa money 5", "give wolf ysa épée", "give Bandit* wolf all", "give coffre party money all"),
    *(argument("who", metavar="FROM"), argument("to"), argument("pool"), HOW_MANY),
    details=N_(
        "A POOL is points, money, a thing, water or food. `all` in its place takes every thing and all the money,"
        " from the dead too; in the place of N, all that there is of it."
    ),
)(lazily("cli.commands.handlers.things:give"))


drop = recording(
    "drop",
    ("drop wolf épée", "drop wolf item:Torche all"),
    *(argument("who"), argument("pool"), HOW_MANY),
    option("--in", "place", metavar="NAME", help=N_("The stash where it lies. Default: the ground.")),
    details=N_("`give` picks it up again, and `spend` is for what is gone for good."),
)(lazily("cli.commands.handlers.things:drop"))


@recording(
    "equip",
    ("equip wolf hache", "equip wolf cotte --off"),
    *(argument("who"), words("thing", "THING")),
    flag("--off", help=N_("Take it off, or put it away.")),
)
def equip(app: App, thing: Sequence[str], **fields: Any) -> "Command":
    return app.command("Equip", thing=" ".join(thing), **fields)
