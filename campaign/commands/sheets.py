"""Bringing characters in, writing on their sheets, and retiring them."""

import re
from collections.abc import Iterable, Sequence
from typing import Self

from msgspec.structs import replace

from campaign.engine import house
from campaign.engine.command import Command
from campaign.engine.turn import Turn
from campaign.errors import Refused, Unreadable
from campaign.language import names
from campaign.language.i18n import _
from campaign.language.words import normalise, on_line, within
from campaign.mechanics import copies, shared_keys, supplies
from campaign.mechanics.inventory import stashes
from campaign.sheet import changes, rolled
from campaign.sheet.fields import means_nothing
from campaign.sheet.traits import must_be_alive, read_skill
from events.base import TABLE, Value
from events.character import CharacterAdded, CharacterRenamed, CharacterRetired, CharacterReturned
from events.values import Role
from projections.state import MODEL, STASH, Character, State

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
    if pending and found and not found[-1].text:
        last = found[-1]
        mended = last.key.rstrip() + {0: "=", 1: "+=", -1: "-="}[last.sign] + pending[0]
        raise Unreadable(
            _("“{text}” is not KEY=VALUE.").format(text=" ".join(pending)),
            _("Leave out the spaces, as in {assignment}.").format(assignment=mended),
        )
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
        said = len(turn.notices)
        try:
            assign = stashes.assign if hero.is_stash else rolled.assign
            assign(turn, hero, each.key, each.text, adding=adding, sign=each.sign)
        except Refused as refusal:
            raise _at_line(each.line, refusal, each.key) from None
        if each.line:
            turn.notices[said:] = [on_line(each.line, notice) for notice in turn.notices[said:]]


def _parted(
    turn: Turn, hero: Character, values: Sequence[Assignment]
) -> tuple[Sequence[Assignment], Sequence[Assignment]]:
    """Those that name no secret rule of the table, and the others."""
    is_secret = turn.system.shared.is_secret_key
    secret = [each for each in values if is_secret(turn, hero, each.key)] if turn.homebrewed else []
    return [each for each in values if each not in secret] if secret else values, secret


def _write_last(turn: Turn, hero: Character, secret: Sequence[Assignment], *, adding: bool) -> None:
    """So that what follows from the open keys stays open."""
    if secret:
        turn.system.shared.reconcile(turn)
        _write(turn, hero, secret, adding=adding)


class NewSheet(Value, frozen=True):
    name: str
    values: tuple[Assignment, ...] = ()
    npc: bool = False
    line: int = 0


def _bring_in(turn: Turn, sheets: Iterable[NewSheet], role: Role = "", like: Character | None = None) -> None:
    party = turn.state.party()
    rationed = [need for need in supplies.NEEDS if any(supplies.stock_of(turn.state, h, need) for h in party)]
    added = []
    for sheet in sheets:
        try:
            name = names.free_name(turn.state, sheet.name, model=role == MODEL)
        except Refused as refusal:
            raise _at_line(sheet.line, refusal) from None
        event = CharacterAdded(turn.new_id(), name, sheet.npc or role == MODEL, role)
        added.append((sheet, turn.record(event, rule=house.RULING)))
    for sheet, event in added:
        hero = turn.state.characters[event.who]
        typed = {each.key for each in sheet.values if not each.sign}
        with turn.following(event):
            if like:
                copies.copy_sheet(turn, like, hero, but=typed)
            values, secret = (sheet.values, ()) if hero.is_stash else _parted(turn, hero, sheet.values)
            _write(turn, hero, values, adding=True)
            if hero.is_stash:
                continue
            for attribute in turn.system.attributes:
                if attribute.key not in hero.attributes:
                    changes.set_attribute(turn, hero, attribute.key, turn.system.average(turn, attribute))
            turn.system.complete_sheet(turn, hero)
            if like:
                copies.copy_secrets(turn, like, hero, but=typed)
            _write_last(turn, hero, secret, adding=True)
        for need in rationed:
            if not hero.npc and need not in hero.values:
                warning = _("The party's {need} is rationed, but {name}'s is not: see `set WHO {key}=…`.")
                turn.notices.append(warning.format(need=turn.system.label(need), name=hero.name, key=need))


def _last_number(state: State, name: str) -> int:
    numbered = re.compile(rf"{re.escape(normalise(name))}([0-9]+)")
    taken = (numbered.fullmatch(normalise(hero.name)) for hero in (*state.everyone(), *state.stashes()))
    return max((int(found[1]) for found in taken if found), default=0)


