"""Armour and the like: `gear:Cotte="armour=4"` says what it gives, and `worn:Cotte` that it now does."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from campaign.engine.system import System
from campaign.engine.turn import Turn
from campaign.errors import Refused, Unreadable
from campaign.language.i18n import _
from campaign.language.words import number
from campaign.sheet import changes, keys
from campaign.sheet.pools import ITEM
from events.base import Facts
from projections.state import Character, State

GEAR, WORN = "gear", "worn"
_ARMOUR_CLASS = ("ca", "ac")
"""Unlike `armour`, it has a value when nothing is worn."""
_PART = re.compile(r"\s*(?:([^=]+?)\s*([+-]?)=)?\s*([^=]+?)\s*")


class GearKey(NamedTuple):
    key: str
    text: str
    adds: bool = False

    def __str__(self) -> str:
        if not self.adds:
            return f"{self.key}={self.text}"
        return f"{self.key}{'-' if int(self.text) < 0 else '+'}={abs(int(self.text))}"


def _parts(text: object) -> list[GearKey]:
    parts = []
    for each in str(text).split(","):
        found = _PART.fullmatch(each)
        if found is None:
            raise Unreadable(
                _("“{text}” is not KEY=VALUE.").format(text=each), _('Write it like gear:Cotte="armour=4".')
            )
        amount = str(number(found[3]) * (-1 if found[2] == "-" else 1)) if found[2] else found[3]
        parts.append(GearKey(found[1] or "", amount, bool(found[2])))
    return parts


def _spelt(parts: Iterable[GearKey]) -> str:
    return ", ".join(map(str, parts))


def _slot(key: str) -> str:
    return key.partition(":")[0]


def read_gear(turn: Turn, text: str) -> str:
    """Each key as a sheet stores it, found by writing it on a blank one. A lone value is the game's armour."""
    system, parts = turn.system, list[GearKey]()
    for part in _parts(text):
        blank = Character("", "", attributes={each.key: each.average for each in system.attributes})
        state = State(characters={**State().characters, "": blank})
        state.table.homebrew = dict(turn.state.table.homebrew)  # the game may be a later version of a file
        scratch = Turn(system, state, 0, turn.dice)
        key = part.key or system.armour[0]
        field = keys.field_of(system, key)
        if part.adds:
            if not field and not system.find_skill(turn.state, key):
                raise Refused(_("A sheet has no “{word}”.").format(word=key), _("Check the spelling."))
            parts.append(part._replace(key=field.key if field and not field.family else key))
            continue
        if field is None or field.key not in system.armour:
            raise Refused(
                _("Wearing something cannot set “{key}”.").format(key=key),
                _("It sets {keys}, or adds to a number, as in {key}+=1.").format(
                    keys=", ".join(system.armour), key=key
                ),
            )
        keys.assign(scratch, blank, key, part.text, adding=True)
        parts += [GearKey(name, str(value)) for name, value in blank.values.items()]
        parts += [GearKey(name, str(gauge.value)) for name, gauge in blank.gauges.items()]
    return _spelt(parts) or _spelt([GearKey(system.armour[0], "0")])


def worn_by(hero: Character) -> Facts:
    return {name: text for name, text in hero.family(GEAR).items() if f"{WORN}:{name}" in hero.values}


def _set_by(text: object) -> set[str]:
    return {part.key for part in _parts(text) if not part.adds}


def _added_to(hero: Character, key: str) -> int:
    worn = (part for text in worn_by(hero).values() for part in _parts(text))
    return sum(int(part.text) for part in worn if part.adds and part.key == key)


def unnamed(system: System, hero: Character, *, replacing: bool = False) -> dict[str, list[GearKey]]:
    """What a sheet's own `armour=` and `shield=` stand for, each named by its figures: `armour (4)`.

    A typed armour class may as well be a hide or a spell, so it counts only when it is to be replaced.
    """
    claimed = {key for text in worn_by(hero).values() for key in _set_by(text)}
    own = dict(hero.values)
    for key in _ARMOUR_CLASS:
        typed = own.pop(key, hero.points(key))
        if replacing and f"given:{key}" in hero.memos:
            own[key] = typed
    found: dict[str, list[GearKey]] = {}
    for key, value in own.items():
        if _slot(key) in system.armour and key not in claimed:
            bare = value - _added_to(hero, key) if isinstance(value, int) else value
            if bare or ":" in key:
                name = "armour" if key in _ARMOUR_CLASS else _slot(key)
                found.setdefault(name, []).append(GearKey(key, str(bare)))
    return {_name_for(slot, parts): parts for slot, parts in found.items()}


def _name_for(slot: str, parts: list[GearKey]) -> str:
    figures = "/".join(part.text for part in parts if part.text != "yes")
    return f"{slot} ({figures})" if figures else slot


def _add(turn: Turn, hero: Character, parts: Iterable[GearKey], sign: int) -> None:
    for part in parts:
        if part.adds:
            keys.assign(turn, hero, part.key, part.text, adding=False, sign=sign)


@contextmanager
def _beneath_additions(turn: Turn, hero: Character, changed: set[str]) -> Iterator[None]:
    """A shield that adds 2 still does, over another armour."""
    worn = (part for text in worn_by(hero).values() for part in _parts(text))
    over = [part for part in worn if part.key in changed]
    _add(turn, hero, over, -1)
    yield
    if over:
        turn.system.shared.reconcile(turn)
    _add(turn, hero, over, 1)


def take_off(turn: Turn, hero: Character, name: str, *, kept: bool = True) -> str:
    """It stays among their things, unless it had no name and is not `kept`. Gives what it gave."""
    worn = worn_by(hero).get(name)
    parts = _parts(worn) if worn else unnamed(turn.system, hero, replacing=True)[name]
    changes.set_value(turn, hero, f"{WORN}:{name}", None)
    _add(turn, hero, parts, -1)
    with _beneath_additions(turn, hero, written := _set_by(_spelt(parts))):
        for key in sorted(written):
            if f"given:{key}" in hero.memos:
                keys.assign(turn, hero, key, "none", adding=False)
            else:
                changes.set_value(turn, hero, key, None)
    if kept and not worn:
        if name in hero.family(GEAR):  # they carried its twin
            changes.set_gauge(turn, hero, ITEM + name, max(1, hero.points(ITEM + name)) + 1)
        changes.set_value(turn, hero, f"{GEAR}:{name}", _spelt(parts))
    return _spelt(parts)


def put_on(turn: Turn, hero: Character, name: str, *, renaming: bool = False) -> None:
    """Whatever set the same keys comes off. With `renaming`, armour that had no name is this one."""
    text = hero.text(f"{GEAR}:{name}")
    parts, written = _parts(text), _set_by(text)
    for other, worn in worn_by(hero).items():
        if _set_by(worn) & written:
            take_off(turn, hero, other)
    for other, own in ({} if renaming else unnamed(turn.system, hero, replacing=True)).items():
        if written & {part.key for part in own}:
            take_off(turn, hero, other)
    with _beneath_additions(turn, hero, written):
        for part in parts:
            if not part.adds:
                keys.assign(turn, hero, part.key, part.text, adding=False)
    _add(turn, hero, parts, 1)
    changes.set_value(turn, hero, f"{WORN}:{name}", "yes")
