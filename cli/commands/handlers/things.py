"""What `give` and `drop` do."""

from typing import Any

from campaign.engine.command import Command
from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.language.words import normalise
from campaign.sheet.pools import read_pool
from cli.app import App
from cli.commands.handlers.points import read_points

_NEEDS = {"water": "water", "eau": "water", "food": "food", "nourriture": "food", "vivres": "food"}


def _is_all(word: str | None) -> bool:
    return normalise(word or "") in ("all", "tout", "tous", "toutes")


def _need_in(app: App, pool: str) -> str | None:
    """An item or a counter that is called so comes first."""
    if need := _NEEDS.get(normalise(pool)):
        try:
            read_pool(app.game.system, app.game.state(), pool)
        except Refused:
            return need
    return None


def give(app: App, pool: str, amount: str | None, **people: Any) -> Command:
    if _is_all(pool) and amount is None:
        return app.command("Loot", **people)
    if _is_all(amount):
        return app.command("Loot", pool=pool, **people)
    if need := _need_in(app, pool):
        return app.command("GiveRations", need=need, days=amount, **people)
    return app.command("Give", **read_points(app, pool, amount), **people)


def drop(app: App, who: str, pool: str, amount: str | None, place: str | None) -> Command:
    place = place or _("Ground")
    if _is_all(pool) and amount is None:
        return app.command("Drop", who=who, place=place, everything=True)
    if _is_all(amount):
        return app.command("Drop", who=who, place=place, pool=pool, everything=True)
    return app.command("Drop", who=who, place=place, **read_points(app, pool, amount))
