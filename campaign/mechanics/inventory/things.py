"""A thing has a name, a count (`item:Épée`) and the keys that describe it (`weapon:Épée`). They move together."""

import re
from itertools import chain, count
from typing import NamedTuple

import msgspec

from campaign.engine.system import System
from campaign.engine.turn import Turn
from campaign.language.abbreviations import in_full
from campaign.language.i18n import _
from campaign.language.words import find, normalise, spellings
from campaign.mechanics.d20.weapons import is_called
from campaign.mechanics.inventory import wearing
from campaign.mechanics.inventory.wearing import GEAR
from campaign.sheet import changes
from campaign.sheet.pools import ITEM, item_gauge
from campaign.sheet.traits import WIELDS
from events.base import Event, Facts
from projections.state import Character

NATURAL = "natural"
_OF_THE_BODY = frozenset(
    (
        *("morsure", "morsures", "griffe", "griffes", "crocs", "serres", "bec", "corne", "cornes"),
        *("defenses", "sabots", "queue", "dard", "tentacule", "tentacules", "pince", "pinces"),
        *("poing", "poings", "souffle"),
        *("bite", "claw", "claws", "fangs", "talons", "beak", "horn", "horns", "tusk", "tusks", "hooves"),
        *("tail", "sting", "tentacle", "tentacles", "pincer", "pincers", "fist", "fists", "slam", "breath"),
    )
)
_UNNAMED = spellings({"armour": "armour armure armor", "shield": "shield bouclier"})
_PARTED = "parted:"


class Thing(NamedTuple):
    name: str
    amount: int
    keys: Facts
    """By family: `{"weapon": "1d8", "ranged": "yes"}`."""
    known: Facts
    """The same, as the players believe them."""


def _families(system: System) -> tuple[str, ...]:
    return (*system.things, GEAR)


def _description(system: System, hero: Character, name: str) -> Facts:
    named = ((family, find(name, hero.family(family))) for family in (*_families(system), *system.properties))
    return {family: hero.values[f"{family}:{own}"] for family, own in named if own}


def carried_by(system: System, hero: Character) -> dict[str, int]:
    """What is described and not counted is held once."""
    held = {name.removeprefix(ITEM): g.value for name, g in hero.gauges.items() if name.startswith(ITEM)}
    held = {name: amount for name, amount in held.items() if amount > 0}
    for name in (name for family in _families(system) for name in hero.family(family)):
        if not find(name, held):
            held[name] = 1
    return held


def held_by(system: System, hero: Character) -> dict[str, int]:
    """With the armour that they wear, if it has no name."""
    held = carried_by(system, hero)
    return held | {name: held.get(name, 0) + 1 for name in wearing.unnamed(system, hero)}


def spelt_out(system: System, hero: Character, word: str) -> str | None:
    """The thing of theirs that a word names, or begins. `armure 4` is `armour (4)`."""
    held = held_by(system, hero)
    if found := find(word, held):
        return found
    kind, figures = re.split(r"[\s(]+|(?=[0-9])|$", word.strip(), maxsplit=1)
    if slot := _UNNAMED.get(find(kind, _UNNAMED) or ""):
        own = [name for name in wearing.unnamed(system, hero) if name.startswith(slot) and not figures]
        word = own[0] if own else f"{slot} ({figures.rstrip(')')})" if figures[:1].isdigit() else word
        word = slot if word == kind and any(name.startswith(slot) for name in held) else word
    return find(in_full(word, held), held)


def is_natural(system: System, hero: Character, name: str) -> bool:
    """Claws are no loot, and neither is the hide of a creature that has nothing else to fight with."""
    if typed := find(name, hero.family(NATURAL)):
        return hero.text(f"{NATURAL}:{typed}") == "yes"
    weapons = hero.family("weapon")
    if name in wearing.unnamed(system, hero):
        return bool(weapons) and all(is_natural(system, hero, weapon) for weapon in weapons)
    return name in weapons and not hero.points(ITEM + name) and is_called(name, _OF_THE_BODY)


