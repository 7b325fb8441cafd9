"""What an actor has that is not read."""

from collections import Counter
from collections.abc import Iterator

from campaign.files.sheets.foundry.dnd5e.figures import Figures
from campaign.files.sheets.foundry.document import Node, listing, strange_items
from campaign.language.i18n import _

_FEATURES = ("feat", "race", "background", "subclass")
_GEAR = ("equipment", "consumable", "tool", "loot", "container", "backpack", "facility")
_ROLLED = ("bonuses", "rolls", "abilities", "skills", "tools", "attributes.init", "attributes.death")
_OF_A_ROLL = {"bonuses", "bonus", "rolls", "roll"}
_DEEPEST = 5


def not_read(figures: Figures) -> Iterator[str]:
    """Call it last: an effect is named here if nothing has asked for what it changes."""
    yield from _items(figures)
    bonuses = [found for root in _ROLLED for found in _bonuses(figures.system[root])]
    if bonuses:
        yield _("Bonuses to rolls are left out: {keys}.").format(keys=listing(bonuses))
    if unread := figures.changes.unread():
        yield _("Effects on these are left out: {keys}.").format(keys=listing(unread))
    system, effects = figures.system, figures.actor["effects"].children()
    if any(effect["statuses"] or effect["flags.core.statusId"] for effect in effects):
        yield _("Conditions are left out.")
    others = {
        _("speed"): _any(system["attributes.movement"]),
        _("senses"): _any(system["attributes.senses"]),
        _("immunities to conditions"): system["traits.ci.value"],
        _("changes to damage taken"): _any(system["traits.dm.amount"]),
        _("death saves"): system["attributes.death.success"] or system["attributes.death.failure"],
        _("resources, such as legendary actions"): any(
            each["max"] for each in system["resources"].children()
        ),
    }
    if present := [name for name, value in others.items() if value]:
        yield _("Left out: {parts}.").format(parts=", ".join(present))


def _items(figures: Figures) -> Iterator[str]:
    kinds = Counter(item.kind for item in figures.items)
    if spells := kinds["spell"]:
        yield _("Spells are left out ({count}).").format(count=spells)
    if features := sum(kinds[kind] for kind in _FEATURES):
        note = _("Features and traits are left out ({count}), but for what they add to the sheet's values.")
        yield note.format(count=features)
    if gear := sum(kinds[kind] for kind in _GEAR):
        note = _("Gear other than weapons is left out ({count}), but for what it adds to the sheet's values.")
        yield note.format(count=gear)
    yield from strange_items(figures.actor, ("class", "weapon", "spell", *_FEATURES, *_GEAR))


def _values(node: Node, depth: int = 0) -> Iterator[Node]:
    if node.text() not in ("", "0", "False"):
        yield node
    for member in node.members().values() if depth < _DEEPEST else ():
        yield from _values(member, depth + 1)


def _any(node: Node) -> bool:
    return any(not value.path.endswith(".units") for value in _values(node))


def _bonuses(root: Node) -> Iterator[str]:
    for value in _values(root):
        if not _OF_A_ROLL.isdisjoint(value.path.split(".")):
            yield f"{value.path.partition('.')[2]} ({value.text()})"
