"""The keys of a sheet, and the values and maximums that follow from it."""

from collections.abc import Iterator
from functools import partial

from campaign.dice.expression import parse
from campaign.engine.hooks import Field, Given
from campaign.engine.system import System
from campaign.engine.turn import Turn
from campaign.homebrew.additions import loans_of
from campaign.homebrew.games import rules
from campaign.homebrew.games.judging import prepare
from campaign.homebrew.games.model import Game, game_of
from campaign.homebrew.games.terms import Terms, reads
from campaign.homebrew.values import meaning_of
from campaign.language.names import clean_name
from campaign.language.words import LARGEST_NUMBER, find, normalise, number
from campaign.sheet import changes, fields
from campaign.sheet.traits import read_weapon
from projections.state import Character

WEAPON, USES, HIT = "weapon", "uses", "hit"


def spelt(system: System, name: str, also: tuple[str, ...] = ()) -> str:
    """The spellings of a name, as the engine lists them."""
    return " ".join("-".join(word.split()) for word in (*system.spellings_of(name), *also))


def _is_typed(hero: Character, key: str) -> bool:
    return f"given:{key}" in hero.memos


def _write_value(key: str, turn: Turn, hero: Character, given: Given) -> None:
    """`none` hands it back to its formula."""
    typed = not fields.means_nothing(given.text)
    changes.set_memo(turn, hero, f"given:{key}", 1 if typed else None)
    changes.set_value(turn, hero, key, number(given.text) if typed else None)


def _write_weapon(turn: Turn, hero: Character, given: Given) -> None:
    name = find(given.name, hero.family(WEAPON)) or clean_name(given.name)
    if fields.means_nothing(given.text):
        for family in (WEAPON, USES, HIT):
            changes.set_value(turn, hero, f"{family}:{name}", None)
        return
    damage = parse(given.text)
    for word in damage.names:
        meaning_of(turn.system, turn.state, word)
    changes.set_value(turn, hero, f"{WEAPON}:{name}", damage.text)


def _write_property(family: str, turn: Turn, hero: Character, given: Given) -> None:
    key = f"{family}:{read_weapon(hero, given.name)}"
    if fields.means_nothing(given.text):
        changes.set_value(turn, hero, key, None)
    elif family == HIT:
        changes.set_value(turn, hero, key, number(given.text, -1000, 1000))
    else:
        changes.set_value(turn, hero, key, " ".join(prepare(turn, hero, given.text.split()).traits))


def fields_of(system: System, game: Game) -> Iterator[Field]:
    for gauge in game.gauges:
        below_zero = -LARGEST_NUMBER if gauge.name == game.health.gauge else 0
        low, capped = (
            below_zero if gauge.least is None else gauge.least,
            bool(gauge.maximum and not gauge.start),
        )
        yield fields.gauge(gauge.name, spelt(system, gauge.name, gauge.also), low=low, capped=capped)
    for value in game.values:
        yield Field(value.name, partial(_write_value, value.name), spelt(system, value.name, value.also))
    yield Field(WEAPON, _write_weapon, "arme", family=True)
    yield Field(USES, partial(_write_property, USES), "utilise", family=True)
    yield Field(HIT, partial(_write_property, HIT), "toucher", family=True)


def as_typed(game: Game, hero: Character, keys: dict[str, str]) -> dict[str, str]:
    derived = {value.name for value in game.values if not _is_typed(hero, value.name)}
    return {key: text for key, text in keys.items() if key not in derived}


def passing(game: Game) -> list[str]:
    """The gauges that a copy starts afresh: those that have a start, and the tallies that its health reads."""
    health = game.health
    formulas = (health.wounded, health.dying, health.dead, *(formula for _name, formula in health.conditions))
    return [
        each.name
        for each in game.gauges
        if each.start
        or (not each.maximum and each.name != health.gauge and reads(formulas, normalise(each.name)))
        or each.name == health.buffer
    ]


def derive(turn: Turn, hero: Character) -> None:
    game, terms = game_of(turn.system), Terms(turn, hero)
    for attribute in game.attributes:  # a later version of the file may have more
        if attribute.name not in hero.attributes:
            changes.set_attribute(turn, hero, attribute.name, attribute.average, rule=rules.SHEET)
    loans = loans_of(hero)
    for value in game.values:
        if not _is_typed(hero, value.name):
            lent = sum(loan.amount for loan in loans if (loan.kind, loan.key) == ("sheet", value.name))
            worth = terms.of(value.formula, rules.SHEET) + lent
            changes.set_value(turn, hero, value.name, worth or None, rule=rules.SHEET)
    for gauge in game.gauges:
        name, held = gauge.name, hero.gauges.get(gauge.name)
        most = max(0, terms.of(gauge.maximum, rules.SHEET)) if gauge.maximum else None
        if not gauge.start:
            if most is not None:
                changes.derive_maximum(turn, hero, name, most, rules.SHEET)
            continue
        if hero.is_model and not held:
            continue  # each copy starts its own
        points = held.value if held else terms.roll(gauge.start, "roll")[0]
        if most is not None and not _is_typed(hero, name):
            most += changes.added(hero, name + changes.MAXIMUM)
            changes.set_maximum(turn, hero, name, most, rule=rules.SHEET)
            points = min(points, most)
        changes.set_gauge(turn, hero, name, points, rule=rules.SHEET)
