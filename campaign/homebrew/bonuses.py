"""What conditions add to tests. It is kept on the sheet, so that a game's test needs nothing else to read it."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

import msgspec

from campaign.engine.turn import Turn
from campaign.homebrew.book import ADVANTAGE, ALL, DISADVANTAGE, Condition
from campaign.homebrew.in_force import Homebrew, condition_of
from campaign.homebrew.scenes import Scene
from campaign.language.words import normalise
from campaign.sheet.changes import set_memo
from events.base import Fact
from events.codec import encode
from events.values import Modifier
from projections.state import Character

ATTACK, SAVE = "attack", "save"
"""Kinds of test, which a bonus may name as it names a trait."""
_OPEN, _SECRET = "bonuses", "secret_bonuses"

Terms = dict[str, dict[str, Fact]]
"""For each condition, by normalised trait: a number, or a way of rolling."""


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
    found: dict[bool, Terms] = {False: {}, True: {}}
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
def _read(stored: Fact) -> Terms:
    return msgspec.json.decode(str(stored), type=Terms)


def _bearing_on(hero: Character, traits: Iterable[str | None]) -> Iterator[tuple[str, list[Fact], bool]]:
    """What is given for a trait stands in place of what is given for all."""
    wanted = dict.fromkeys(normalise(trait) for trait in traits if trait)
    for memo in (_OPEN, _SECRET):
        for name, terms in _read(hero.memos.get(memo, "{}")).items():
            own = [terms[trait] for trait in wanted if trait in terms]
            yield name, own or [terms.get(ALL, 0)], memo == _SECRET


def modifiers(hero: Character, *traits: str | None) -> list[Modifier]:
    """For a test of these traits, in the game's own coin."""
    if _OPEN not in hero.memos and _SECRET not in hero.memos:
        return []
    sums = (
        Modifier(name, sum(term for term in terms if isinstance(term, int)), secret)
        for name, terms, secret in _bearing_on(hero, traits)
    )
    return [modifier for modifier in sums if modifier.value]


def edges(hero: Character, *traits: str | None) -> list[tuple[str, str, bool]]:
    """Each `ADVANTAGE` or `DISADVANTAGE`, with its source, and whether that is a secret."""
    if _OPEN not in hero.memos and _SECRET not in hero.memos:
        return []
    bearing = _bearing_on(hero, traits)
    return [(way, name, secret) for name, terms, secret in bearing for way in terms if isinstance(way, str)]
