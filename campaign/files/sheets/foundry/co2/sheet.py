"""From an actor of the second edition to the keys of a cof sheet, with what differs between them named."""

import re
from collections.abc import Iterator

from campaign.files.sheets.foundry.co2.figures import Figures
from campaign.files.sheets.foundry.co2.weapons import weapons
from campaign.files.sheets.foundry.document import Converted, Node, Pair, listing, strange_items
from campaign.language.i18n import _

_SCORES = {"for": "for", "agi": "dex", "con": "con", "int": "int", "per": "sag", "cha": "cha"}
_AVERAGE, _BASE_DEFENCE, _BASE_POINTS = 10, 10, 2
_TOP_LEVEL, _TOP_RANK, _BELOW_PRESTIGE = 20, 5, 3
_COPPER_IN = {"gp": 100, "sp": 10, "cp": 1}
_ITEMS = ("equipment", "feature", "profile", "path", "capacity", "attack")
_PATH_OF = re.compile(r"^voie (?:de l['’]|de la |des |du |de |d['’])", re.IGNORECASE)


def convert(export: Node, game: str) -> Converted:
    figures = Figures(export)
    values = [*_scores(figures), *(_creature(figures) if figures.npc else _hero(figures))]
    values += [*_money(figures), *_paths(figures), *weapons(figures)]
    return Converted("cof", figures.npc, values, [*_editions(figures), *figures.notes, *_not_read(figures)])


def _scores(figures: Figures) -> Iterator[Pair]:
    yield from ((key, max(0, _AVERAGE + 2 * figures.abilities[theirs])) for theirs, key in _SCORES.items())
    yield "niveau", min(max(1, figures.level), _TOP_LEVEL)


def _gauge(stored: Node, most: int) -> str:
    return f"{max(0, min(stored['value'].whole(most), most))}/{max(0, most)}"


def _creature(figures: Figures) -> Iterator[Pair]:
    points, defence = figures.system["attributes.hp"], figures.system["combat.def"]
    for stored in (points["base"], defence["base"]):
        if not stored.given:
            raise stored.wrong()
    yield "pv", _gauge(points, points["base"].whole() + figures.extra(points, "attribute", "hp"))
    yield "def", defence["base"].whole() + figures.extra(defence, "combat", "def")
    if (rating := figures.system["attributes.nc"].number()) != (
        level := min(max(1, figures.level), _TOP_LEVEL)
    ):
        note = _("The challenge rating of {rating:g} becomes level {level}.")
        figures.notes.append(note.format(rating=rating, level=level))


def _hero(figures: Figures) -> Iterator[Pair]:
    family, abilities = figures.family, figures.abilities
    yield "pv", _gauge(figures.system["attributes.hp"], _most_points(figures))
    if family.die:
        yield "dv", family.die
    yield from _defence(figures)
    spells = [each for each in _learned(figures) if each.system["properties.spell"]]
    for key, theirs, target, base in (
        ("pr", "recovery", "rp", _BASE_POINTS + abilities["con"] + family.recovery),
        ("pc", "fortune", "fp", _BASE_POINTS + _ability(figures, "resources.fortune", "cha") + family.luck),
        ("mana", "mana", "mp", abilities["vol"] + len(spells) if spells else 0),
    ):
        stored = figures.system[f"resources.{theirs}"]
        if (most := base + figures.extra(stored, "resource", target)) > 0 or key != "mana":
            yield key, _gauge(stored, most)


def _ability(figures: Figures, figure: str, usual: str) -> int:
    chosen = figures.system[f"{figure}.ability"]
    if (chosen.text() or usual) not in figures.abilities:
        raise chosen.wrong()
    return figures.abilities[chosen.text() or usual]


