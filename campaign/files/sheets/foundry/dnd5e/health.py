"""An actor's hit points and hit dice."""

import re
from collections import Counter
from collections.abc import Iterator

from campaign.files.sheets.cells import short
from campaign.files.sheets.foundry.dnd5e.effects import Item
from campaign.files.sheets.foundry.dnd5e.figures import Figures, levels
from campaign.language.i18n import _

_DIE = re.compile(r"1?d?([1-9][0-9]{0,2})")


def hit_points(figures: Figures) -> str:
    """`value/max`"""
    points = figures.system["attributes.hp"]
    most = int(figures.number("attributes.hp.max")) if points["max"].given else _derived_maximum(figures)
    now = points["value"].whole(most)
    if now > most or figures.number("attributes.hp.tempmax"):
        note = _("A passing change to the maximum of hit points is left out: it stays {maximum}.")
        figures.notes.append(note.format(maximum=most))
    return f"{max(0, min(now, most))}/{most}"


def _derived_maximum(figures: Figures) -> int:
    if not figures.level:
        raise figures.system["attributes.hp.max"].wrong()
    constitution = figures.modifier("con")
    gains = (max(1, gain + constitution) for item in figures.classes for gain in _gains(figures, item))
    each_level = figures.bonus("attributes.hp.bonuses.level")
    return sum(gains) + each_level * figures.level + figures.bonus("attributes.hp.bonuses.overall")


def _gains(figures: Figures, item: Item) -> Iterator[int]:
    """What each level of a class gave, before Constitution."""
    sides = _sides(item)
    steps = item.system["advancement"].children()
    chosen = next((step["value"] for step in steps if step["type"].word() == "hitpoints"), None)
    for level in range(1, levels(item) + 1):
        if chosen and chosen[str(level)].given:
            choice = chosen[str(level)]
            yield {"max": sides, "avg": sides // 2 + 1}.get(choice.text()) or choice.whole()
        else:
            note = _("Some levels of {name} have no hit points recorded: they get the usual fixed amount.")
            figures.notes.append(note.format(name=short(item.name)))
            yield sides if level == 1 and item is figures.classes[0] else sides // 2 + 1


def _sides(item: Item) -> int:
    die = item.system["hd.denomination"] or item.system["hitDice"]
    found = _DIE.fullmatch(die.text())
    if not found:
        raise die.wrong()
    return int(found[1])


def hit_dice(figures: Figures) -> str:
    """`LEFT/TOTALdSIDES`, or nothing if the actor has none."""
    pools: Counter[int] = Counter()
    spent = 0
    for item in figures.classes:
        pools[_sides(item)] += levels(item)
        spent += item.system["hd.spent"].whole(item.system["hitDiceUsed"].whole())
    if not pools and (formula := figures.roll(figures.system["attributes.hp.formula"].text())):
        for count, sides in formula.dice:
            pools[sides] += count
        spent = figures.system["attributes.hd.spent"].whole()
    total = pools.total()
    if not total:
        return ""
    sides = max(pools, key=lambda each: (pools[each], each))
    if len(pools) > 1:
        note = _("A sheet has one kind of hit die: {dice} become {total}d{sides}.")
        dice = " + ".join(f"{count}d{each}" for each, count in pools.items())
        figures.notes.append(note.format(dice=dice, total=total, sides=sides))
    return f"{max(0, total - max(0, spent))}/{total}d{sides}"


def exhaustion(figures: Figures) -> int:
    """Since dnd5e 3.0 its condition holds the level, and the attribute may lag."""
    found = (
        (effect["flags.dnd5e.exhaustionLevel"] or effect["system.level"]).whole()
        for effect in figures.actor["effects"].children()
        if any(status.text() == "exhaustion" for status in effect["statuses"].children())
    )
    return max(found, default=0) or figures.system["attributes.exhaustion"].whole()
