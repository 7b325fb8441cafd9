"""A promise of points to a character's next test on the clock. They are paid when it is made."""

from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.sheet import changes
from projections.state import Character

PLEDGE = "pledge"
"""A family of values: the points promised from a pool."""


def promise(turn: Turn, hero: Character, pool: str, amount: int) -> None:
    """It takes the place of any earlier promise."""
    if hero.points(pool) < amount:
        raise Refused(
            _("{name} has {left} {pool}, and this takes {amount}.").format(
                name=hero.name, left=hero.points(pool), pool=turn.system.label(pool), amount=amount
            ),
            _("Give more with `award`."),
        )
    for earlier in hero.family(PLEDGE):
        changes.set_value(turn, hero, f"{PLEDGE}:{earlier}", None)
    changes.set_value(turn, hero, f"{PLEDGE}:{pool}", amount)


def redeem(turn: Turn, hero: Character) -> tuple[str, int] | None:
    """For a test that is about to be rolled: the pool and the points. A promise that cannot be kept lapses."""
    if not turn.on_clock or PLEDGE not in "".join(hero.values):  # at a glance: every test asks
        return None
    for pool, amount in hero.family(PLEDGE).items():
        with turn.keeping_secret(hero.is_secret_value(f"{PLEDGE}:{pool}")):
            changes.set_value(turn, hero, f"{PLEDGE}:{pool}", None)
        if hero.points(pool) >= int(amount):
            return pool, int(amount)
    return None
