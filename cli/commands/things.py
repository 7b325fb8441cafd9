"""`give`, `drop` and `equip`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from campaign.language.i18n import N_, _
from campaign.language.words import normalise
from cli.app import App
from cli.commands.points import HOW_MANY, read_points
from cli.flows.recording import recording
from cli.parser.verbs import argument, flag, option, words

if TYPE_CHECKING:
    from campaign.engine.command import Command

_NEEDS = {"water": "water", "eau": "water", "food": "food", "nourriture": "food", "vivres": "food"}


def _is_all(word: str | None) -> bool:
    return normalise(word or "") in ("all", "tout", "tous", "toutes")


def _need_in(app: App, pool: str) -> str | None:
    """An item or a counter that is called so comes first."""
    from campaign.errors import Refused
    from campaign.sheet.pools import read_pool

    if need := _NEEDS.get(normalise(pool)):
        try:
            read_pool(app.game.system, app.game.state(), pool)
        except Refused:
            return need
    return None


@recording(
    "give",
    ("give wolf ysa money 5", "give wolf ysa épée", "give Bandit* wolf all", "give coffre party money all"),
    *(argument("who", metavar="FROM"), argument("to"), argument("pool"), HOW_MANY),
    details=N_(
        "A POOL is points, money, a thing, water or food. `all` in its place takes every thing and all the money,"
        " from the dead too; in the place of N, all that there is of it."
    ),
)
def give(app: App, pool: str, amount: str | None, **people: Any) -> "Command":
    if _is_all(pool) and amount is None:
        return app.command("Loot", **people)
    if _is_all(amount):
        return app.command("Loot", pool=pool, **people)
    if need := _need_in(app, pool):
        return app.command("GiveRations", need=need, days=amount, **people)
    return app.command("Give", **read_points(app, pool, amount), **people)


@recording(
    "drop",
    ("drop wolf épée", "drop wolf item:Torche all"),
    *(argument("who"), argument("pool"), HOW_MANY),
    option("--in", "place", metavar="NAME", help=N_("The stash where it lies. Default: the ground.")),
    details=N_("`give` picks it up again, and `spend` is for what is gone for good."),
)
def drop(app: App, who: str, pool: str, amount: str | None, place: str | None) -> "Command":
    place = place or _("Ground")
    if _is_all(pool) and amount is None:
        return app.command("Drop", who=who, place=place, everything=True)
    if _is_all(amount):
        return app.command("Drop", who=who, place=place, pool=pool, everything=True)
    return app.command("Drop", who=who, place=place, **read_points(app, pool, amount))


@recording(
    "equip",
    ("equip wolf hache", "equip wolf cotte --off"),
    *(argument("who"), words("thing", "THING")),
    flag("--off", help=N_("Take it off, or put it away.")),
)
def equip(app: App, thing: Sequence[str], **fields: Any) -> "Command":
    return app.command("Equip", thing=" ".join(thing), **fields)
