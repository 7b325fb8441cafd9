"""Two rolls against each other: only the totals count."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from campaign.engine.rules import Rule
from campaign.engine.turn import Turn
from campaign.systems.flags.narrativium import TAKE_TEN, pay, throw_dice
from campaign.systems.flags.testing import Test, learn_from
from events.character import RollMade
from projections.state import Character

Standing = tuple[int, ...]
Verdict = Callable[[Standing, Standing], tuple[bool, bool]]
"""Whether each side wins."""


class Side(NamedTuple):
    hero: Character
    test: Test
    purpose: str


def standing(faces: Sequence[int], dice_sum: int, bonus: int) -> Standing:
    """The Great Principle of Equality: the total, then the bonuses, then the most 6s, 5s and so on."""
    counts = (faces.count(face) for face in range(6, 0, -1)) if faces else ()
    return dice_sum + bonus, bonus, *counts


def contest_verdict(mine: Standing, theirs: Standing) -> tuple[bool, bool]:
    """Where one side's faces are not known, a tie on total and bonus stands."""
    known = min(len(mine), len(theirs))
    return mine[:known] > theirs[:known], theirs[:known] > mine[:known]


def attack_verdict(attack: Standing, defence: Standing) -> tuple[bool, bool]:
    """The attack wins a tie on the total."""
    return attack[0] >= defence[0], attack[0] < defence[0]


def roll_opposed(turn: Turn, sides: Sequence[Side], verdict: Verdict, rule: Rule) -> list[RollMade]:
    """The rolls of one or two sides, the first side's first. A lone side is unopposed, and wins."""
    throws, dice, tests, standings = [], [], [], []
    for hero, test, purpose in sides:
        throw = turn.throw(hero, purpose, test=True, traits=test.traits, diceless=test.takes_ten)
        thrown = throw_dice(turn, hero, throw, ten=test.takes_ten)
        if throw.outcome is None:
            test = test.with_bonus_dice(turn, hero)
        tests.append(test)
        throws.append(throw)
        dice.append(thrown)
        standings.append(standing(thrown.faces, thrown.sum, test.bonus))
        if throw.outcome is not None:  # it settles the matter, so the other side need not roll
            break
    wins = (True, False)
    if len(throws) == 2:
        stated = throws[1].outcome
        wins = verdict(*standings) if stated is None else (not stated, stated)
    rolls: list[RollMade] = []
    for (hero, *_rest), test, throw, thrown, won in zip(sides, tests, throws, dice, wins, strict=False):
        roll = throw.close(
            thrown.sum + test.bonus,
            won and not (rolls and rolls[0].success),  # the first side's win may have been pinned
            rule=rule,
            modifiers=test.modifiers,
            grade=TAKE_TEN if test.takes_ten else "",
        )
        learn_from(turn, hero, test, pay(turn, hero, thrown, roll))
        rolls.append(roll)
    return rolls
