"""What conditions add to tests: a game's own, from its table, and homebrew's, which are kept on the sheet."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

import msgspec

from campaign.engine.turn import Turn
from campaign.homebrew.book import ADVANTAGE, ALL, DISADVANTAGE, Condition
from campaign.homebrew.in_force import Homebrew, condition_of
from campaign.homebrew.scenes import Scene
from campaign.language.words import normalise
from campaign.mechanics.half_rations import WEAKNESS
from campaign.sheet.changes import set_memo
from events.base import Fact
from events.codec import encode
from events.values import Modifier
from projections.state import Character

ATTACK, SAVE = "attack", "save"
"""Kinds of test, which a bonus may name as it names a trait."""
_OPEN, _SECRET = "bonuses", "secret_bonuses"
_WEAKNESSES = frozenset(WEAKNESS.values())

ConditionTerms = dict[str, dict[str, Fact]]
"""For each condition, by normalised trait: a number, or a way of rolling."""
_NONE: ConditionTerms = {}


def _terms(scene: Scene, condition: Condition) -> dict[str, Fact]:
    return {
        normalise(trait.removeprefix("skill:")): bonus
        if bonus in (ADVANTAGE, DISADVANTAGE)
        else scene.number(bonus, condition.rule) or 0
        for trait, bonus in condition.bonus
    }


def keep(turn: Turn, homebrew: Homebrew, hero: Character) -> None:
    """The table's conditions, such as the weather, bear on everyone."""
    table = turn.state.table
    if not (hero.conditions or table.conditions or _OPEN in hero.memos or _SECRET in hero.memos):
        return
    found: dict[bool, ConditionTerms] = {False: {}, True: {}}
    for holder in (table, hero):
        for name, held in holder.conditions.items():
            if (condition := condition_of(homebrew, holder, name)) and condition.bonus:
                found[held.secret][name] = _terms(Scene(turn, hero), condition)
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
    sums = (
        Modifier(name, sum(term for term in terms if isinstance(term, int)), secret)
        for name, terms, secret in _bearing_on(hero, traits, game)
    )
    return [modifier for modifier in sums if modifier.value]


def on_figure(hero: Character, figure: str, game: ConditionTerms) -> list[Modifier]:
    """For a number that is no test, such as a defence: what is given for all does not bear on it."""
    held = _held(hero, game)
    return [Modifier(name, int(terms[figure]), secret) for name, terms, secret in held if figure in terms]


def edges(hero: Character, *traits: str | None, game: ConditionTerms = _NONE) -> list[tuple[str, str, bool]]:
    """Each `ADVANTAGE` or `DISADVANTAGE`, with its source, and whether that is a secret."""
    if _has_none(hero, game):
        return []
    bearing = _bearing_on(hero, traits, game)
    return [(way, name, secret) for name, terms, secret in bearing for way in terms if isinstance(way, str)]
