"""An actor's armour class, weapons and money."""

import re
from collections.abc import Iterator

from campaign.files.sheets.cells import short
from campaign.files.sheets.foundry.effects import ADD, Item
from campaign.files.sheets.foundry.figures import Figures
from campaign.files.sheets.foundry.resistances import DAMAGE_TYPES
from campaign.language.i18n import _, ngettext
from campaign.language.words import find

_UNARMOURED = 10
_ARMOUR_FORMULAS = {
    "default": "@attributes.ac.armor + @attributes.ac.dex",
    "mage": "13 + @abilities.dex.mod",
    "draconic": "13 + @abilities.dex.mod",
    "unarmoredMonk": "10 + @abilities.dex.mod + @abilities.wis.mod",
    "unarmoredBarb": "10 + @abilities.dex.mod + @abilities.con.mod",
    "unarmoredBard": "10 + @abilities.dex.mod + @abilities.cha.mod",
}
_RANGED = ("simpleR", "martialR")
_COPPER_IN = {"pp": 1000, "gp": 100, "ep": 50, "sp": 10, "cp": 1}
_ABILITY_MODIFIER = re.compile(r"(^|\+)\s*@mod\b")


def armour_class(figures: Figures) -> int:
    stored = figures.system["attributes.ac"]
    if not stored["calc"] and stored["value"].given:
        return stored["value"].whole()  # Before dnd5e 1.4 it was typed in.
    method = figures.changes.text("attributes.ac.calc", stored["calc"].text() or "default")
    if method == "flat":
        return int(figures.number("attributes.ac.flat"))
    base = int(figures.number("attributes.ac.flat")) if method == "natural" else _base_armour(figures, method)
    shield = _worn(figures, "shield")
    return base + (_protection(figures, shield) if shield else 0) + figures.bonus("attributes.ac.bonus")


def _base_armour(figures: Figures, method: str) -> int:
    armour, dexterity = _UNARMOURED, figures.modifier("dex")
    if worn := _worn(figures, "light", "medium", "heavy"):
        armour = _protection(figures, worn)
        capped = min(dexterity, worn.system["armor.dex"].whole(dexterity))
        dexterity = 0 if _armour_kind(worn) == "heavy" else capped
    custom = figures.changes.text("attributes.ac.formula", figures.system["attributes.ac.formula"].text())
    formula = custom if method == "custom" else _ARMOUR_FORMULAS.get(method, method)
    known = {"attributes.ac.armor": armour, "attributes.ac.base": armour, "attributes.ac.dex": dexterity}
    base = figures.constant(formula, known)
    if base is None:
        note = _("The armour class formula “{formula}” could not be worked out: armour and DEX are used.")
        figures.notes.append(note.format(formula=short(formula)))
        return armour + dexterity
    return base


def _armour_kind(item: Item) -> str:
    return (item.system["type.value"] or item.system["armor.type"]).text()


def _worn(figures: Figures, *kinds: str) -> Item | None:
    equipped = (item for item in figures.items if item.kind == "equipment" and item.system["equipped"])
    return next((item for item in equipped if _armour_kind(item) in kinds), None)


def _protection(figures: Figures, item: Item) -> int:
    magic = figures.bonus("armor.magicalBonus", item) if item.attuned_as_needed else 0
    return figures.bonus("armor.value", item) + magic


def weapons(figures: Figures) -> Iterator[tuple[str, str]]:
    """The keys of each weapon, whose damage is without the ability modifier. Those in hand come first."""
    found: dict[str, str] = {}
    carried = [item for item in figures.items if item.kind == "weapon"]
    for item in sorted(carried, key=lambda item: not item.system["equipped"]):
        damage = figures.roll("+".join(_damage_terms(figures, item)))
        twin = find(item.name, found)
        if damage is None or not item.name:
            note = _("The weapon “{name}” is left out: it has no damage that can be read.")
            figures.notes.append(note.format(name=short(item.name)))
        elif twin is None:
            found[item.name] = damage.text
            yield from _weapon_keys(item, damage.text)
        elif found[twin] != damage.text:
            note = _("A second weapon named “{name}”, which does {damage}, is left out.")
            figures.notes.append(note.format(name=short(item.name), damage=damage.text))


def _weapon_keys(item: Item, damage: str) -> Iterator[tuple[str, str]]:
    kind = _damage_type(item)
    yield f"weapon:{item.name}", f"{damage} [{kind}]" if kind else damage
    if (item.system["type.value"] or item.system["weaponType"]).text() in _RANGED:
        yield f"ranged:{item.name}", "yes"
    properties = item.system["properties"]
    if properties["fin"] or any(each.text() == "fin" for each in properties.children()):
        yield f"uses:{item.name}", "finesse"


def _damage_type(item: Item) -> str:
    """A sheet gives a weapon one type, so one that has several gets none."""
    older = [kind for part in item.system["damage.parts"].children() for kind in part.children()[1:2]]
    kinds = {kind.text() for kind in item.system["damage.base.types"].children() or older}
    return kinds.pop() if len(kinds) == 1 and kinds <= set(DAMAGE_TYPES) else ""


def _damage_terms(figures: Figures, item: Item) -> list[str]:
    base = item.system["damage.base"]
    if not base:
        terms = [
            term.text() for part in item.system["damage.parts"].children() for term in part.children()[:1]
        ]
    elif base["custom.enabled"]:
        terms = [base["custom.formula"].text()]
    else:
        dice = f"{base['number'].whole(1)}d{base['denomination'].whole()}" if base["denomination"] else ""
        terms = [dice, base["bonus"].text()]
    terms += [change.value for change in item.enchantments.of("damage.base.bonus") if change.mode == ADD]
    terms = [kept for term in terms if (kept := _ABILITY_MODIFIER.sub("", term).strip())]
    if terms and item.attuned_as_needed and (magic := figures.bonus("magicalBonus", item)):
        note = _("The magic bonus of “{name}” counts in its damage, but not in its attack rolls.")
        figures.notes.append(note.format(name=short(item.name)))
        terms.append(str(magic))
    return terms


def money(figures: Figures) -> int:
    """The purse, in whole gold pieces."""
    coins = (figures.system[f"currency.{coin}"].number() * worth for coin, worth in _COPPER_IN.items())
    gold, copper = divmod(round(sum(coins)), _COPPER_IN["gp"])
    if copper:
        note = ngettext(
            "Money is counted in gold pieces: {count} copper piece is left out.",
            "Money is counted in gold pieces: change worth {count} copper pieces is left out.",
            copper,
        )
        figures.notes.append(note.format(count=copper))
    return gold
