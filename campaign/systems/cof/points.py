"""`award`, `spend` and `give`, for levels and for the points that a rule uses."""

from campaign.commands import points
from campaign.errors import Refused
from campaign.i18n import _
from campaign.mechanics.d20.sheet import LEVEL
from campaign.mechanics.traits import must_be_alive, read_skill
from campaign.systems.cof import progress, rules
from campaign.systems.cof.recovery import ShortRest
from campaign.systems.cof.sheet import CAPACITY, PC, POOLS, PR, as_skill
from campaign.turn import Turn
from events.base import TABLE
from projections.state import Character


def _must_hold(turn: Turn, hero: Character, pool: str) -> None:
    if pool in POOLS and hero.id == TABLE:
        raise Refused(
            _("Only a character has {pool}.").format(pool=turn.system.label(pool)), _("Name a character.")
        )


def _must_not_be_level(pool: str) -> None:
    if pool == LEVEL:
        raise Refused(
            _("A level is neither spent nor given."),
            _("Raise it with `award WHO niveau`, or write it with `set WHO niveau=N`."),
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
        _must_not_be_level(pool)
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


class Give(points.Give, frozen=True, kw_only=True):
    def hand_over(self, turn: Turn, giver: Character, taker: Character, pool: str, amount: int) -> None:
        _must_not_be_level(pool)
        for hero in (giver, taker):
            _must_hold(turn, hero, pool)
        turn.require(
            pool not in POOLS,
            _("A character cannot give away their {pool}.").format(pool=turn.system.label(pool)),
            _("Use `award`, or pass over the rule with --force and a --reason."),
        )
        points.Give.hand_over(self, turn, giver, taker, pool, amount)
