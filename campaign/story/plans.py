"""A plan is what would be written: it can be previewed, and is applied only if the ledger has not moved."""

from typing import Literal

from msgspec import Struct

from campaign.errors import Refused
from campaign.language.i18n import _, ngettext
from events.base import Event
from events.character import RollMade
from events.records import Entry, Record, Snapshot
from projections.differences import Revision, compare_revisions
from projections.state import State

ChangeKind = Literal["added", "removed", "revised", "dropped"]
NewRules = Literal["", "asked", "decided_again", "held", "not_held"]
"""What became of an entry that a correction touches, if its rules have changed since it was decided."""
_CONFLICTS_NAMED = 20


class Change(Struct, frozen=True):
    """How one entry of the story comes out."""

    kind: ChangeKind
    record: Record
    line: str
    old: list[Event]
    new: list[Event]
    old_end: int = 0
    cause: str = ""
    """Why a dropped entry can no longer happen."""
    new_rules: NewRules = ""


class Regrouped(Struct, frozen=True):
    """A word of an entry's line, such as a group, that would now stand for other people."""

    number: int
    line: str
    word: str
    was: list[str]
    now: list[str]


class KnockOn(Struct, frozen=True):
    number: int
    line: str
    revision: Revision
    moved: int
    """By how many seconds."""


class Plan(Struct, frozen=True):
    head: int
    """The last entry of the ledger when it was made."""
    entries: list[Entry]
    changes: list[Change]
    before: State
    after: State
    notices: list[str]
    stale: tuple[str, str] | None = None
    """The positions between which the snapshots no longer hold."""
    snapshots: list[Snapshot] = []
    lost_spends: list[Change] = []
    """Points spent after a roll that can no longer be. They are conflicts, and have no record to write."""
    regrouped: list[Regrouped] = []
    link: bytes = b""
    """The chain's link at `head`, which tells the ledger from another copy of the same length."""

    @property
    def entry(self) -> int:
        return self.head + len(self.entries)

    @property
    def conflicts(self) -> list[Change]:
        return [*(change for change in self.changes if change.kind == "dropped"), *self.lost_spends]

    @property
    def under_new_rules(self) -> list[Change]:
        """One change for each entry that it touches, and whose rules have changed since it was decided."""
        return list({change.record.number: change for change in self.changes if change.new_rules}.values())

    def knock_on(self) -> list[KnockOn]:
        """The entries that the correction did not name, and that come out differently or at another time."""
        parts: dict[int, list[Change]] = {}
        for change in self.changes:
            if not change.record.direct:
                parts.setdefault(change.record.number, []).append(change)
        found = []
        for number, changes in parts.items():
            old, new = [e for c in changes for e in c.old], [e for c in changes for e in c.new]
            revision = compare_revisions(old, new)
            moved = changes[-1].record.end - max(change.old_end for change in changes)
            if moved or any(revision):
                found.append(KnockOn(number, changes[0].line, revision, moved))
        return found

    def refuse_conflicts(self) -> None:
        if conflicts := self.conflicts:
            listed = [
                f"{c.record.number} ({c.line or c.kind}): {c.cause}" for c in conflicts[:_CONFLICTS_NAMED]
            ]
            cause = ngettext(
                "{count} entry could no longer happen:",
                "{count} entries could no longer happen:",
                len(conflicts),
            )
            raise Refused(
                "\n  ".join([cause.format(count=len(conflicts)), *listed]),
                _("Amend or undo them first, or add --drop-conflicts to take them out of the story."),
            )


class Result(Struct, frozen=True):
    entry: int
    time: int
    events: list[Event]
    seal: str
    halted: bool
    notices: list[str]

    @property
    def rolls(self) -> list[RollMade]:
        return [event for event in self.events if isinstance(event, RollMade)]
