"""From an exported actor to the keys of a dagger sheet."""

import math
from collections import Counter
from collections.abc import Iterator

from campaign.errors import Refused
from campaign.files.sheets.cells import Cell, Imported, SheetText
from campaign.files.sheets.foundry import gear, health, resistances
from campaign.files.sheets.foundry.document import Node, export_again, load
from campaign.files.sheets.foundry.figures import ABILITIES, Figures
from campaign.language.i18n import _

SKILLS = {
    "acr": "Acrobaties",
    "arc": "Arcanes",
    "ath": "Athlétisme",
    "ste": "Discrétion",
    "ani": "Dressage",
    "slt": "Escamotage",
    "his": "Histoire",
    "itm": "Intimidation",
    "ins": "Intuition",
    "inv": "Investigation",
    "med": "Médecine",
    "nat": "Nature",
    "prc": "Perception",
    "per": "Persuasion",
    "rel": "Religion",
    "prf": "Représentation",
    "sur": "Survie",
    "dec": "Tromperie",
}
_HIGHEST_LEVEL = 30
_FEATURES = ("feat", "race", "background", "subclass")


def read_actor(text: str) -> Imported:
    actor = load(text)
    _check_kind(actor)
    figures = Figures(actor)
    npc = actor["type"].text() == "npc"
    cells = tuple(Cell(key, str(value), 1) for key, value in _values(figures, npc))
    notes = dict.fromkeys([*figures.notes, *_not_read(figures)])
    return Imported((SheetText(actor["name"].text(), npc, cells, 1),), tuple(notes), "dagger")


def _check_kind(actor: Node) -> None:
    game = (actor["_stats.systemId"] or actor["flags.exportSource.system"]).text() or "dnd5e"
    if game != "dnd5e" or actor["type"].text() not in ("character", "npc") or not actor.system["abilities"]:
        raise Refused(_("This is not a character or an NPC from Foundry VTT's dnd5e."), export_again())
    if not actor["name"].text():
        raise actor["name"].wrong()


def _values(figures: Figures, npc: bool) -> Iterator[tuple[str, int | str]]:
    for ability, key in ABILITIES.items():
        yield key, figures.scores[ability]
    yield "niveau", _level(figures)
    yield "pv", health.hit_points(figures)
    yield "ca", gear.armour_class(figures)
    optional: dict[str, int | str] = {
        "temp": figures.system["attributes.hp.temp"].whole(),
        "dv": health.hit_dice(figures),
        # An NPC's experience is what it is worth to those who defeat it.
        "xp": 0 if npc else figures.system["details.xp.value"].whole(),
        "epuisement": figures.system["attributes.exhaustion"].whole(),
        "inspiration": figures.system["attributes.inspiration"].whole(),
        "money": gear.money(figures),
    }
    yield from ((key, value) for key, value in optional.items() if value)
    for ability, key in ABILITIES.items():
        if figures.number(f"abilities.{ability}.proficient") >= 1:
            yield f"save:{key}", 1
    yield from _skills(figures)
    yield from ((key, 1) for key in resistances.keys(figures))
    yield from gear.weapons(figures)


def _level(figures: Figures) -> int:
    if figures.level or not figures.system["details.cr"].given:
        return max(1, figures.level)
    # A challenge rating gives the same proficiency bonus as the level of that number.
    rating = figures.system["details.cr"].number()
    level = min(max(1, math.floor(rating)), _HIGHEST_LEVEL)
    note = _("The challenge rating of {rating:g} becomes level {level}.")
    figures.notes.append(note.format(rating=rating, level=level))
    return level


def _skills(figures: Figures) -> Iterator[tuple[str, str]]:
    flag = "flags.dnd5e.jackOfAllTrades"
    dabbles = figures.changes.text(flag, figures.actor[flag].text()).lower() in ("true", "1")
    for key, name in SKILLS.items():
        rank = min(2, max(figures.number(f"skills.{key}.value"), 0.5 if dabbles else 0))
        if rank:
            yield f"skill:{name}", f"{rank:g}"


def _not_read(figures: Figures) -> Iterator[str]:
    kinds = Counter(item.kind for item in figures.items if item.kind not in ("class", "weapon"))
    spells = kinds.pop("spell", 0)
    features = sum(kinds.pop(kind, 0) for kind in _FEATURES)
    if spells:
        yield _("Spells are left out ({count}).").format(count=spells)
    if features:
        note = _("Features and traits are left out ({count}), but for what they add to the sheet's values.")
        yield note.format(count=features)
    if kinds:
        note = _("Gear other than weapons is left out ({count}), but for what it adds to the sheet's values.")
        yield note.format(count=kinds.total())
    if any(
        effect["statuses"] or effect["flags.core.statusId"] for effect in figures.actor["effects"].children()
    ):
        yield _("Conditions are left out.")
