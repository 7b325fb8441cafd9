"""Active effects and enchantments: which of them count, and what they change."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from campaign.files.sheets.foundry.document import Node

MULTIPLY, ADD, DOWNGRADE, UPGRADE, OVERRIDE = 1, 2, 3, 4, 5
SUBTRACT = -1
"""It came once modes had names, and has no number in Foundry."""

_MODES = {"multiply": MULTIPLY, "add": ADD, "downgrade": DOWNGRADE, "upgrade": UPGRADE, "override": OVERRIDE}
_MODES["subtract"] = SUBTRACT
_ROOT = re.compile(r"^(system|data)\.")
_OLD_ATTUNEMENT_MISSING = "1"
_WORN_CONSUMABLES = ("rod", "trinket", "wand")


class EffectChange(NamedTuple):
    key: str
    mode: int
    stored: Node

    @property
    def value(self) -> str:
        return self.stored.text()


class Changes:
    """The changes of some effects, in the order in which Foundry applies them."""

    def __init__(self, effects: Iterable[Node]) -> None:
        ranked = [pair for effect in effects if not effect["disabled"] for pair in _changes(effect)]
        self._by_key: dict[str, list[EffectChange]] = {}
        self._asked: set[str] = set()
        for _priority, change in sorted(ranked, key=lambda pair: pair[0]):
            self._by_key.setdefault(change.key, []).append(change)

    def of(self, key: str) -> list[EffectChange]:
        self._asked.add(key)
        return self._by_key.get(key, [])

    def unread(self) -> list[str]:
        return [key for key in self._by_key if key and key not in self._asked]

    def text(self, key: str, base: str) -> str:
        """A text after its overrides, in which `{}` stands for what it was."""
        for change in self.of(key):
            if change.mode == OVERRIDE:
                base = change.value.replace("{}", base, 1)
        return base


def _changes(effect: Node) -> Iterator[tuple[float, EffectChange]]:
    for change in (effect["changes"] or effect["system.changes"]).children():
        mode = change["mode"].whole(_MODES.get(change["type"].word(), 0))
        key = _ROOT.sub("", change["key"].text())
        yield (
            change["priority"].number(10 * (ADD if mode == SUBTRACT else mode)),
            EffectChange(key, mode, change["value"]),
        )


class Item:
    def __init__(self, node: Node) -> None:
        self.node = node
        self.system = node.system
        self.kind = node["type"].word()
        effects = node["effects"].children()
        # An item that enchants others holds their enchantments too, unapplied.
        enchants = any(each["type"].word() == "enchant" for each in self.system["activities"].children())
        self.enchantments = Changes(
            effect
            for effect in effects
            if _is_enchantment(effect) and (effect["transfer"] or (effect["origin"] and not enchants))
        )
        self.passed_on = [effect for effect in effects if effect["transfer"] and not _is_enchantment(effect)]
        self.name = self.enchantments.text("name", node["name"].text())
        self.identifier = self.system["identifier"].text() or self.name.lower().replace(" ", "-")

    @property
    def attuned_as_needed(self) -> bool:
        attunement = self.enchantments.text("attunement", self.system["attunement"].text())
        if attunement == "required":
            return bool(self.system["attuned"])
        return attunement != _OLD_ATTUNEMENT_MISSING

    @property
    def in_use(self) -> bool:
        """Features always are; gear must be equipped, and attuned if it asks for that."""
        form = (self.system["type.value"] or self.system["consumableType"]).word()
        carried_is_enough = self.kind == "consumable" and form not in _WORN_CONSUMABLES
        return (self.system["equipped"].value is not False or carried_is_enough) and self.attuned_as_needed


def _is_enchantment(effect: Node) -> bool:
    return "enchantment" in (effect["type"].word(), effect["flags.dnd5e.type"].text())


def effects_in_force(actor: Node, items: list[Item]) -> Iterator[Node]:
    """Before dnd5e 3.0 an item's effect was copied to the actor: the copy counts in its place."""
    own = actor["effects"].children()
    for item in items:
        origin = "Item." + item.node["_id"].text()
        for effect in item.passed_on:
            copies = [
                each for each in own if origin in each["origin"].text() and _keys(each) == _keys(effect)
            ]
            if copies:
                own.remove(copies[0])
            if item.in_use:
                yield copies[0] if copies else effect
    yield from own


def _keys(effect: Node) -> list[str]:
    return [change.key for _priority, change in _changes(effect)]