def take_from(turn: Turn, hero: Character, name: str, amount: int, use: str) -> tuple[Thing, Event | None]:
    """With the last one go its description, and whatever wearing or wielding it gave."""
    system, gauge = turn.system, item_gauge(turn.state, name)
    carried = carried_by(system, hero).get(name, 0)
    if name in wearing.unnamed(system, hero) and amount > carried:
        alone = amount == 1
        worn: Facts = {GEAR: wearing.take_off(turn, hero, name, kept=not alone)}
        if alone:
            return Thing(name, 1, worn, worn), None
    keys, known = _description(system, hero, name), _description(system, hero.known_to(), name)
    uncounted = keys.keys() & _families(system) and hero.points(gauge) <= 0
    if uncounted and amount > 1:
        changes.set_gauge(turn, hero, gauge, 1)
    spent = None if uncounted and amount == 1 else changes.spend(turn, hero, gauge, amount, use=use)
    if hero.points(gauge) <= 0:
        part_with(turn, hero, name)
    return Thing(
        name, amount, keys, known if known.keys() & _families(system) and not hero.npc else keys
    ), spent


def part_with(turn: Turn, hero: Character, name: str) -> None:
    """The sheet remembers what it was, for the javelin that is thrown and found again."""
    system = turn.system
    if worn := find(name, wearing.worn_by(hero)):
        wearing.take_off(turn, hero, worn)
    keys = _description(system, hero, name)
    if not keys.keys() & _families(system):
        return
    if not any(hero.is_secret_value(f"{family}:{find(name, hero.family(family))}") for family in keys):
        changes.set_memo(turn, hero, _PARTED + normalise(name), msgspec.json.encode(keys).decode())
    for family in (*keys, *system.of_the_wielder):
        if own := find(name, hero.family(family)):
            changes.set_value(turn, hero, f"{family}:{own}", None)
    for key in (WIELDS, *system.of_the_wielder):
        if normalise(hero.text(key)) == normalise(name):
            changes.set_value(turn, hero, key, None)


def recover(turn: Turn, hero: Character, name: str) -> None:
    """They have again something of which they had parted with the last."""
    memo = _PARTED + normalise(name)
    if (stored := hero.memos.get(memo)) and not _description(turn.system, hero, name):
        for family, value in msgspec.json.decode(str(stored), type=Facts).items():
            changes.set_value(turn, hero, f"{family}:{name}", value)
    changes.set_memo(turn, hero, memo, None)


def _place_for(turn: Turn, hero: Character, thing: Thing) -> str:
    """Two things of one name that are not alike stay apart: the second is named by its figures."""

    def fits(name: str) -> bool:
        own = _description(turn.system, hero, name)
        return not own or not thing.keys or own == thing.keys

    figures = [f"{thing.name} ({value})" for value in thing.known.values() if len(str(value)) < 12][:1]
    name = next(filter(fits, chain([thing.name], figures, (f"{thing.name} ({n})" for n in count(2)))))
    if name != thing.name:
        told = _("{name} already has one that is not the same, so this one is “{thing}”.")
        turn.notices.append(told.format(name=hero.name, thing=turn.system.label(ITEM + name)))
    return name


def must_have_room(turn: Turn, hero: Character, pool: str, amount: int) -> None:
    gauge = hero.gauges.get(pool)
    turn.require(
        gauge is None or gauge.max is None or gauge.value + amount <= gauge.max,
        _("{name} cannot hold that many.").format(name=turn.system.label(hero.name)),
        _("Give fewer."),
    )


def hand_to(turn: Turn, hero: Character, thing: Thing, detail: str, because: Event | None) -> None:
    name = _place_for(turn, hero, thing)
    gauge, described = item_gauge(turn.state, name), bool(_description(turn.system, hero, name))
    uncounted = described and hero.points(gauge) <= 0
    must_have_room(turn, hero, gauge, thing.amount)
    changes.gain(turn, hero, gauge, thing.amount + uncounted, detail=detail, because=because)
    for family in () if described else {**thing.known, **thing.keys}:
        key = f"{family}:{gauge.removeprefix(ITEM)}"
        changes.set_value(turn, hero, key, thing.known.get(family))
        with turn.keeping_secret(True):
            changes.set_value(turn, hero, key, thing.keys.get(family))
    if not thing.keys:
        recover(turn, hero, name)
