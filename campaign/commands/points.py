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
from campaign.mechanics.inventory import stashes, things
from campaign.sheet import changes
from campaign.sheet.pools import ITEM, item_word, pool_in_full, read_pool
from campaign.sheet.traits import must_be_alive
from projections.state import Character, State


class _Points(Command, frozen=True):
    held: ClassVar[bool] = True
    """It comes from what `who` has."""
    who: str
    pool: str
    amount: int = 1

    def spelt_out(self, system: System, state: State) -> Self:
        holders = [
            state.characters[who] for who in self.who.split(",") if self.held and who in state.characters
        ]
        if word := item_word(system, state, self.pool):
            for hero in holders:
                if name := things.spelt_out(system, hero, word):
                    return replace(self, pool=ITEM + name)
        return replace(self, pool=pool_in_full(system, state, self.who, self.pool, held=self.held))

    def holders(self, turn: Turn, who: str, pool: str, *, dead: bool = False) -> list[Character]:
        found = turn.many(who, table=True, stashes=True, dead=dead)
        for each in found:
            stashes.must_hold(each, pool)
        return found

    def read(self, turn: Turn) -> tuple[str, int]:
        turn.rule = house.RULING
        return read_pool(turn.system, turn.state, self.pool), within(self.amount, 1, LARGEST_NUMBER)


def _is_a_thing(turn: Turn, pool: str) -> bool:
    """In the first edition, an item was a count and no more."""
    return pool.startswith(ITEM) and turn.typed_since(2)


class Spend(_Points, frozen=True):
    use: str = ""

    def decide(self, turn: Turn) -> None:
        pool, amount = self.read(turn)
        for hero in self.holders(turn, self.who, pool):
            must_be_alive(turn, hero)
            if _is_a_thing(turn, pool):
                things.take_from(
                    turn, hero, pool.removeprefix(ITEM), amount, self.use and clean_name(self.use)
                )
            else:
                self.pay(turn, hero, pool, amount)

    def pay(self, turn: Turn, hero: Character, pool: str, amount: int) -> None:
        changes.spend(turn, hero, pool, amount, use=self.use and clean_name(self.use))


class Award(_Points, frozen=True):
    held = False
    split: bool = False

    def decide(self, turn: Turn) -> None:
        pool, amount = self.read(turn)
        heroes = self.holders(turn, self.who, pool)
        for hero, share in share_out(turn, heroes, pool, amount if self.split else amount * len(heroes)):
            self.grant(turn, hero, pool, share)
            if share and _is_a_thing(turn, pool):
                things.recover(turn, hero, pool.removeprefix(ITEM))

    def grant(self, turn: Turn, hero: Character, pool: str, amount: int) -> None:
        changes.gain(turn, hero, pool, amount)


def share_out(turn: Turn, heroes: list[Character], pool: str, amount: int) -> list[tuple[Character, int]]:
    share, left_over = divmod(amount, len(heroes))
    lucky = _take_turns(turn, heroes, pool, left_over)
    return [(hero, share + (hero in lucky)) for hero in heroes]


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


def nobody_else() -> Refused:
    return Refused(_("Nobody gives to themselves."), _("Name someone else, or use `award`."))


class Give(_Points, frozen=True, kw_only=True):
    people: ClassVar[tuple[str, ...]] = ("who", "to")
    to: str

    def decide(self, turn: Turn) -> None:
        self.hand_out(turn, "gift")

    def hand_out(self, turn: Turn, word: str) -> None:
        """Each giver gives the amount to each taker. `word` says how a thing changed hands."""
        pool, amount = self.read(turn)
        if pool in turn.system.personal_pools:
            raise Refused(
                _("This cannot change hands: {pool}.").format(pool=turn.system.label(pool)),
                _("Use `award`, or correct the sheets with `set`."),
            )
        givers, takers = self.holders(turn, self.who, pool, dead=True), self.holders(turn, self.to, pool)
        pairs = [(giver, taker) for giver in givers for taker in takers if giver is not taker]
        if not pairs:
            raise nobody_else()
        for giver, taker in pairs:
            if _is_a_thing(turn, pool):
                thing, given = things.take_from(turn, giver, pool.removeprefix(ITEM), amount, word)
                things.hand_to(turn, taker, thing, word, given)
            else:
                self.hand_over(turn, giver, taker, pool, amount)

    def hand_over(self, turn: Turn, giver: Character, taker: Character, pool: str, amount: int) -> None:
        things.must_have_room(turn, taker, pool, amount)
        given = changes.spend(turn, giver, pool, amount, use="gift")
        changes.gain(turn, taker, pool, amount, detail="gift", because=given)
