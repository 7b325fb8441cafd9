"""What someone, or a stash, holds."""

import re
from collections.abc import Iterator

from campaign.language.words import find, normalise
from campaign.mechanics.inventory.things import carried_by, held_by
from campaign.mechanics.inventory.wearing import GEAR, WORN, worn_by
from campaign.sheet.pools import ITEM, MONEY
from cli.render.text.voice import Voice
from projections.state import Character


def contents(voice: Voice, stash: Character) -> Iterator[str]:
    if money := stash.points(MONEY):
        yield f"{voice.label(MONEY)} {voice.amount(MONEY, money)}"
    held = held_by(voice.system, stash)
    for name in sorted(held, key=normalise):
        yield voice.label(ITEM + name) + f" × {held[name]}" * (held[name] > 1)


def described(voice: Voice, name: str, gear: str) -> str:
    """`Cotte (armour 4)`. Armour that had no name is called by its figures already."""
    label = voice.label(ITEM + name)
    if name.partition(" (")[0] in ("armour", "shield"):
        return label
    parts = (re.split(r"(?=[-+]=)|=", part, maxsplit=1) for part in gear.split(", "))
    gives = (f"{voice.label(key)} {value.replace('=', '')}".removesuffix(" yes") for key, value in parts)
    return f"{label} ({', '.join(gives)})"


def items_of(voice: Voice, hero: Character, *, counted: bool = True) -> list[str]:
    """What can be worn, and what is only `counted`. The weapons stand among a sheet's details."""
    gear, worn, found = hero.family(GEAR), worn_by(hero), []
    for name, amount in sorted(carried_by(voice.system, hero).items(), key=lambda item: normalise(item[0])):
        if own := find(name, gear):
            text = described(voice, name, str(gear[own])) + f" × {amount}" * (amount > 1)
            found.append(f"{text}, {voice.label(WORN)}" if own in worn else text)
        elif counted and hero.points(ITEM + name):
            found.append(f"{voice.label(ITEM + name)} × {amount}")
    return found
