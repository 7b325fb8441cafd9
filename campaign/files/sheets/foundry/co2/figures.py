"""An actor's figures once the modifiers of its capacities and equipment are counted."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from campaign.dice.expression import Expression, parse
from campaign.errors import Refused
from campaign.files.sheets.cells import short
from campaign.files.sheets.foundry.document import Node
from campaign.language.i18n import _

ABILITIES = ("for", "agi", "con", "int", "per", "cha", "vol")
_MOST_AGILITY = 8
_GROWING_DIE = {15: "d12", 12: "d10", 9: "d8", 6: "d6", 0: "d4"}
_REFERENCE = re.compile(r"@([a-z]+)(?:\[([^\]]*)\])?")


class Family(NamedTuple):
    """What the main profile gives."""

    points: int
    die: str
    recovery: int = 0
    luck: int = 0


_FAMILIES = {
    "aventurier": Family(4, "d8", luck=1),
    "combattant": Family(5, "d10"),
    "mage": Family(3, "d6"),
    "mystique": Family(4, "d8", recovery=1),
}


class Figures:
    def __init__(self, actor: Node) -> None:
        self.actor, self.system, self.items = actor, actor.system, actor["items"].children()
        self.npc = actor["type"].word() == "encounter"
        self.level = self.system["attributes.nc" if self.npc else "attributes.level"].whole()
        self.notes: list[str] = []
        self._modifiers = [(item, each) for item in self.items for each in _in_force(item)]
        self._counted: set[str] = set()
        self.abilities: dict[str, int] = {}
        for key in ABILITIES:
            if not (stored := self.system[f"abilities.{key}"])["base"].given:
                raise stored["base"].wrong()
            self.abilities[key] = stored["base"].whole() + self.extra(stored, "ability", key, "all")
        if not self.npc:
            worn = self.worn("armor").system["defense"].whole()
            self.abilities["agi"] = min(self.abilities["agi"], _MOST_AGILITY - worn)

    def of_kind(self, kind: str) -> list[Node]:
        return [item for item in self.items if item["type"].word() == kind]

    def gear(self, subtype: str) -> list[Node]:
        return [item for item in self.of_kind("equipment") if item.system["subtype"].word() == subtype]

    def worn(self, subtype: str) -> Node:
        return next((item for item in self.gear(subtype) if item.system["equipped"]), Node(None))

    @property
    def family(self) -> Family:
        main = next((each for each in self.of_kind("profile") if each.system["mainProfile"]), None)
        if main is None:
            return Family(0, "")
        if (name := main.system["family"].text()) not in _FAMILIES:
            raise main.system["family"].wrong()
        return _FAMILIES[name]

    def extra(self, stored: Node, subtype: str, *targets: str) -> int:
        """The bonuses typed on a figure, and the modifiers aimed at it."""
        total = sum(bonus.whole() for bonus in stored["bonuses"].children())
        self._counted.update(f"{subtype}.{target}" for target in targets)
        for item, modifier in self._modifiers:
            if modifier["subtype"].word() == subtype and modifier["target"].text() in targets:
                roll = self.roll(modifier["value"].text() or "0", item)
                if roll is None or roll.constant is None:
                    note = _("“{formula}” could not be worked out, and is not counted in {key}.")
                    self.notes.append(note.format(formula=short(modifier["value"].text()), key=targets[0]))
                else:
                    total += roll.constant
        return total

    def uncounted(self) -> list[str]:
        """The items whose modifiers nothing has asked for."""
        return [
            item["name"].text()
            for item, each in self._modifiers
            if f"{each['subtype'].text()}.{each['target'].text()}" not in self._counted
        ]

    def roll(self, formula: str, item: Node) -> Expression | None:
        die = next(die for level, die in _GROWING_DIE.items() if self.level >= level or not level)
        with suppress(Refused, LookupError, ValueError):
            filled = _REFERENCE.sub(lambda found: self._value(found[1], found[2], item), formula)
            return parse(filled.replace("d4°", die))
        return None

    def _value(self, name: str, listed: str | None, item: Node) -> str:
        if name in ("rang", "rank"):
            rank = self._rank(item)
            return listed.split(",")[rank - 1] if listed else str(rank)
        if name in ("toutrang", "allrank"):
            paths = (
                path.system for path in self.of_kind("path") if path.system["subtype"].word() == "profile"
            )
            return str(sum(path["rank"].whole() >= int(listed or "") for path in paths))
        if name == "nivmod":
            level, amount = (listed or "").split(",")
            return amount if self.level >= int(level) else "0"
        value = {**self.abilities, "niv": self.level, "nc": self.level}[name]
        return f"({value})" if value < 0 else str(value)

    def _rank(self, capacity: Node) -> int:
        by_id = {item["_id"].text(): item for item in self.items}

        def linked(item: Node, key: str) -> Node:
            return by_id.get(item.system[key].text().rpartition(".")[2] or "?", item)

        if (rank := linked(linked(capacity, "parentCapacity"), "path").system["rank"].whole()) < 1:
            raise LookupError
        return rank


def _in_force(item: Node) -> Iterator[Node]:
    actions = item.system["actions"].children() if item["type"].word() in ("equipment", "capacity") else []
    for holder in (item.system, *(action for action in actions if _is_on(action, item))):
        yield from (each for each in holder["modifiers"].children() if each["apply"].text() != "others")


def _is_on(action: Node, item: Node) -> bool:
    conditions = action["conditions"].children()
    switched = not conditions or action["properties.activable"]
    return all(_holds(each, item) for each in conditions) and bool(
        not switched or action["properties.enabled"]
    )


def _holds(condition: Node, item: Node) -> bool:
    actions = {str(place): action for place, action in enumerate(item.system["actions"].children())}
    facts = {
        "isEquipped": item.system["equipped"],
        "isLearned": item.system["learned"],
        "isOwned": True,
        "isLinkedActionActivated": actions.get(condition["object"].text(), Node(None))["properties.enabled"],
    }
    return bool(facts.get(condition["predicate"].text()))
