"""What conditions add to tests and to damage: a game's own, from its table, and homebrew's, kept on the sheet."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache

import msgspec

from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.homebrew.book import ADVANTAGE, ALL, DISADVANTAGE, Condition
from campaign.homebrew.in_force import Homebrew, condition_of
from campaign.homebrew.scenes import Scene
from campaign.language.words import normalise
from campaign.mechanics.bonus_dice import DAMAGE, Unrolled, thrown
from campaign.mechanics.half_rations import WEAKNESS
from campaign.sheet.changes import set_memo
from events.base import Fact
from events.character import OutcomeReached
from events.codec import encode
from events.values import Modifier
from projections.state import Character

ATTACK, SAVE = "attack", "save"
"""Kinds of test, which a bonus may name as it names a trait."""
_WAYS = (ADVANTAGE, DISADVANTAGE)
_OPEN, _SECRET = "bonuses", "secret_bonuses"
_WEAKNESSES = frozenset(WEAKNESS.values())

ConditionTerms = dict[str, dict[str, Fact]]
"""For each condition, by normalised trait: a number, dice, or a way of rolling."""
_NONE: ConditionTerms = {}


def _term(scene: Scene, bonus: str, condition: Condition) -> Fact:
    if bonus in _WAYS:
        return bonus
    with suppress(Refused):  # `number` tells of it
        if (expression := scene.expression(bonus)).constant is None:
            return expression.text
    return scene.number(bonus, condition.rule) or 0


def keep(turn: Turn, homebrew: Homebrew, hero: Character) -> None:
    """The table's conditions, such as the weather, bear on everyone."""
    table = turn.state.table
    if not (hero.conditions or table.conditions or _OPEN in hero.memos or _SECRET in hero.memos):
        return
    found: dict[bool, ConditionTerms] = {False: {}, True: {}}
    for holder in (table, hero):
        for name, held in holder.conditions.items():
            if (condition := condition_of(homebrew, holder, name)) and condition.bonus:
                scene = Scene(turn, hero)
                secret = held.secret or any(
                    scene.is_secret(each) for _trait, each in condition.bonus if each not in _WAYS
                )
                found[secret][name] = {
                    normalise(trait.removeprefix("skill:")): _term(scene, bonus, condition)
                    for trait, bonus in condition.bonus
                }
    for memo, secret in ((_OPEN, False), (_SECRET, True)):
        stored = encode(found[secret]).decode() if found[secret] else None
        if stored != hero.memos.get(memo):
            with turn.keeping_secret(secret):
                set_memo(turn, hero, memo, stored)


@lru_cache(maxsize=256)
def _read(stored: Fact) -> ConditionTerms:
    return msgspec.json.decode(str(stored), type=ConditionTerms)


def table(terms: ConditionTerms) -> ConditionTerms:
    """The bonuses of a game's own conditions, written as a file's are. A roll lists them in this order."""
    return {name: {normalise(trait): bonus for trait, bonus in own.items()} for name, own in terms.items()}


def _held(hero: Character, game: ConditionTerms) -> Iterator[tuple[str, dict[str, Fact], bool]]:
    for name, terms in game.items():
        if held := hero.conditions.get(name):
            yield name, terms, held.secret


def _all_held(hero: Character, game: ConditionTerms) -> Iterator[tuple[str, dict[str, Fact], bool]]:
    yield from _held(hero, game)
    for name in WEAKNESS.values():
        if held := hero.conditions.get(name):
            yield name, {ALL: -held.level}, held.secret
    for memo in (_OPEN, _SECRET):
        for name, terms in _read(hero.memos.get(memo, "{}")).items():
            yield name, terms, memo == _SECRET


def _has_none(hero: Character, game: ConditionTerms) -> bool:
    """At a glance, since every test asks."""
    for name in hero.conditions:
        if name in game or name in _WEAKNESSES:
            return False
    return _OPEN not in hero.memos and _SECRET not in hero.memos


def _bearing_on(
    hero: Character, traits: Iterable[str | None], game: ConditionTerms
) -> Iterator[tuple[str, list[Fact], bool]]:
    """What is given for a trait stands in place of what is given for all."""
    for name, terms, secret in _all_held(hero, game):
        wanted = dict.fromkeys(normalise(trait) for trait in traits if trait)
        yield name, [terms[trait] for trait in wanted if trait in terms] or [terms.get(ALL, 0)], secret


def modifiers(hero: Character, *traits: str | None, game: ConditionTerms = _NONE) -> list[Modifier]:
    """For a test of these traits, in the game's own coin. `game` is its `table`."""
    if _has_none(hero, game):
        return []
    return [each for bearing in _bearing_on(hero, traits, game) for each in _as_modifiers(*bearing)]


def _as_modifiers(name: str, terms: list[Fact], secret: bool) -> Iterator[Modifier]:
    if value := sum(term for term in terms if isinstance(term, int)):
        yield Modifier(name, value, secret)
    for term in terms:
        if isinstance(term, str) and term not in _WAYS:
            yield Unrolled(name, 0, secret, formula=term, rule=Condition(name=name).rule)


def on_damage(hero: Character) -> list[Modifier]:
    """For that of the bearer's attacks, on which what is given for all does not bear."""
    held = (each for each in _all_held(hero, _NONE) if DAMAGE in each[1])
    return [each for name, terms, secret in held for each in _as_modifiers(name, [terms[DAMAGE]], secret)]


def more_damage(turn: Turn, hero: Character, *, double_dice: bool = False) -> int:
    """The same, thrown and told, where damage is not a roll that lists its modifiers."""
    added = thrown(turn, hero, on_damage(hero), DAMAGE, double_dice=double_dice)
    for each in added:
        told = OutcomeReached(hero.id, "damage_added", {"source": each.source, "by": f"{each.value:+}"})
        # The players are told of a condition that they have never seen as "unexplained".
        unheard_of = each.source in hero.conditions.keys() - hero.known_to().conditions.keys()
        secret = hero.npc or (each.secret and not unheard_of)
        turn.record(told, rule=Condition(name=each.source).rule, secret=secret)
    return sum(each.value for each in added)


def suppose(hero: Character, total: int) -> None:
    """For odds, on a scratch sheet: the dice that its conditions add to a test have given this."""
    hero.memos[_OPEN] = encode(_read(hero.memos.get(_OPEN, "{}")) | {"": {ALL: total}}).decode()


def on_figure(hero: Character, figure: str, game: ConditionTerms) -> list[Modifier]:
    """For a number that is no test, such as a defence: what is given for all does not bear on it."""
    held = _held(hero, game)
    return [Modifier(name, int(terms[figure]), secret) for name, terms, secret in held if figure in terms]


def edges(hero: Character, *traits: str | None, game: ConditionTerms = _NONE) -> list[tuple[str, str, bool]]:
    """Each `ADVANTAGE` or `DISADVANTAGE`, with its source, and whether that is a secret."""
    if _has_none(hero, game):
        return []
    bearing = _bearing_on(hero, traits, game)
    return [(way, name, secret) for name, terms, secret in bearing for way in _WAYS if way in terms]
