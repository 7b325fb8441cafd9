"""Tests: d20 + the ability's modifier + the best bonus from a path, and luck after the roll."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from campaign.catalogue import Rule
from campaign.errors import Refused
from campaign.i18n import _
from campaign.mechanics import changes
from campaign.mechanics.d20.rolls import D20, FUMBLE, Cast, total_of
from campaign.mechanics.d20.sheet import (
    ABILITIES,
    CHA,
    CON,
    DEX,
    FOR,
    INT,
    SAG,
    ability_modifier,
    one_ability,
)
from campaign.mechanics.traits import read_skill, read_traits
from campaign.systems.cof import conditions, rules
from campaign.systems.cof.sheet import PC, as_skill
from campaign.turn import Turn
from campaign.words import find, spellings
from events.character import RollMade
from events.values import Modifier
from projections.state import Character

LUCK, LUCK_BONUS = "luck", 10
DIFFICULTIES = {
    5: "facile easy",
    10: "moyenne moyen average medium normal",
    15: "difficile hard",
    20: "très-difficile very-hard",
    25: "extrêmement-difficile extremely-hard",
    30: "pratiquement-impossible nearly-impossible",
}

Actions = Mapping[str, tuple[str, ...]]
"""The abilities that may serve for an action that the book names. The character's best is taken."""
ACTIONS: Actions = spellings(
    {
        (DEX,): "acrobatie crocheter désamorcer-un-piège désamorcer escalade se-cacher sauter "
        "se-déplacer-en-silence acrobatics pick-a-lock disarm-a-trap climb hide sneak jump",
        (CHA,): "baratiner bluffer fast-talk bluff",
        (INT,): "connaissance chercher-un-piège knowledge search",
        (SAG,): "détecter-un-piège détecter-une-embuscade détecter notice",
        (FOR, CHA): "intimider intimidate",
        (CON,): "retenir-son-souffle hold-breath",
    }
)
_OPPOSED = spellings(
    {
        (FOR, FOR): "bras-de-fer immobiliser arm-wrestling pin",
        (CHA, CHA): "convaincre convince",
        (CON, CON): "course-à-pied endurance",
        (DEX, DEX): "sprint ligoter tie-up",
        (INT, INT): "jouer-aux-cartes cartes cards",
        (CHA, INT): "mentir bluffer lie bluff",
        (DEX, SAG): "passer-inaperçu sneak",
    }
)
ACTING: Actions = {**ACTIONS, **{action: pair[:1] for action, pair in _OPPOSED.items()}}
RESISTING: Actions = {**ACTIONS, **{action: pair[1:] for action, pair in _OPPOSED.items()}}
_SIZES = range(5, 0, -1)
"""In words, longest first: the name of an action or a path needs no quotes."""


class Test(NamedTuple):
    traits: tuple[str, ...]
    modifiers: tuple[Modifier, ...]

    @property
    def bonus(self) -> int:
        return total_of(self.modifiers)

    def plus(self, *more: Modifier) -> "Test":
        return Test(self.traits, (*self.modifiers, *more))


def of_ability(hero: Character, ability: str) -> Test:
    return Test((ability,), (ability_modifier(hero, ability),))


def _without_action(turn: Turn, words: Sequence[str], actions: Actions) -> tuple[list[str], tuple[str, ...]]:
    """The other words, and the abilities of the action among them. A path of the same name comes first."""
    others: list[str] = []
    abilities: tuple[str, ...] = ()
    while words:
        phrases = ((size, " ".join(words[:size])) for size in _SIZES)
        known = (*turn.system.known_skills(turn.state), *actions)
        size, phrase = next((each for each in phrases if find(each[1], known)), (1, words[0]))
        if (action := find(phrase, actions)) and not turn.system.find_skill(turn.state, phrase):
            abilities = actions[action]
        elif "+" in phrase or find(phrase, turn.system.attribute_spellings):
            others.append(phrase)
        else:
            others.append("skill:" + read_skill(turn, as_skill(phrase), also=(*ABILITIES, *actions)))
        words = words[size:]
    return others, abilities


def prepare(
    turn: Turn, hero: Character, words: Sequence[str], *, capacity: int = 0, actions: Actions = ACTIONS
) -> Test:
    """`capacity` is a bonus that a path already provides: it stands in place of the rank if it is higher."""
    others, usual = _without_action(turn, words, actions)
    abilities, paths = read_traits(turn, others)
    ability = one_ability(abilities) or max(usual, key=hero.attributes.__getitem__, default=None)
    ranks = [Modifier(path, hero.skills.get(path, 0), f"skills/{path}" in hero.veils) for path in paths]
    best = max((*ranks, Modifier("capacity", capacity)), key=lambda each: each.value)
    test = of_ability(hero, ability) if ability else Test((), ())
    return Test((*test.traits, *paths), (*test.modifiers, best))


def cast(turn: Turn, hero: Character, test: Test, purpose: str, against: int | None = None) -> Cast:
    sides = conditions.die_of(hero)
    traits = test.traits if sides == D20 else (*test.traits, f"d{sides}")
    throw = turn.throw(hero, purpose, test=True, against=against, traits=traits)
    face, points = 0, 0
    if throw.outcome is None:
        face = throw.pool(1, sides).sum
        while spent := turn.claim(hero, LUCK, throw):
            points += spent.amount

    def pay(roll: RollMade) -> None:
        if points:
            changes.spend(turn, hero, PC, points, use=LUCK, because=roll, rule=rules.LUCK)

    return Cast(throw, face, (*test.modifiers, Modifier(LUCK, LUCK_BONUS * points)), pay)


def roll_test(turn: Turn, hero: Character, test: Test, against: int, purpose: str, rule: Rule) -> RollMade:
    die = cast(turn, hero, test, purpose, against)
    return die.close(die.result.succeeds(against), rule)


def roll_for_luck(hero: Character, rolls: Sequence[RollMade]) -> RollMade:
    """The character's last failed test, or else their last test."""
    tests = [
        each for each in reversed(rolls) if each.who == hero.id and each.dice and each.success is not None
    ]
    failed = [each for each in tests if not each.success] or tests
    if not failed:
        raise Refused(
            _("{name} rolled no test there.").format(name=hero.name),
            _("Luck adds 10 to a test whose die is known. Name its entry with --on."),
        )
    for roll in failed:
        if roll.grade != FUMBLE:
            return roll
    raise Refused(_("A natural 1 fails, whatever the total."), _("Keep the luck point for another roll."))