def _most_points(figures: Figures) -> int:
    points, profiles = figures.system["attributes.hp"], len(figures.of_kind("profile"))
    base = points["base"].whole() if profiles else 0
    if profiles == 1:
        prestige = (path for path in figures.of_kind("path") if path.system["subtype"].word() == "prestige")
        base = (figures.level + 1) * figures.family.points
        base += sum(path.system["pvByLevel"].whole() * _rank(path) for path in prestige)
    return base + figures.level * figures.abilities["con"] + figures.extra(points, "attribute", "hp")


def _defence(figures: Figures) -> Iterator[Pair]:
    """It is left to the game's formula where that gives the same."""
    worn = {"armour": figures.worn("armor").system, "shield": figures.worn("shield").system}
    given = {key: item["defense"].whole() + item["magicalDefense"].whole() for key, item in worn.items()}
    yield from ((key, value) for key, value in given.items() if value > 0)
    own = _ability(figures, "combat.def", "agi") + figures.extra(
        figures.system["combat.def"], "combat", "def"
    )
    if own != figures.abilities["agi"]:
        yield "def", _BASE_DEFENCE + own + sum(max(0, value) for value in given.values())


def _money(figures: Figures) -> Iterator[Pair]:
    coins = (figures.system[f"wealth.{coin}.value"].whole() * worth for coin, worth in _COPPER_IN.items())
    silver, copper = divmod(sum(coins), _COPPER_IN["sp"])
    if copper:
        note = _("Money is counted in silver pieces. Copper pieces left out: {count}.")
        figures.notes.append(note.format(count=copper))
    if silver:
        yield "money", silver


def _rank(path: Node) -> int:
    """A prestige path has ranks 4 to 8, which are its first to fifth."""
    prestige = path.system["subtype"].word() == "prestige"
    return max(0, min(_TOP_RANK, path.system["rank"].whole() - _BELOW_PRESTIGE * prestige))


def _paths(figures: Figures) -> Iterator[Pair]:
    for path in filter(_rank, figures.of_kind("path")):
        name = _PATH_OF.sub("", path["name"].text())
        yield f"path:{name[:1].upper()}{name[1:]}", _rank(path)


def _learned(figures: Figures) -> list[Node]:
    return [each for each in figures.of_kind("capacity") if each.system["learned"]]


def _editions(figures: Figures) -> Iterator[str]:
    yield _(
        "This is a sheet of the second edition. Each value becomes the score that has it as its modifier; "
        "AGI becomes DEX, PER becomes SAG, and VOL ({value:+}) is left out."
    ).format(value=figures.abilities["vol"])
    if not figures.npc:
        yield _(
            "Initiative, attack bonuses and capacity points follow the first edition, where magic uses INT. "
            "The recovery die becomes the hit die, and recovery dice become recovery points."
        )


def _not_read(figures: Figures) -> Iterator[str]:
    if capacities := len(_learned(figures)) + len(figures.of_kind("feature")):
        note = _("Features and traits are left out ({count}), but for what they add to the sheet's values.")
        yield note.format(count=capacities)
    if gear := len(figures.of_kind("equipment")) - len(figures.gear("weapon")):
        note = _("Gear other than weapons is left out ({count}), but for what it adds to the sheet's values.")
        yield note.format(count=gear)
    yield from strange_items(figures.actor, _ITEMS)
    if uncounted := figures.uncounted():
        yield _("Bonuses to rolls are left out: {keys}.").format(keys=listing(uncounted))
    system, reduction = figures.system, figures.system["combat.dr"]
    if any(effect["statuses"] for effect in figures.actor["effects"].children()) or system["currentEffects"]:
        yield _("Conditions are left out.")
    others = {
        _("speed"): system["attributes.movement.base"],
        _("initiative"): figures.npc and system["combat.init.base"],
        _("bonus dice"): any(each["superior"] for each in system["abilities"].children()),
        _("damage reduction"): reduction["base"] or any(reduction["bonuses"].children()),
        _("temporary damage"): system["attributes.tempDm"],
        _("languages"): system["details.languages"],
    }
    if present := [name for name, value in others.items() if value]:
        yield _("Left out: {parts}.").format(parts=", ".join(present))
