"""Dice that a condition adds to a roll. They are thrown after its own, which thus take a typed total."""

from collections.abc import Iterable

from campaign.dice.expression import parse
from campaign.dice.keyed import OWN
from campaign.engine.rules import Rule
from campaign.engine.turn import Turn
from campaign.language.words import normalise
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
    return tuple(
        Modifier(each.source, _throw(turn, hero, each, purpose, double_dice), each.secret)
        if type(each) is Unrolled
        else each
        for each in modifiers
    )


def _throw(turn: Turn, hero: Character, bonus: Unrolled, purpose: str, double_dice: bool) -> int:
    """Its key names the condition, so that a correction never hands its faces to another."""
    outer = turn.firing
    turn.firing += OWN + normalise(bonus.source).replace("/", "")
    try:
        with turn.keeping_secret(bonus.secret or hero.npc):  # the players see a foe's total alone
            return turn.roll(hero, purpose, parse(bonus.formula), rule=bonus.rule, double_dice=double_dice)[0]
    finally:
        turn.firing = outer
