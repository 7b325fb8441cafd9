"""What a player does to better a roll: magic, preparing, helpers and taking time; or to do two things at once."""

from typing import Protocol

from campaign.commands import pledging
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.sheet.pools import read_pool
from campaign.systems.potter import rules
from campaign.systems.potter.testing import MAGIC_COSTS, DicePool, named_pool, roll_test
from campaign.systems.potter.traits import MAGIC
from events.character import RollMade
from events.values import Modifier
from projections.state import Character

MOST_HELPERS = 6
COMBINED = Modifier("combined", -1)


class Aided(Protocol):
    """The options that `check`, `task`, `contest`, `attack` and `treat` share."""

    @property
    def bonus(self) -> int: ...
    @property
    def prepared(self) -> bool: ...
    @property
    def helpers(self) -> int: ...
    @property
    def take_time(self) -> bool: ...


def aids(command: Aided) -> tuple[Modifier, ...]:
    return (
        Modifier("prepared", int(command.prepared)),
        Modifier("helpers", min(command.helpers, MOST_HELPERS)),
        Modifier("take_time", int(command.take_time)),
        Modifier("bonus", command.bonus),
    )


def magic_dice(turn: Turn, spend: tuple[str, ...], asked: int) -> int:
    """Each `--spend magie` is one more die, on top of those of `--magic`."""
    if any(read_pool(turn.system, turn.state, pool) != MAGIC for pool in spend):
        raise Refused(_("Only magic points help a roll."), _("Use --spend magie, or --magic DICE."))
    return asked + len(spend)


def other_pool(turn: Turn, hero: Character, traits: str) -> DicePool:
    """For the second of two combined actions."""
    return named_pool(turn, hero, traits.split(), COMBINED)


def passes_other_action(turn: Turn, hero: Character, traits: str, against: int) -> bool:
    """It is rolled first, since its failure leaves nothing more to roll."""
    roll = roll_test(turn, hero, other_pool(turn, hero, traits), against, "check", rules.COMBINED)
    fail_together(turn, hero, roll)
    return bool(roll.success)


def fail_together(turn: Turn, hero: Character, roll: RollMade) -> None:
    if not roll.success:
        with turn.following(roll):
            turn.tell(hero, "both_fail", rules.COMBINED)


class Pledge(pledging.Pledge, frozen=True):
    def must_help(self, turn: Turn, pool: str, amount: int) -> None:
        magic_dice(turn, (pool,), 0)
        if amount not in MAGIC_COSTS:
            raise Refused(_("Magic buys 1 to 4 dice."), _("They cost 2, 4, 8 or 16 points."))
