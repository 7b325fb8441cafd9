"""Going through the story again from its first edit, until it meets the old one or ends."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from campaign import diagnostics, progress
from campaign.engine.command import Act, Command
from campaign.engine.turn import AfterRoll
from campaign.language.i18n import _
from campaign.story import history
from campaign.story.corrections import spends
from campaign.story.corrections.base import Keep
from campaign.story.corrections.edits import Edit
from campaign.story.corrections.groups import casts_differ, regrouped
from campaign.story.corrections.memories import Memories
from campaign.story.corrections.outcomes import Outcome, Outcomes
from campaign.story.corrections.parts import numbered
from campaign.story.plans import Change, ChangeKind, Plan, Regrouped
from campaign.story.played.earlier import Earlier
from campaign.story.played.halves import Part
from campaign.story.saga import Saga
from events.base import Event
from events.codec import decode_events, encode
from events.positions import END
from events.records import Entry, Record, Snapshot

_MOST_UNCOMPARED = 32
"""Entries. Two stories nearly always meet just after one that changed, and to see it late only costs time."""


def rewrite(
    game: Saga,
    entries: list[Entry],
    edits: Sequence[Edit],
    keep: Keep,
    displaced: Sequence[Record] = (),
    earlier: Earlier | None = None,
) -> Plan:
    """An undo gives the revisions that it takes its faces from, and the story that it goes back to."""
    for number in () if keep == "all" else keep:
        game.entry(number)
    last = max(place.position for places in (edits, displaced) for place in places)
    return _Rewrite(game, entries, edits, last, Memories(game, keep, displaced), earlier).run()


class _Rewrite:
    def __init__(
        self,
        game: Saga,
        entries: list[Entry],
        edits: Sequence[Edit],
        last: str,
        memories: Memories,
        earlier: Earlier | None,
    ) -> None:
        self.game, self.entries, self.memories = game, entries, memories
        self.head = game.head()
        self.by = self.head + len(entries)
        self.edits: Mapping[str, Edit] = {edit.position: edit for edit in edits}
        self.first, self.last = min(self.edits), last
        self.cursor = history.before_position(game.ledger, self.head, self.first)
        self.outcomes = Outcomes(game, self.cursor.state, memories, earlier)
        self.changes: list[Change] = []
        self.notices: list[str] = []
        self.regrouped: list[Regrouped] = []
        self.snapshots: list[Snapshot] = []
        self._patience = 0 if earlier else _MOST_UNCOMPARED
        """An undo may bring older records back, so it must stop at the very entry."""
        self._recast = False
        """Whether the two stories differed in who is who, when they were last compared."""
        self._revisions: dict[int, int] = {}
        self._lost: dict[AfterRoll, str] = {}
        """The points that can no longer be spent, and why."""

    def run(self) -> Plan:
        game, old, new = self.game, self.outcomes.old, self.outcomes.new
        before, met_at, changes_seen, compared_at = game.state().copy(), END, -1, 0
        for count, (position, record) in enumerate(self._places(), 1):
            if len(self.changes) != changes_seen or count - compared_at >= min(count // 4, self._patience):
                changes_seen, compared_at = len(self.changes), count
                if position > self.last and self._have_met():
                    met_at = position
                    break
                self._recast = casts_differ(old.state, new.state)
            edit = self.edits.get(position)
            stood = self._stood(record, edit)
            now = self._edited(edit, record, stood) if edit else self._followed(record, stood)
            old.go_past(stood.events if stood else [])
            new.go_past(now)
            self.cursor.state = new.state
            if snapshot := self.cursor.moved(position, len(now), self.by):
                self.snapshots.append(snapshot)
                progress.report(_("Deciding the story again"), count, self.head)
        diagnostics.note("rewritten", changes=len(self.changes), met_again=met_at != END)
        changes = spends.struck(game, self.changes, self._lost, lambda n: self._revision(n, None), self.by)
        return Plan(
            self.head,
            self.entries,
            numbered(game, changes),
            before,
            new.state if met_at == END else before,
            self.notices,
            stale=(self.first, met_at),
            snapshots=self.snapshots,
            lost_spends=[spends.conflict(game, spend, cause) for spend, cause in self._lost.items()],
            regrouped=self.regrouped,
        )

    def _have_met(self) -> bool:
        outcomes = self.outcomes
        return not outcomes.passes_something_on() and outcomes.new.state.same_as(outcomes.old.state)

    def _places(self) -> Iterator[tuple[str, Record | None]]:
        """The story from the first edit on, merged with the positions that only an edit has."""
        story = self.game.ledger.story
        waiting = sorted(self.edits, reverse=True)
        for record in story.forwards(self.head, story.position_before(self.first)):
            while waiting and waiting[-1] <= record.position:
                if (position := waiting.pop()) < record.position:
                    yield position, None
            yield record.position, record
        yield from ((position, None) for position in reversed(waiting))

    def _stood(self, record: Record | None, edit: Edit | None) -> Part | None:
        """What the old story has at a position. An advance that is being cut is taken as cut already."""
        if edit and edit.act and edit.half is not None:
            return Part(edit.act, edit.half)
        return Part(self.game.commands.read(record.act), decode_events(record.events)) if record else None

    def _edited(self, edit: Edit, record: Record | None, stood: Part | None) -> list[Event]:
        """Each of these two gives the events that now stand at the position."""
        if edit.act is None and edit.request is None:
            return self._change("removed", edit, record, stood, Outcome(None))
        act = edit.act or self._typed_act(edit, stood)
        act = act if edit.secret is None else replace(act, secret=edit.secret, told=edit.told)
        outcome = self.outcomes.of(edit, act, record, stood)
        if outcome.decision is None:
            return self._change("dropped", edit, record, stood or Part(act, []), outcome)
        self.notices += outcome.decision.notices if edit.fresh else []
        return self._change("revised" if record else "added", edit, record, stood, outcome)

    def _followed(self, record: Record | None, stood: Part | None) -> list[Event]:
        """An entry that the correction does not name."""
        assert record and stood
        place, outcomes = Edit(record.position, record.number, record.part, direct=False), self.outcomes
        if self._recast:
            self.regrouped += regrouped(record.number, stood.act, outcomes.old.state, outcomes.new.state)
        outcome = outcomes.of(place, stood.act, record, stood)
        decision = outcome.decision
        if (
            decision
            and decision.start == record.start
            and (decision.act is stood.act or decision.act == stood.act)
            and (outcome.as_it_stood or decision.events == stood.events)
        ):
            return decision.events
        return self._change("revised" if decision else "dropped", place, record, stood, outcome)

    def _typed_act(self, edit: Edit, stood: Part | None) -> Act[Command]:
        """An amendment inherits the spends and the secrecy of what it replaces."""
        assert edit.request
        self.game.check_mentions(edit.request)
        state = self.outcomes.new.state
        act = edit.request.act(self.game.system, state.seen_from(edit.group or state.following))
        if stood is None:
            return act
        secrecy = act if act.secret else stood.act
        return replace(act, secret=secrecy.secret, told=secrecy.told, spends=stood.act.spends)

    def _change(
        self, kind: ChangeKind, edit: Edit, record: Record | None, stood: Part | None, outcome: Outcome
    ) -> list[Event]:
        number, now, decision = edit.number, self.outcomes.new.time, outcome.decision
        new = Record(
            number,
            self._revision(number, record),
            edit.part,
            edit.position,
            decision.start if decision else now,
            decision.end if decision else now,
            edit.direct or kind == "dropped",
            number if number > self.head else self.by,
            encode(decision.act).decode() if decision else "",
            "",
        )
        act = decision.act if decision else stood and stood.act
        line = (act.line or act.command.type) if act else ""
        was, events = stood.events if stood else [], decision.events if decision else []
        old_end = record.end if record else 0
        self.changes.append(Change(kind, new, line, was, events, old_end, outcome.cause, outcome.new_rules))
        self._lost |= outcome.lost
        return events

    def _revision(self, number: int, record: Record | None) -> int:
        """All the parts that one correction revises get the same revision."""
        if number not in self._revisions:
            simple = (
                record is not None
                and record.part == 1
                and number not in self.memories.shared
                and record.position not in self.edits
            )
            latest = record.revision if record and simple else self.game.ledger.story.last_revision(number)
            self._revisions[number] = latest + 1
        return self._revisions[number]