class _Copying(Command, frozen=True, kw_only=True):
    like: str | None = None
    """The sheet that is copied. With an empty `name`, the copies are named after it."""
    role: Role = ""


class Add(_Copying, frozen=True):
    name: str
    values: tuple[Assignment, ...] = ()
    npc: bool = False
    count: int | None = None

    def bind(self, state: State) -> Self:
        if self.like is None:
            return replace(self, values=_bound(state, self.values))
        like = names.original(state, self.like)
        name, count = self.name or re.sub(r" [0-9]+$", "", state.characters[like].name), self.count
        is_taken = any(normalise(each.name) == normalise(name) for each in state.everyone())
        if not (self.name or self.role) and count is None and (is_taken or _last_number(state, name)):
            count = 1
        return replace(self, name=name, count=count, like=like, values=_bound(state, self.values))

    def decide(self, turn: Turn) -> None:
        like = names.only(names.characters(turn.state, self.like)) if self.like else None
        if like and (like.id == TABLE or like.is_stash != (self.role == STASH)):
            raise Refused(
                _("{name} is not that kind of sheet.").format(name=turn.system.label(like.name)),
                _("Copy a character from a character or a model, and a stash from a stash."),
            )
        npc = self.npc or bool(like and like.npc)
        _bring_in(
            turn, [NewSheet(name, self.values, npc) for name in self._names(turn.state)], self.role, like
        )

    def _names(self, state: State) -> list[str]:
        if self.count is None:
            return [self.name]
        last = _last_number(state, self.name)
        return [f"{self.name} {last + n}" for n in range(1, within(self.count, 1, MOST_COPIES) + 1)]


class AddSheets(Command, frozen=True):
    """Sheets that were read from a file. The values are stored, and not the path."""

    sheets: tuple[NewSheet, ...]
    role: Role = ""

    def decide(self, turn: Turn) -> None:
        _bring_in(turn, self.sheets, self.role)


class Set(Command, frozen=True):
    who: str
    values: tuple[Assignment, ...]

    def bind(self, state: State) -> Self:
        return replace(self, who=names.identify(state, self.who), values=_bound(state, self.values))

    def decide(self, turn: Turn) -> None:
        turn.rule = house.RULING
        for hero in turn.many(self.who, table=True, dead=True, stashes=True, models=True):
            values, secret = _parted(turn, hero, self.values)
            with changes.disclosing(turn):
                _write(turn, hero, values, adding=False)
            _write_last(turn, hero, secret, adding=False)


class Retire(Command, frozen=True):
    who: str

    def decide(self, turn: Turn) -> None:
        for hero in turn.many(self.who, dead=True, stashes=True, models=True):
            turn.record(CharacterRetired(hero.id), rule=house.RULING)


class Return(Command, frozen=True):
    """Out of retirement, with the sheet that they left. `name` is for one whose own has been taken since."""

    who: str
    name: str | None = None

    def bind(self, state: State) -> Self:
        retired = [hero for hero in state.characters.values() if hero.retired]
        ids = {hero.id for hero in retired}
        cause = _("Nobody called “{word}” has retired.")
        found = (
            [part] if part in ids else [h.id for h in names.among(retired, part, cause)]
            for part in self.who.split(",")
        )
        return replace(self, who=",".join(who for each in found for who in each))

    def decide(self, turn: Turn) -> None:
        turn.rule, heroes = house.RULING, names.characters(turn.state, self.who)
        for hero in heroes if self.name is None else [names.only(heroes)]:
            if not hero.retired:
                raise Refused(
                    _("{name} has not retired.").format(name=hero.name), _("`status` shows who is there.")
                )
            try:
                name = names.free_name(turn.state, self.name or hero.name, model=hero.is_model)
            except Refused as refusal:
                raise Refused(refusal.cause, _("Bring them back under another name, with --as.")) from None
            turn.record(CharacterReturned(hero.id))
            if name != hero.name:
                turn.record(CharacterRenamed(hero.id, hero.name, name))


class Mark(Command, frozen=True):
    who: str
    skill: str

    def decide(self, turn: Turn) -> None:
        for hero in turn.many(self.who):
            must_be_alive(turn, hero)
            turn.system.mark(turn, hero, read_skill(turn, self.skill))
