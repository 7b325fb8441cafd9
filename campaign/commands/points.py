"""Spending, awarding and giving points, money and items."""

from typing import ClassVar, Self

from msgspec.structs import replace

from campaign.engine import house
from campaign.engine.command import Command
from campaign.engine.system import System
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.language.names import clean_name
from campaign.language.words import LARGEST_NUMBER, within
from campaign.sheet import changes
from campaign.sheet.pools import pool_in_full, read_pool
from campaign.sheet.traits import must_be_alive
from projections.state import Character, State


class _Points(Command, frozen=True):
    held: ClassVar[bool] = True
    """It comes from what `who` has."""
    who: str
    pool: str
    amount: int = 1

    def spelt_out(self, system: System, state: State) -> Self:
        return replace(self, pool=pool_in_full(system, state, self.who, self.pool, held=self.held))

    def read(self, turn: Turn) -> tuple[str, int]:
        turn.rule = house.RULING
        return read_pool(turn.system, turn.state, self.pool), within(self.amount, 1, LARGEST_NUMBER)


class Spend(_Points, frozen=True):
    use: str = ""

    def decide(self, turn: Turn) -> None:
        pool, amount = self.read(turn)
        for hero in turn.many(self.who, table=True):
            must_be_alive(turn, hero)
            self.pay(turn, hero, pool, amount)

    def pay(self, turn: Turn, hero: Character, pool: str, amount: int) -> None:
        changes.spend(turn, hero, pool, amount, use=self.use and clean_name(self.use))


class Award(_Points, frozen=True):
    held = False
    split: bool = False

    def decide(self, turn: Turn) -> None:
        pool, amount = self.read(turn)
        heroes = turn.many(self.who, table=True)
        share, left_over = divmod(amount, len(heroes)) if self.split else (amount, 0)
        lucky = _take_turns(turn, heroes, pool, left_over)
        for hero in heroes:
            self.grant(turn, hero, pool, share + (hero in lucky))

    def grant(self, turn: Turn, hero: Character, pool: str, amount: int) -> None:
        changes.gain(turn, hero, pool, amount)


def _take_turns(turn: Turn, heroes: list[Character], pool: str, count: int) -> list[Character]:
    """What does not divide goes to those who have waited longest for it, and a secret share takes no turn."""
    if not count or not turn.typed_since(2):
        return heroes[:count]
    memo = f"odd_share:{pool}"
    lucky = sorted(heroes, key=lambda hero: hero.memo(memo))[:count]
    for place, hero in enumerate([] if turn.hidden else lucky, 1 + max(hero.memo(memo) for hero in heroes)):
        changes.set_memo(turn, hero, memo, place)
    told = _("It does not divide evenly. One more goes to {names}; next time it is the others' turn.")
    turn.notices.append(told.format(names=", ".join(hero.name for hero in lucky)))
    return lucky


class Give(_Points, frozen=True, kw_only=True):
    people: ClassVar[tuple[str, ...]] = ("who", "to")
    to: str

    def decide(self, turn: Turn) -> None:
        pool, amount = self.read(turn)
        if pool in turn.system.personal_pools:
            raise Refused(
                _("This cannot change hands: {pool}.").format(pool=turn.system.label(pool)),
                _("Use `award`, or correct the sheets with `set`."),
            )
        giver = turn.one(self.who, table=True)
        takers = [hero for hero in turn.many(self.to, table=True) if hero is not giver]
        if not takers:
            raise Refused(_("Nobody gives to themselves."), _("Name someone else, or use `award`."))
        for taker in takers:
            self.hand_over(turn, giver, taker, pool, amount)

    def hand_over(self, turn: Turn, giver: Character, taker: Character, pool: str, amount: int) -> None:
        gauge = taker.gauges.get(pool)
        turn.require(
            gauge is None or gauge.max is None or gauge.value + amount <= gauge.max,
            _("{name} cannot hold that many.").format(name=turn.system.label(taker.name)),
            _("Give fewer."),
        )
        given = changes.spend(turn, giver, pool, amount, use="gift")
        changes.gain(turn, taker, pool, amount, detail="gift", because=given)
