"""`award` and `spend`, for levels and for the points that a rule uses."""

from campaign.commands import points
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.mechanics.d20.sheet import LEVEL
from campaign.sheet.traits import must_be_alive, read_skill
from campaign.systems.cof import progress, rules
from campaign.systems.cof.recovery import ShortRest
from campaign.systems.cof.sheet import CAPACITY, PC, POOLS, PR, as_skill
from events.base import TABLE
from projections.state import Character


def _must_hold(turn: Turn, hero: Character, pool: str) -> None:
    if pool in POOLS and hero.id == TABLE:
        raise Refused(
            _("Only a character has {pool}.").format(pool=turn.system.label(pool)), _("Name a character.")
        )


class Award(points.Award, frozen=True):
    def grant(self, turn: Turn, hero: Character, pool: str, amount: int) -> None:
        _must_hold(turn, hero, pool)
        if pool != LEVEL:
            points.Award.grant(self, turn, hero, pool, amount)
            return
        must_be_alive(turn, hero)
        for _level in range(amount):
            progress.gain_level(turn, hero)


class Spend(points.Spend, frozen=True):
    """Recovery points heal as in `short-rest`, and capacity points with a use buy as in `learn`."""

    def decide(self, turn: Turn) -> None:
        pool, amount = self.read(turn)
        if pool == LEVEL:
            raise Refused(_("A level cannot be spent."), _("Correct it with `set WHO niveau=N`."))
        if pool == PR and not self.use:
            ShortRest(self.who, amount).decide(turn)
            return
        if pool == PC and not self.use:
            turn.notices.append(_("No roll has changed. To add 10 to one, `undo` and spend with --on last."))
        points.Spend.decide(self, turn)

    def pay(self, turn: Turn, hero: Character, pool: str, amount: int) -> None:
        _must_hold(turn, hero, pool)
        if pool != CAPACITY or not self.use:
            points.Spend.pay(self, turn, hero, pool, amount)
            return
        path = read_skill(turn, as_skill(self.use))
        cost = progress.next_cost(hero, path)
        if amount not in (1, cost):  # 1 is also what an amount left out reads as
            raise Refused(
                _("The next rank of {path} costs {cost}.").format(path=path, cost=cost),
                _("Leave the amount out, and buy one rank at a time."),
            )
        progress.buy_rank(turn, hero, path, rules.RANKS)
