"""An actor's weapons and money."""

import re
from typing import NamedTuple

from campaign.files.sheets.cells import short
from campaign.files.sheets.foundry.dnd5e.effects import ADD, Item
from campaign.files.sheets.foundry.dnd5e.figures import ABILITIES, Figures
from campaign.files.sheets.foundry.dnd5e.resistances import DAMAGE_TYPES
from campaign.files.sheets.foundry.document import Node
from campaign.language.i18n import _, ngettext
from campaign.language.words import find

_RANGED = ("simpler", "martialr")
_COPPER_IN = {"pp": 1000, "gp": 100, "ep": 50, "sp": 10, "cp": 1}
_ABILITY_MODIFIER = re.compile(r"(^|\+)\s*@mod\b")


class Weapon(NamedTuple):
    name: str
    damage: str
    """Without the ability modifier."""
    kind: str
    ranged: bool
    ability: str
    """One of the six, `finesse`, or nothing for the usual one."""
    untrained: bool


def weapons(figures: Figures) -> list[Weapon]:
    """Those in hand come first."""
    found: dict[str, Weapon] = {}
    carried = [item for item in figures.items if item.kind == "weapon"]
    for item in sorted(carried, key=lambda item: not item.system["equipped"]):
        damage = figures.roll("+".join(_damage_terms(figures, item)))
        twin = find(item.name, found)
        if damage is None or not item.name:
            note = _("The weapon “{name}” is left out: it has no damage that can be read.")
            figures.notes.append(note.format(name=short(item.name)))
        elif twin is None:
            found[item.name] = _weapon(item, damage.text)
            _note_extras(figures, item, fixed=damage.constant is not None)
        elif found[twin].damage != damage.text:
            note = _("A second weapon named “{name}”, which does {damage}, is left out.")
            figures.notes.append(note.format(name=short(item.name), damage=damage.text))
    return list(found.values())


def _attack(item: Item) -> Node:
    """Since dnd5e 4.0, how a weapon strikes is one of its activities."""
    attacks = (each for each in item.system["activities"].children() if each["type"].word() == "attack")
    return next(attacks, Node(None))


def _weapon(item: Item, damage: str) -> Weapon:
    form, attack = (item.system["type.value"] or item.system["weaponType"]).word(), _attack(item)["attack"]
    ranged = form in _RANGED or (form == "natural" and attack["type.value"].word() == "ranged")
    properties = item.system["properties"]
    fine = (
        form == "natural" or properties["fin"] or any(each.text() == "fin" for each in properties.children())
    )
    named = (attack["abilities"] or attack["ability"] or item.system["ability"]).listed()
    ability = named[0].text() if len(named) == 1 and named[0].text() in ABILITIES else "finesse" * bool(fine)
    return Weapon(
        item.name, damage, _damage_type(item), ranged, ability, item.system["proficient"].value == 0
    )


def _note_extras(figures: Figures, item: Item, fixed: bool) -> None:
    attack, name = _attack(item), short(item.name)
    for part in attack["damage.parts"].children()[not _has_base(item) :]:
        note = _("The extra damage of “{name}” is left out: {damage}.")
        figures.notes.append(
            note.format(
                name=name, damage=short("+".join(term for term in _terms(part) if term not in ("", "0")))
            )
        )
    if (bonus := (attack["attack.bonus"] or item.system["attackBonus"]).text()) not in ("", "0"):
        note = _("The attack bonus of “{name}” is left out: {bonus}.")
        figures.notes.append(note.format(name=name, bonus=short(bonus)))
    if (fixed or (attack and not _has_base(item))) and not any("@mod" in term for term in _base_terms(item)):
        note = _("The damage of “{name}” has no ability modifier in Foundry, and will have one here.")
        figures.notes.append(note.format(name=name))


def _damage_type(item: Item) -> str:
    """A sheet gives a weapon one type, so one that has several gets none."""
    older = [kind for part in item.system["damage.parts"].children() for kind in part.children()[1:2]]
    kinds = {kind.text() for kind in item.system["damage.base.types"].children() or older}
    return kinds.pop() if len(kinds) == 1 and kinds <= set(DAMAGE_TYPES) else ""


def _terms(part: Node) -> list[str]:
    if part["custom.enabled"]:
        return [part["custom.formula"].text()]
    dice = f"{part['number'].whole(1)}d{part['denomination'].whole()}" if part["denomination"] else ""
    return [dice, part["bonus"].text()]


def _has_base(item: Item) -> bool:
    """A monster's weapon may keep all of its damage in its attack."""
    return any(_terms(item.system["damage.base"])) and _attack(item)["damage.includeBase"].value is not False


def _base_terms(item: Item) -> list[str]:
    if enchanted := item.enchantments.text("damage.base.custom.formula", ""):
        return [enchanted]
    if base := item.system["damage.base"]:
        parts = [] if _has_base(item) else _attack(item)["damage.parts"].children()
        return _terms(parts[0] if parts else base)
    return [term.text() for part in item.system["damage.parts"].children() for term in part.children()[:1]]


def _damage_terms(figures: Figures, item: Item) -> list[str]:
    terms = _base_terms(item)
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
