"""An actor's spell slots. An export holds those that are left, and the totals follow from the classes."""

from typing import NamedTuple

from campaign.files.sheets.cells import short
from campaign.files.sheets.foundry.dnd5e.effects import Item
from campaign.files.sheets.foundry.dnd5e.figures import Figures, levels
from campaign.language.i18n import _

_GAINED_AT = ((1, 1, 2, 3), (3, 3, 4), (5, 5, 6), (7, 8, 9), (9, 10, 18), (11, 19), (13, 20), (15,), (17,))
"""For each level of spell, the caster's levels that each bring a slot."""
_PACT_GAINED_AT, _HIGHEST_PACT = (1, 2, 11, 17), 5
_LEVELS_FOR_ONE = {"full": 1, "half": 2, "artificer": 2, "third": 3}
_PACT = "pact"


class Slots(NamedTuple):
    level: int
    left: int
    total: int
    pact: bool = False


def spell_slots(figures: Figures) -> tuple[Slots, ...]:
    casters = [(item, _progression(figures, item)) for item in figures.classes]
    pact = sum(levels(item) for item, kind in casters if kind == _PACT)
    level = _caster_level([(item, kind) for item, kind in casters if kind in _LEVELS_FOR_ONE])
    if not level and not pact:  # an NPC without a class
        typed = (figures.system["attributes.spell.level"] or figures.system["details.spellLevel"]).whole()
        methods = {_method(item) for item in figures.items if item.kind == "spell" and item.system["level"]}
        pact = typed * (_PACT in methods)
        level = typed * (not pact or not methods.isdisjoint(("spell", "prepared", "always")))
    found = [
        Slots(rank, *_left_and_total(figures, f"spell{rank}", sum(level >= each for each in steps)))
        for rank, steps in enumerate(_GAINED_AT, 1)
    ]
    by_pact = _left_and_total(figures, _PACT, sum(pact >= each for each in _PACT_GAINED_AT))
    found.append(Slots(max(1, min(_HIGHEST_PACT, (pact + 1) // 2)), *by_pact, pact=True))
    return tuple(each for each in found if each.total)


def _method(spell: Item) -> str:
    return (spell.system["method"] or spell.system["preparation.mode"]).text()


def _progression(figures: Figures, item: Item) -> str:
    """A subclass may be what makes its class cast spells."""
    below = (each for each in figures.items if each.system["classIdentifier"].text() == item.identifier)
    for each in (*below, item):
        kind = each.system["spellcasting.progression"].text() or each.system["spellcasting"].text()
        if kind in (*_LEVELS_FOR_ONE, _PACT):
            return kind
        if kind not in ("", "none"):
            note = _("The spell slots of {name} follow “{rule}”, which is not known, and are left out.")
            figures.notes.append(note.format(name=short(each.name), rule=short(kind)))
    return ""


def _caster_level(casters: list[tuple[Item, str]]) -> int:
    total = 0
    for item, kind in casters:
        whole, rest = divmod(levels(item), _LEVELS_FOR_ONE[kind])
        modern = kind == "half" and item.system["source.rules"].text() == "2024"
        total += whole + bool(rest and (modern or kind == "artificer" or (whole and len(casters) == 1)))
    return total


def _left_and_total(figures: Figures, key: str, usual: int) -> tuple[int, int]:
    override = f"spells.{key}.override"
    typed = figures.system[override].given or figures.changes.of(override)
    total = max(0, int(figures.number(override))) if typed else usual
    return max(0, min(total, figures.system[f"spells.{key}.value"].whole(total))), total
