"""An actor's armour class: one calculation up to dnd5e 5, and since then the best of several."""

from typing import NamedTuple

from campaign.files.sheets.cells import short
from campaign.files.sheets.foundry.dnd5e.effects import OVERRIDE, Item
from campaign.files.sheets.foundry.dnd5e.figures import ABILITIES, Figures
from campaign.files.sheets.foundry.document import Node
from campaign.language.i18n import _


class _Formula(NamedTuple):
    """It counts only with or without armour, or a shield, where it says so."""

    text: str
    armoured: object = None
    shielded: object = None


_UNARMOURED = 10
_WITH_ARMOUR = "@attributes.ac.armor + @attributes.ac.dex"
_CALCULATIONS = {
    "default": _Formula(_WITH_ARMOUR),
    "natural": _Formula("@attributes.ac.flat"),
    "armored": _Formula(_WITH_ARMOUR, True),
    "unarmored": _Formula("10 + @abilities.dex.mod", False),
    "mage": _Formula("13 + @abilities.dex.mod", False),
    "draconic": _Formula("13 + @abilities.dex.mod", False),
    "unarmoredMonk": _Formula("10 + @abilities.dex.mod + @abilities.wis.mod", False, False),
    "unarmoredBarb": _Formula("10 + @abilities.dex.mod + @abilities.con.mod", False),
    "unarmoredBard": _Formula("10 + @abilities.dex.mod + @abilities.cha.mod", False),
}
_OF_SEVERAL = {"calcs", "formulas", "override"}
_UNDERSTOOD = {*_OF_SEVERAL, "calc", "flat", "formula", "value", "bonus", "min"}


def armour_class(figures: Figures) -> int:
    stored = figures.system["attributes.ac"]
    if not stored["calc"] and stored["value"].given:
        return stored["value"].whole()  # Before dnd5e 1.4 it was typed in.
    several = not stored["calc"] and not _OF_SEVERAL.isdisjoint(stored.members())
    _check_shape(figures, stored, several)
    method = figures.changes.text("attributes.ac.calc", stored["calc"].text() or "default")
    if method == "flat":
        return int(figures.number("attributes.ac.flat"))
    if stored["override"].given or figures.changes.of("attributes.ac.override"):
        return int(figures.number("attributes.ac.override"))
    armour, shield = _worn(figures, "light", "medium", "heavy"), _worn(figures, "shield")
    custom = figures.changes.text("attributes.ac.formula", stored["formula"].text())
    chosen = _Formula(custom) if method == "custom" else _calculation(method)
    formulas = [chosen]
    if several:
        formulas = [
            each
            for each in (*_listed(figures, stored), *formulas * (method != "default"))
            if each.text and each.armoured in (None, bool(armour)) and each.shielded in (None, bool(shield))
        ] or [_CALCULATIONS["natural"]]
    total = _best(figures, formulas, armour) + (_protection(figures, shield) if shield else 0)
    return max(figures.bonus("attributes.ac.min"), total + figures.bonus("attributes.ac.bonus"))


def _check_shape(figures: Figures, stored: Node, several: bool) -> None:
    strange = [key for key, value in stored.members().items() if value and key not in _UNDERSTOOD]
    if strange or not (several or stored["calc"]):
        note = _(
            "The armour class is stored in a way that is not understood ({keys}). Check it on the sheet."
        )
        figures.notes.append(note.format(keys=short(", ".join(strange)) or stored.path))


def _calculation(name: str) -> _Formula:
    """One that a module adds cannot be worked out, and so is reported under its name."""
    return _CALCULATIONS.get(name, _Formula(name))


def _listed(figures: Figures, stored: Node) -> list[_Formula]:
    usual = () if stored["calcs"].given else ("unarmored", "armored")
    names = sorted(figures.words("attributes.ac.calcs", *usual))
    own = stored["formulas"].children()
    for change in figures.changes.of("attributes.ac.formulas"):
        own = [*own * (change.mode != OVERRIDE), *(change.stored.listed())]
    return [
        *map(_calculation, names),
        *(
            _Formula(each.text() or each["formula"].text(), each["armored"].value, each["shielded"].value)
            for each in own
        ),
    ]


def _best(figures: Figures, formulas: list[_Formula], worn: Item | None) -> int:
    clamped = {ability: _clamped(figures.modifier(ability), worn) for ability in ABILITIES}
    armour = _protection(figures, worn) if worn else _UNARMOURED
    known = {f"attributes.ac.clamped.{ability}": value for ability, value in clamped.items()}
    known |= {
        "attributes.ac.armor": armour,
        "attributes.ac.base": armour,
        "attributes.ac.dex": clamped["dex"],
    }
    known["attributes.ac.flat"] = int(figures.number("attributes.ac.flat"))
    results = {formula.text: figures.constant(formula.text, known) for formula in formulas}
    found = [result for result in results.values() if result is not None]
    for formula in (formula for formula, result in results.items() if result is None):
        note = (
            _("The armour class formula “{formula}” could not be worked out: the best of the others is used.")
            if found
            else _("The armour class formula “{formula}” could not be worked out: armour and DEX are used.")
        )
        figures.notes.append(note.format(formula=short(formula)))
    return max(found, default=armour + clamped["dex"])


def _clamped(modifier: int, worn: Item | None) -> int:
    if worn is None:
        return modifier
    return 0 if _kind(worn) == "heavy" else min(modifier, worn.system["armor.dex"].whole(modifier))


def _kind(item: Item) -> str:
    return (item.system["type.value"] or item.system["armor.type"]).word()


def _worn(figures: Figures, *kinds: str) -> Item | None:
    equipped = (item for item in figures.items if item.kind == "equipment" and item.system["equipped"])
    return next((item for item in equipped if _kind(item) in kinds), None)


def _protection(figures: Figures, item: Item) -> int:
    magic = figures.bonus("armor.magicalBonus", item) if item.attuned_as_needed else 0
    return figures.bonus("armor.value", item) + magic
