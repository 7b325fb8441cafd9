"""Dice that a condition adds to a roll. They are thrown after its own, which thus take a typed total."""

from collections.abc import Iterable

from campaign.dice.expression import parse
from campaign.engine.rules import Rule
from campaign.engine.turn import Turn
from events.values import Modifier
from projections.state import Character

BONUS, DAMAGE = "bonus", "damage"
"""The purposes of their roll, for a test and for a blow."""


class Unrolled(Modifier, frozen=True, kw_only=True):
    """It is worth 0 until it is `thrown`, and so is never stored."""

    formula: str
    rule: Rule


def thrown(
    turn: Turn,
    hero: Character,
    modifiers: Iterable[Modifier],
    purpose: str = BONUS,
    *,
    double_dice: bool = False,
) -> tuple[Modifier, ...]:
    found = []
    for each in modifiers:
        if type(each) is Unrolled:
            with turn.keeping_secret(each.secret or hero.npc):  # the players see a foe's total alone
                dice = parse(each.formula)
                value, _roll = turn.roll(hero, purpose, dice, rule=each.rule, double_dice=double_dice)
            each = Modifier(each.source, value, each.secret)
        found.append(each)
    return tuple(found)
