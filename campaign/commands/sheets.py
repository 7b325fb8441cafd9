"""Bringing characters in, writing on their sheets, and retiring them."""

import re
from collections.abc import Iterable
from typing import Self

from msgspec.structs import replace

from campaign.engine import house
from campaign.engine.command import Command
from campaign.engine.turn import Turn
from campaign.errors import Refused, Unreadable
from campaign.language import names
from campaign.language.i18n import _
from campaign.language.words import normalise, on_line, within
from campaign.mechanics import shared_keys, supplies
from campaign.sheet import changes, keys
from campaign.sheet.fields import means_nothing
from campaign.sheet.traits import must_be_alive, read_skill
from events.base import Value
from events.character import CharacterAdded, CharacterRetired
from projections.state import Character, State

MOST_COPIES = 1000
_SIGNS = {"+": 1} | dict.fromkeys("-−–—", -1)


class Assignment(Value, frozen=True, array_like=True):
    key: str
    text: str
    line: int = 0
    """Where it stood in the file that it came from."""
    sign: int = 0
    """1 for `+=`, and -1 for `-=`."""


def assignments(words: Iterable[str]) -> tuple[Assignment, ...]:
    """Read `KEY=VALUE` words. Those without `=` begin the next key, so `Premiers soins=3` needs no quotes."""
    found, pending = [], list[str]()
    for word in words:
        key, equals, text = word.partition("=")
        if pending and ":" in key:
            break
        pending.append(key)
        if equals:
            whole = " ".join(pending)
            sign = 0 if whole.endswith("++") else _SIGNS.get(whole[-1:], 0)
            found.append(Assignment(whole[:-1].rstrip() if sign else whole, text, sign=sign))
            pending = []
    if pending:
        raise Unreadable(
            _("“{text}” is not KEY=VALUE.").format(text=" ".join(pending)),
            _(
                "Write it like money=20, with no space around the = and quotes around a value that has spaces."
            ),
        )
    return tuple(found)


def _bound(state: State, values: tuple[Assignment, ...]) -> tuple[Assignment, ...]:
    return tuple(
        replace(each, text=names.identify(state, each.text))
        if shared_keys.is_carer(each.key) and not means_nothing(each.text)
        else each
        for each in values
    )


def _at_line(line: int, refusal: Refused, key: str = "") -> Refused:
    place = f"{line}, {key[:60]}" if key else line
    cause = on_line(place, refusal.cause)
    return Refused(cause, refusal.hint) if line else refusal


def _write(turn: Turn, hero: Character, values: Iterable[Assignment], *, adding: bool) -> None:
    for each in values:
        try:
            keys.assign(turn, hero, each.key, each.text, adding=adding, sign=each.sign)
        except Refused as refusal:
            raise _at_line(each.line, refusal, each.key) from None


class NewSheet(Value, frozen=True):
    name: str
    values: tuple[Assignment, ...] = ()
    npc: bool = False
    line: int = 0


def _bring_in(turn: Turn, sheets: Iterable[NewSheet]) -> None:
    party = turn.state.party()
    rationed = [need for need in supplies.NEEDS if any(supplies.stock_of(turn.state, h, need) for h in party)]
    added = []
    for sheet in sheets:
        try:
            name = names.free_name(turn.state, sheet.name)
        except Refused as refusal:
            raise _at_line(sheet.line, refusal) from None
        added.append((sheet, turn.record(CharacterAdded(turn.new_id(), name, sheet.npc), rule=house.RULING)))
    for sheet, event in added:
        hero = turn.state.characters[event.who]
        with turn.following(event):
            _write(turn, hero, sheet.values, adding=True)
            for attribute in turn.system.attributes:
                if attribute.key not in hero.attributes:
                    changes.set_attribute(turn, hero, attribute.key, turn.system.average(turn, attribute))
            turn.system.complete_sheet(turn, hero)
        for need in rationed:
            if not hero.npc and need not in hero.values:
                warning = _("The party's {need} is rationed, but {name}'s is not: see `set WHO {key}=…`.")
                turn.notices.append(warning.format(need=turn.system.label(need), name=hero.name, key=need))


class Add(Command, frozen=True):
    name: str
    values: tuple[Assignment, ...] = ()
    npc: bool = False
    count: int | None = None

    def bind(self, state: State) -> Self:
        return replace(self, values=_bound(state, self.values))

    def decide(self, turn: Turn) -> None:
        _bring_in(turn, [NewSheet(name, self.values, self.npc) for name in self._names(turn.state)])

    def _names(self, state: State) -> list[str]:
        if self.count is None:
            return [self.name]
        numbered = re.compile(rf"{re.escape(normalise(self.name))}([0-9]+)")
        taken = (numbered.fullmatch(normalise(hero.name)) for hero in state.everyone())
        last = max((int(found[1]) for found in taken if found), default=0)
        return [f"{self.name} {last + n}" for n in range(1, within(self.count, 1, MOST_COPIES) + 1)]


class AddSheets(Command, frozen=True):
    """Sheets that were read from a file. The values are stored, and not the path."""

    sheets: tuple[NewSheet, ...]

    def decide(self, turn: Turn) -> None:
        _bring_in(turn, self.sheets)


class Set(Command, frozen=True):
    who: str
    values: tuple[Assignment, ...]

    def bind(self, state: State) -> Self:
        return replace(self, who=names.identify(state, self.who), values=_bound(state, self.values))

    def decide(self, turn: Turn) -> None:
        turn.rule = house.RULING
        for hero in turn.many(self.who, table=True, dead=True):
            with changes.disclosing(turn):
                _write(turn, hero, self.values, adding=False)


class Retire(Command, frozen=True):
    who: str

    def decide(self, turn: Turn) -> None:
        for hero in turn.many(self.who, dead=True):
            turn.record(CharacterRetired(hero.id), rule=house.RULING)


class Mark(Command, frozen=True):
    who: str
    skill: str

    def decide(self, turn: Turn) -> None:
        for hero in turn.many(self.who):
            must_be_alive(turn, hero)
            turn.system.mark(turn, hero, read_skill(turn, self.skill))
