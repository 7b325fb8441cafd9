"""Tests: d20 + the ability's modifier + the best bonus from a path, and luck after the roll."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from campaign.engine.rules import Rule
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.homebrew import bonuses
from campaign.language.i18n import _
from campaign.language.words import find
from campaign.mechanics import bonus_dice
from campaign.mechanics.d20.rolls import Cast, total_of
from campaign.mechanics.d20.sheet import ABILITIES, ability_modifier, one_ability
from campaign.sheet import changes
from campaign.sheet.traits import read_skill
from campaign.systems.cof import conditions, rules
from campaign.systems.cof.luck import LUCK, LUCK_BONUS
from campaign.systems.cof.sheet import PC, as_skill
from campaign.systems.cof.tables import ACTING, Actions
from events.character import RollMade
from events.values import Modifier
from projections.state import Character

_LONGEST_NAME = 5
"""In words: the name of an action or a path needs no quotes."""


class Test(NamedTuple):
    traits: tuple[str, ...]
    modifiers: tuple[Modifier, ...]

    @property
    def bonus(self) -> int:
        return total_of(self.modifiers)

    def plus(self, *more: Modifier) -> "Test":
        return Test(self.traits, (*self.modifiers, *more))


def of_ability(hero: Character, ability: str) -> Test:
    return Test((ability,), (ability_modifier(hero, ability), *bonuses.modifiers(hero, ability)))


def phrases(typed: Sequence[str], known: Sequence[str]) -> Iterator[str]:
    """The words, of which those that together make a known name are joined."""
    words = [part for word in typed for part in word.split("+") if part.strip()]
    while words:
        size = next((n for n in range(_LONGEST_NAME, 1, -1) if find(" ".join(words[:n]), known)), 1)
        yield " ".join(words[:size])
        del words[:size]


def _read(
    turn: Turn, hero: Character, words: Sequence[str], actions: Actions
) -> tuple[str | None, list[str]]:
    """The ability and the paths of a test. A word may be both an action and a path, as Acrobatie is."""
    system, named, usual, paths = turn.system, [], set(), []
    for phrase in phrases(words, (*system.known_skills(turn.state), *actions)):
        if ability := find(phrase, system.attribute_spellings):
            named.append(system.attribute_spellings[ability])
            continue
        if action := find(phrase, actions):
            usual.add(max(actions[action], key=hero.attributes.__getitem__))
        if not action or system.find_skill(turn.state, phrase):
            paths.append(read_skill(turn, as_skill(phrase), also=(*ABILITIES, *actions)))
    if len(usual) > 1 and not named:
        raise Refused(_("These actions use different abilities."), _("Name one action, or add the ability."))
    return one_ability(tuple(named or usual)), paths


def prepare(
    turn: Turn, hero: Character, words: Sequence[str], *, capacity: int = 0, actions: Actions = ACTING
) -> Test:
    """`capacity` is a bonus that a path already provides: it stands in place of the rank if it is higher."""
    ability, paths = _read(turn, hero, words, actions)
    ranks = [Modifier(path, hero.skills.get(path, 0), hero.is_secret_skill(path)) for path in paths]
    best = max((*ranks, Modifier("capacity", capacity)), key=lambda each: each.value)
    traits, own = (
        ((ability, *paths), (ability_modifier(hero, ability), best)) if ability else ((*paths,), (best,))
    )
    return Test(traits, (*own, *bonuses.modifiers(hero, *traits)))


def cast(turn: Turn, hero: Character, test: Test, purpose: str, against: int | None = None) -> Cast:
    throw = turn.throw(hero, purpose, test=True, against=against, traits=test.traits)
    face, points = 0, 0
    if throw.outcome is None:
        conditions.tell_weakness(turn, hero)
        face = throw.pool(1, conditions.die_of(hero)).sum
        if turn.homebrewed:
            test = test._replace(modifiers=bonus_dice.thrown(turn, hero, test.modifiers))
        while spent := turn.claim(hero, LUCK, throw):
            points += spent.amount

    def pay(roll: RollMade) -> None:
        if points:
            changes.spend(turn, hero, PC, points, use=LUCK, because=roll, rule=rules.LUCK)

    return Cast(throw, face, (*test.modifiers, Modifier(LUCK, LUCK_BONUS * points)), pay)


def roll_test(turn: Turn, hero: Character, test: Test, against: int, purpose: str, rule: Rule) -> RollMade:
    die = cast(turn, hero, test, purpose, against)
    return die.close(die.result.succeeds(against), rule)
