"""Undo and redo. Withdrawing an entry restores what it displaced, and decides again: it is never arithmetic."""

from collections.abc import Iterator
from functools import cache

from msgspec.structs import replace

from campaign.engine.command import Act, Command
from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.story.corrections import spends
from campaign.story.corrections.base import Correction, in_force
from campaign.story.corrections.edits import Edit
from campaign.story.corrections.parts import emptied, joined, laid_over
from campaign.story.corrections.rewrite import rewrite
from campaign.story.plans import Plan
from campaign.story.played.earlier import Earlier
from campaign.story.saga import Saga
from campaign.story.scenes import scene_of
from events.positions import END
from events.records import Entry, EntryKind, Record

_WITHDRAWALS = ("undo", "redo")


def withdrawn_by(game: Saga, number: int) -> int | None:
    """The undo or redo that took this entry back, unless it was itself taken back."""
    for other, entry in game.ledger.entries_aimed_at(number):
        if entry.kind in _WITHDRAWALS and withdrawn_by(game, other) is None:
            return other
    return None


def _stands(game: Saga, number: int, entry: Entry) -> bool:
    if entry.target is None:
        return bool(in_force(game, number))
    if entry.kind == "spend":
        acts = (game.commands.read(part.act) for part in in_force(game, entry.target))
        return any(spend.entry == number for act in acts for spend in act.spends)
    amends_what_is_gone = entry.kind not in _WITHDRAWALS and not in_force(game, entry.target)
    return not amends_what_is_gone and withdrawn_by(game, number) is None


def _latest_done(game: Saga) -> int | None:
    """It goes on from where the undos before it stopped, unless something may have come back since."""
    number, in_turn = game.head(), True
    while number:
        entry = game.entry(number)
        if entry.kind in _WITHDRAWALS:
            in_turn = in_turn and entry.in_turn
        elif _stands(game, number, entry):
            return number
        number = (entry.target if in_turn and entry.in_turn and entry.target else number) - 1
    return None


def _latest_undone(game: Saga) -> int | None:
    """The undo to withdraw. A redo has already looked at all that lies between it and its target."""
    number = game.head()
    while number and (entry := game.entry(number)).kind in _WITHDRAWALS:
        if entry.kind == "undo" and withdrawn_by(game, number) is None:
            return number
        stands = entry.kind == "redo" and withdrawn_by(game, number) is None
        number = (entry.target if stands and entry.target else number) - 1
    return None


class Undo(Correction, frozen=True):
    entry: int | None = None
    """By default, the latest thing done."""

    def plan(self, game: Saga) -> Plan:
        if self.entry is None:
            number = _latest_done(game)
            if number is None:
                raise Refused(_("There is nothing to undo."), _("`log --all` shows what was undone."))
        elif _stands(game, self.entry, game.entry(self.entry)):
            number = self.entry
        else:
            raise Refused(
                _("Entry {entry} is already undone.").format(entry=self.entry),
                _("`why {entry}` says which entry took it out; undo that one first.").format(
                    entry=self.entry
                ),
            )
        plan = _withdraw(game, self, "undo", number)
        if self.entry is None and all(change.kind != "added" for change in plan.changes):
            return replace(plan, entries=[replace(plan.entries[0], in_turn=True)])
        return plan


class Redo(Correction, frozen=True):
    def plan(self, game: Saga) -> Plan:
        if (number := _latest_undone(game)) is not None:
            return _withdraw(game, self, "redo", number)
        raise Refused(
            _("There is nothing to redo."),
            _("`redo` follows an `undo`. To bring back an older entry, undo the entry that undid it."),
        )


def _withdraw(game: Saga, correction: Correction, kind: EntryKind, number: int) -> Plan:
    story = game.ledger.story
    displaced = {record.position: record for record in story.displaced_by(number)}
    edits = {
        edit.position: edit
        for made in story.recorded_by(number)
        for edit in (_reversed if made.direct else _spends_back)(game, made, displaced.get(made.position))
    }
    if not edits:
        raise Refused(
            _("What entry {entry} did has since been reversed.").format(entry=number),
            _("`why {entry}` shows where it stands.").format(entry=number),
        )
    entry = game.new_entry(kind, correction.reason, number, correction.line)

    @cache
    def amendments() -> dict[int | None, list[int]]:
        found: dict[int | None, list[int]] = {}
        for later, each in game.ledger.amendments_after(number):
            found.setdefault(each.target, []).append(later)
        return found

    def amended_since(other: int) -> bool:
        """Its faces are then the amendment's, and stay."""
        return any(withdrawn_by(game, later) is None for later in amendments().get(other, ()))

    scene = scene_of(game.ledger, number)
    replaced = displaced.values() if scene[-1] == number else story.displaced_by(scene[-1])
    restored = [record for record in replaced if not amended_since(record.number)]
    earlier = Earlier(game, scene[0] - 1, amended_since)
    return rewrite(game, [entry], list(edits.values()), correction.keep, restored, earlier)


def _reversed(game: Saga, made: Record, before: Record | None) -> Iterator[Edit]:
    """The edits that take back one record, and leave alone whatever has been done to it since."""
    parts, read = _cut_from(game, made), game.commands.read
    if before is None or not before.act:
        if made.act:
            yield from emptied(parts)
        elif not parts:  # it was to come back, and was dropped as a conflict
            yield Edit(made.position, made.number, made.part)
    elif not made.act:
        if not parts:
            yield Edit(made.position, made.number, before.part, read(before.act))
    elif parts:
        yield from laid_over(_merged(made, read(before.act), read(made.act), joined(game, parts)), parts)


def _spends_back(game: Saga, made: Record, before: Record | None) -> Iterator[Edit]:
    """An entry that was only decided again needs no edit, unless it lost or regained a point on the way."""
    if made.part > 1 or before is None:
        return
    old, new = game.commands.read(before.act), game.commands.read(made.act)
    if old.spends != new.spends and (parts := _cut_from(game, made)):
        act = game.commands.read(parts[0].act)
        yield Edit(
            made.position, made.number, 1, replace(act, spends=spends.reverted(old, new, act)), direct=False
        )


def _cut_from(game: Saga, made: Record) -> list[Record]:
    """What now stands where a record was written: one record, the parts that it was cut into, or none."""
    known = (
        each.position
        for each in game.ledger.story.revisions(made.number)
        if each.recorded_by <= made.recorded_by
    )
    following = min((position for position in known if position > made.position), default=END)
    return [part for part in in_force(game, made.number) if made.position <= part.position < following]


def _bare(act: Act[Command]) -> Act[Command]:
    return replace(act, spends=(), redecided=0)


def _merged(made: Record, before: Act[Command], after: Act[Command], current: Act[Command]) -> Act[Command]:
    points = spends.reverted(before, after, current)
    if _bare(before) == _bare(after):
        return replace(current, spends=points)
    if _bare(current) != _bare(after):
        raise Refused(
            _("Entry {entry} has been changed again since.").format(entry=made.number),
            _("`why {entry}` lists its revisions: undo the later one first, or amend it.").format(
                entry=made.number
            ),
        )
    return replace(before, spends=points)
