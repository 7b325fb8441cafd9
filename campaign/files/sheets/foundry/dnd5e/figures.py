"""An actor's figures once effects and formulas are worked out, and notes on those that could not be."""

import re
from collections.abc import Mapping
from contextlib import suppress

from campaign.dice.expression import Expression, parse
from campaign.errors import Refused
from campaign.files.sheets.cells import short
from campaign.files.sheets.foundry.dnd5e import effects
from campaign.files.sheets.foundry.dnd5e.effects import Changes, Item, effects_in_force
from campaign.files.sheets.foundry.document import Node
from campaign.language.i18n import _
from campaign.language.words import LARGEST_NUMBER

ABILITIES = ("str", "dex", "con", "int", "wis", "cha")

_REFERENCE = re.compile(r"@([\w.]+(?:-[a-zA-Z][\w.]*)*)")
_DECIMAL = re.compile(r"[+-]?[0-9]{0,6}\.[0-9]{1,6}")
_MOST_LEVELS = 100


class Figures:
    def __init__(self, actor: Node) -> None:
        self.actor = actor
        self.system = actor.system
        self.notes: list[str] = []
        self.items = [Item(node) for node in actor["items"].children()]
        self.changes = Changes(effects_in_force(actor, self.items))
        self.classes = [item for item in self.items if item.kind == "class"]
        self.level = sum(levels(item) for item in self.classes)
        self.references = {f"classes.{item.identifier}.levels": levels(item) for item in self.classes}
        proficiency = 2 + (max(self.level, self.system["details.cr"].whole(), 1) - 1) // 4
        self.references |= {"details.level": self.level, "prof": proficiency, "attributes.prof": proficiency}
        self.scores = {key: self._score(key) for key in ABILITIES}
        for key, score in self.scores.items():
            self.references |= {f"abilities.{key}.value": score, f"abilities.{key}.mod": self.modifier(key)}

    def _score(self, ability: str) -> int:
        key = f"abilities.{ability}.value"
        if not self.system[key].given:
            raise self.system[key].wrong()
        return int(self.number(key))

    def modifier(self, ability: str) -> int:
        return (self.scores[ability] - 10) // 2

    def number(self, key: str) -> float:
        return self._changed(self.system[key].number(), key, self.changes)

    def words(self, key: str, *usual: str) -> set[str]:
        """An effect adds `fire;cold` to a list, takes `-fire` from it, or replaces it."""
        words = {*usual, *(word.text() for word in self.system[key].children())}
        for change in self.changes.of(key):
            if change.mode == effects.OVERRIDE:
                words.clear()
            for word in (part.strip() for each in change.stored.listed() for part in each.text().split(";")):
                if word.startswith("-") or change.mode == effects.SUBTRACT:
                    words.discard(word.removeprefix("-"))
                else:
                    words.add(word)
        return words - {""}

    def bonus(self, key: str, item: Item | None = None) -> int:
        """A field that may hold a formula, on the actor or on one of their items."""
        system, changes = (item.system, item.enchantments) if item else (self.system, self.changes)
        formula = system[key].text()
        base = self.constant(formula) if formula else 0
        if base is None:
            self._pass_over(key, formula)
        return int(self._changed(base or 0, key, changes))

    def roll(self, formula: str, extra: Mapping[str, int] | None = None) -> Expression | None:
        """A formula with its `@references` filled in, if it is one that we can read."""
        known = {**self.references, **(extra or {})}
        with suppress(Refused, KeyError):
            return parse(_REFERENCE.sub(lambda found: f"({known[found[1]]})", formula).replace("floor(", "("))
        return None

    def constant(self, formula: str, extra: Mapping[str, int] | None = None) -> int | None:
        expression = self.roll(formula, extra)
        return expression.constant if expression else None

    def _changed(self, value: float, key: str, changes: Changes) -> float:
        for change in changes.of(key):
            amount = float(change.value) if _DECIMAL.fullmatch(change.value) else self.constant(change.value)
            result = None if amount is None else _apply(change.mode, value, amount)
            if result is None or abs(result) > LARGEST_NUMBER:
                self._pass_over(key, change.value)
            else:
                value = result
        return value

    def _pass_over(self, key: str, formula: str) -> None:
        note = _("“{formula}” could not be worked out, and is not counted in {key}.")
        self.notes.append(note.format(formula=short(formula), key=key))


def _apply(mode: int, value: float, amount: float) -> float | None:
    return {
        effects.MULTIPLY: value * amount,
        effects.ADD: value + amount,
        effects.SUBTRACT: value - amount,
        effects.DOWNGRADE: min(value, amount),
        effects.UPGRADE: max(value, amount),
        effects.OVERRIDE: amount,
    }.get(mode)


def levels(item: Item) -> int:
    count = item.system["levels"].whole(1)
    if not 0 <= count <= _MOST_LEVELS:
        raise item.system["levels"].wrong()
    return count
