"""Narrativium: taking 10 before a roll; re-rolling a 1, trading a triple 6 or dodging a death after it."""

from collections.abc import Sequence

from msgspec import Struct

from campaign.commands import pledging, points
from campaign.engine.throw import Throw
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.language.i18n import N_, _
from campaign.language.words import choose, spellings
from campaign.sheet import changes
from campaign.sheet.pools import read_pool
from campaign.systems.flags import rules
from campaign.systems.flags.sheet import NAR
from events.base import Event
from events.character import Died, RollMade
from projections.state import Character

TAKE_TEN, REROLL, TRADE, DODGE_DEATH = "take10", "reroll", "trade", "dodge"
TEN = 10
INITIATIVE, MOOD, MEDICINE_DIE = "initiative", "mood", "medicine"
"""The purposes of the rolls that are not tests, and in which a 1 may be thrown again all the same."""

_USES = spellings(
    {
        REROLL: "reroll relance relancer",
        DODGE_DEATH: "dodge dodge-death death esquive esquiver",
        TRADE: "trade troc troquer",
    }
)
_TRIPLE_SIX = (6, 6, 6)
_ONLY_WAY = {3: (1, 1, 1), 4: (1, 1, 2), 17: (5, 6, 6), 18: _TRIPLE_SIX}
"""The sums of 3d6 that tell their faces."""


class Thrown(Struct, frozen=True, gc=False):
    """Dice, once Narrativium has had its say."""

    faces: tuple[int, ...]
    """Empty when they are not known."""
    sum: int
    rerolls: int = 0
    traded: bool = False
    took_ten: bool = False


def faces_of(roll: RollMade) -> tuple[int, ...]:
    """The faces that count in a roll of 3d6, if they were noted or their sum tells them."""
    return roll.faces or _ONLY_WAY.get(roll.stated_sum or 0, ())


def takes_ten(turn: Turn, spend: tuple[str, ...], asked: bool) -> bool:
    """Before a roll, Narrativium buys one thing only."""
    if any(read_pool(turn.system, turn.state, pool) != NAR for pool in spend):
        raise Refused(_("Only Narrativium helps a roll."), _("Use --spend nar, or --take-10."))
    return asked or bool(spend)


def must_roll_a_million(ten: bool, million: bool) -> None:
    if ten and million:
        raise Refused(_("A million-to-one chance must be rolled."), _("Leave out --take-10 or --million."))


def throw_dice(turn: Turn, hero: Character, throw: Throw, count: int = 3, *, ten: bool = False) -> Thrown:
    """Once the roll is recorded, `pay` for it."""
    if ten:
        return Thrown((), TEN, took_ten=True)
    if throw.outcome is not None:
        return Thrown((), 0)
    pool = throw.pool(count, 6)
    faces, total = pool.faces or _ONLY_WAY.get(pool.sum, ()), pool.sum
    if not turn.unclaimed:
        return Thrown(faces, total)
    if rerolls := _reroll_ones(turn, hero, throw):
        faces = tuple(throw.kept.values())
        total = sum(faces)
    return Thrown(faces, total, rerolls, faces == _TRIPLE_SIX and _claims_one(turn, hero, TRADE, throw))


def _reroll_ones(turn: Turn, hero: Character, throw: Throw) -> int:
    rerolls = 0
    while 1 in throw.kept.values() and (spent := turn.claim(hero, REROLL, throw)):
        ones = [place for place, face in throw.kept.items() if face == 1]
        if spent.amount > len(ones):
            raise Refused(_("That roll does not show so many 1s."), _("Spend one point for each 1."))
        for place in ones[: spent.amount]:
            face = throw.throw_again(place)
            while face == 1:  # thrown again for free, until it shows 2 to 6
                face = throw.throw_again(max(throw.kept))
        rerolls += spent.amount
    return rerolls


def _claims_one(turn: Turn, hero: Character, use: str, throw: Throw | None = None) -> bool:
    spent = turn.claim(hero, use, throw)
    if spent and spent.amount != 1:
        raise Refused(_("That is worth one point, no more."), _("Leave the number out."))
    return spent is not None


def pay(turn: Turn, hero: Character, thrown: Thrown, roll: RollMade) -> RollMade:
    if thrown.took_ten:
        changes.spend(turn, hero, NAR, use=TAKE_TEN, because=roll, rule=rules.TAKE_TEN)
    if thrown.rerolls:
        changes.spend(turn, hero, NAR, thrown.rerolls, use=REROLL, because=roll, rule=rules.NARRATIVIUM)
    if thrown.traded:
        changes.gain(turn, hero, NAR, 1, detail=TRADE, because=roll, rule=rules.NARRATIVIUM)
    return roll


def dodges_death(turn: Turn, hero: Character, because: Event | None) -> bool:
    dodged = _claims_one(turn, hero, DODGE_DEATH)
    if dodged:
        changes.spend(turn, hero, NAR, use=DODGE_DEATH, because=because, rule=rules.NARRATIVIUM)
    return dodged


def read_spend(
    hero: Character, use: str, rolls: Sequence[RollMade], events: Sequence[Event]
) -> tuple[str, RollMade | None]:
    """Unless told otherwise: dodge a death; else re-roll a 1, in a failed roll first; else trade a triple 6."""
    own = [roll for roll in reversed(rolls) if roll.who == hero.id]
    tests = [roll for roll in own if roll.success is not None]
    others = [roll for roll in own if roll.purpose in (INITIATIVE, MOOD, MEDICINE_DIE)]
    ones = [roll for roll in (*others, *tests) if 1 in (roll.faces or ())]
    possible: dict[str, Sequence[RollMade | None]] = {
        DODGE_DEATH: [None for event in events if isinstance(event, Died) and event.who == hero.id],
        REROLL: sorted(ones, key=lambda roll: roll.success is not False),
        TRADE: [roll for roll in tests if faces_of(roll) == _TRIPLE_SIX],
    }
    for meaning in [choose(use, _USES, N_("“{word}” is not a use of Narrativium."))] if use else possible:
        if possible[meaning]:
            return meaning, possible[meaning][0]
    raise Refused(
        _("{name} has nothing there to spend Narrativium on.").format(name=hero.name),
        _(
            "A point re-rolls a 1 (--to reroll) or dodges a death (--to dodge); a triple 6 buys one (--to trade)."
        ),
    )


class Spend(points.Spend, frozen=True):
    """Helping an ally is told at the table: only its price is recorded."""

    def pay(self, turn: Turn, hero: Character, pool: str, amount: int) -> None:
        if pool == NAR:
            turn.rule = rules.NARRATIVIUM
        points.Spend.pay(self, turn, hero, pool, amount)


class Pledge(pledging.Pledge, frozen=True):
    def must_help(self, turn: Turn, pool: str, amount: int) -> None:
        takes_ten(turn, (pool,), True)
        if amount != 1:
            raise Refused(_("That is worth one point, no more."), _("Leave the number out."))
