"""An actor's weapons and attacks. The first edition adds FOR to all damage in melee, and to no other."""

import re
from collections.abc import Iterator

from campaign.files.sheets.cells import short
from campaign.files.sheets.foundry.co2.figures import Figures
from campaign.files.sheets.foundry.document import Node, Pair, listing
from campaign.language.i18n import _
from campaign.language.words import find

_STRENGTH = re.compile(r"\+\s*@for\b")


def weapons(figures: Figures) -> Iterator[Pair]:
    found: dict[str, str] = {}
    bonuses: dict[str, int] = {}
    carried = sorted(figures.gear("weapon"), key=lambda item: not item.system["equipped"])
    for item in (*figures.of_kind("attack"), *carried):
        name, action = item["name"].text(), _first(item.system["actions"])
        ranged = "ranged" in (action["type"].word(), item.system["subtype"].word())
        damage, twin = _damage(figures, item, ranged), find(name, found)
        if not (damage and name):
            note = _("The weapon “{name}” is left out: it has no damage that can be read.")
            figures.notes.append(note.format(name=short(name)))
        elif twin is None:
            found[name] = damage
            yield f"weapon:{name}", damage
            yield f"ranged:{name}", "yes" if ranged else "no"
            bonus = figures.roll(_first(action["resolvers"])["skill.formula"].text(), item)
            if figures.npc and bonus and bonus.constant is not None:
                bonuses[name] = bonus.constant
        elif found[twin] != damage:
            note = _("A second weapon named “{name}”, which does {damage}, is left out.")
            figures.notes.append(note.format(name=short(name), damage=damage))
    if bonuses:
        yield "attack", (first := next(iter(bonuses.values())))
        if others := [f"{short(name)} ({bonus:+})" for name, bonus in bonuses.items() if bonus != first]:
            note = _("A sheet has one attack bonus, {bonus:+}, which also serves for {names}.")
            figures.notes.append(note.format(bonus=first, names=listing(others)))


def _first(listed: Node) -> Node:
    return next(iter(listed.children()), Node(None))


def _damage(figures: Figures, item: Node, ranged: bool) -> str:
    """Without what the game will add, so that the total is Foundry's."""
    formula = _first(_first(item.system["actions"])["resolvers"])["dmg.formula"].text()
    added = 0 if ranged else figures.abilities["for"]
    if not ranged and _STRENGTH.search(formula):
        formula, added = _STRENGTH.sub("", formula, count=1), 0
    roll = figures.roll(formula, item)
    if roll is None or roll.constant == 0:
        return ""
    split = re.fullmatch(r"([^()*/]*d[0-9]+)([+-][0-9]+)?", roll.text)
    dice, flat = (split[1], int(split[2] or 0) - added) if split else (roll.text, -added)
    return f"{dice}{flat:+}" if flat else dice
