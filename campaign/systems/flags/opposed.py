"""Two rolls against each other: only the totals count."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from campaign.catalogue import Rule
from campaign.mechanics import changes
from campaign.systems.flags import rules
from campaign.systems.flags.sheet import NAR
from campaign.systems.flags.testing import NORMAL, TRADE, Test, learn_from, pay_rerolls, standing, throw_three
from campaign.turn import Turn
from events.character import RollMade
from projections.state import Character

Standing = tuple[int, ...]


class Side(NamedTuple):
    hero: Character
    test: Test
    purpose: str
    takes_ten: bool = False


def wins_contest(mine: Standing, theirs: Standing) -> bool:
    """Where one side's faces are not known, a tie on total and bonus stands."""
    compared = len(mine) if any(mine[2:]) and any(theirs[2:]) else 2
    return mine[:compared] > theirs[:compared]


def lands(attack: Standing, defence: Standing) -> bool:
    return attack[0] >= defence[0]


def roll_opposed(
    turn: Turn, sides: Sequence[Side], wins: Callable[[Standing, Standing], bool], rule: Rule
) -> list[RollMade]:
    """The rolls of one or two sides, the first side's first. A lone side is unopposed, and wins."""
    throws, thrown, standings = [], [], []
    for side in sides:
        throw = turn.throw(side.hero, side.purpose, test=True, traits=side.test.traits)
        pool, points = (None, 0) if side.takes_ten else throw_three(turn, side.hero, throw)
        throws.append(throw)
        thrown.append((pool.faces if pool else (), points))
        bonus = side.test.bonus
        standings.append(standing(pool.faces, bonus, pool.sum + bonus) if pool else standing((), 0, NORMAL))
        if throw.outcome is not None:
            break
    results = [True]
    if len(throws) == 2:
        stated = throws[1].outcome
        first = wins(*standings) if stated is None else not stated
        results = [first, not first and (wins is lands or wins(*reversed(standings)))]
    rolls: list[RollMade] = []
    for side, throw, (faces, points), own, won in zip(
        sides, throws, thrown, standings, results, strict=False
    ):
        modifiers = () if side.takes_ten else side.test.modifiers
        roll = throw.close(own[0], won and not (rolls and rolls[0].success), rule=rule, modifiers=modifiers)
        rolls.append(roll)
        pay_rerolls(turn, side.hero, roll, points)
        if side.takes_ten:
            changes.spend(turn, side.hero, NAR, use="take10", because=roll, rule=rules.TAKE_TEN)
        if faces.count(6) == 3 and turn.claim(side.hero, TRADE, throw):
            changes.gain(turn, side.hero, NAR, 1, detail=TRADE, because=roll, rule=rules.NARRATIVIUM)
        learn_from(turn, side.hero, side.test, roll)
    return rolls
