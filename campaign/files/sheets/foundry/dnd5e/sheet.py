"""An actor in the keys of a game. A game that takes these actors is one row of `VOCABULARIES`."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from campaign.files.sheets.cells import short
from campaign.files.sheets.foundry.dnd5e import d20, french
from campaign.files.sheets.foundry.dnd5e.actor import Actor, read_actor
from campaign.files.sheets.foundry.document import Converted, Node, Pair, listing
from campaign.language.i18n import _
from campaign.language.names import LONGEST_NAME


class Vocabulary(NamedTuple):
    keys: Mapping[str, str]
    """The game's spelling of those keys of `_pairs` that it spells otherwise. An empty one is left out."""
    names: Mapping[str, str]
    """Likewise for what follows the colon: abilities, skills, tools and languages."""
    recast: Callable[[Actor, Iterable[Pair], list[str]], Iterable[Pair]] = lambda actor, pairs, notes: pairs
    """For what differs by more than its spelling. It may add notes."""


_SLOTS = (*(f"slots{level}" for level in range(1, 10)), "pact")
_FRENCH_ABILITIES = {"str": "for", "wis": "sag"}
VOCABULARIES = {
    "dagger": Vocabulary(
        {"level": "niveau", "hp": "pv", "ac": "ca", "hd": "dv", "cr": "fp", "exhaustion": "epuisement"}
        | _FRENCH_ABILITIES
        | dict.fromkeys(_SLOTS, ""),
        french.NAMES | _FRENCH_ABILITIES,
    ),
    "d20": Vocabulary(
        dict.fromkeys(("cr", "tool", "language", "resist", "immune", "vulnerable"), ""), {}, d20.recast
    ),
}
_HIGHEST_LEVEL = 30
_NAMED = ("save", "skill", "tool", "language")


def convert(export: Node, game: str) -> Converted:
    """For `game`, or for the first that takes these actors if it does not."""
    game = game if game in VOCABULARIES else next(iter(VOCABULARIES))
    actor, words = read_actor(export), VOCABULARIES[game]
    values: list[Pair] = []
    lacking, notes = [], list(actor.notes)
    for key, value in words.recast(actor, _pairs(actor, notes), notes):
        head, colon, name = key.partition(":")
        name = words.names.get(name, name) if head in _NAMED else name
        value = words.names.get(str(value), value) if head == "uses" else value
        if (own := words.keys.get(head, head)) and len(name) <= LONGEST_NAME:
            values.append((own + colon + name, value))
        else:
            lacking.append(f"{short(key)} ({value})")
    if lacking:
        notes.append(_("A sheet has no place for these: {keys}.").format(keys=listing(lacking)))
    return Converted(game, actor.npc, values, notes)


def _pairs(actor: Actor, notes: list[str]) -> Iterator[Pair]:
    yield from actor.scores.items()
    yield from _level(actor, notes)
    yield "hp", actor.hit_points
    yield "ac", actor.armour_class
    yield from _if_any(("temp", actor.temporary_points), ("hd", actor.hit_dice))
    if actor.xp is not None:  # Left out, it would follow from the level.
        yield "xp", actor.xp
    yield from _if_any(
        ("exhaustion", actor.exhaustion), ("inspiration", actor.inspiration), ("money", actor.gold)
    )
    yield from ((f"save:{ability}", 1) for ability in actor.saves)
    yield from ((f"skill:{name}", f"{rank:g}") for name, rank in actor.skills.items())
    yield from ((f"tool:{name}", 1) for name in actor.tools)
    if odd := [name for name, rank in actor.tools.items() if rank != 1]:
        notes.append(_("These tools get plain proficiency: {names}.").format(names=listing(odd)))
    yield from ((f"language:{name}", 1) for name in actor.languages)
    yield from ((f"{family}:{kind}", 1) for family, kind in actor.resistances)
    for weapon in actor.weapons:
        yield f"weapon:{weapon.name}", f"{weapon.damage} [{weapon.kind}]" if weapon.kind else weapon.damage
        yield from _if_any(
            (f"ranged:{weapon.name}", "yes" * weapon.ranged),
            (f"uses:{weapon.name}", weapon.ability),
            (f"untrained:{weapon.name}", int(weapon.untrained)),
        )
    for slots in actor.slots:
        yield "pact" if slots.pact else f"slots{slots.level}", f"{slots.left}/{slots.total}"


def _if_any(*pairs: Pair) -> Iterator[Pair]:
    return (pair for pair in pairs if pair[1])


def _level(actor: Actor, notes: list[str]) -> Iterator[Pair]:
    if actor.level or actor.rating is None:
        yield "level", max(1, actor.level)
    else:
        # A challenge rating gives the same proficiency bonus as the level of that number.
        level = min(max(1, math.floor(actor.rating)), _HIGHEST_LEVEL)
        note = _("The challenge rating of {rating:g} becomes level {level}.")
        notes.append(note.format(rating=actor.rating, level=level))
        yield "level", level
    if actor.rating is not None and actor.level <= actor.rating <= _HIGHEST_LEVEL:
        yield "cr", f"{actor.rating:g}"
