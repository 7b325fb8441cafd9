"""Deciding the story again from its first edit, until it meets the old one or ends."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from campaign import diagnostics, progress
from campaign.commands.time import Passage
from campaign.dice.memory import Memory
from campaign.dice.typed import NO_DICE, Typed
from campaign.engine.command import Act, Command
from campaign.engine.deciding import Decision, Request, SpendRefused, decide
from campaign.engine.turn import AfterRoll
from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.language.names import PARTY
from campaign.story import history
from campaign.story.corrections import spends
from campaign.story.corrections.base import Keep, in_force
from campaign.story.plans import Change, ChangeKind, Plan
from campaign.story.saga import Saga
from events.base import Event
from events.character import RollMade
from events.codec import decode_events, encode
from events.positions import END
from events.records import Entry, Record, Snapshot
from projections.fold import fold
from projections.state import unpack


class Edit(Struct, frozen=True):
    """What a correction puts at one position. With neither `act` nor `request`, it empties it."""

    position: str
    number: int
    part: int = 1
    act: Act[Command] | None = None
    request: Request | None = None
    """A command just typed: its names are read against the state at this position."""
    typed: Typed = NO_DICE
    """The table's dice for the whole entry: what one part leaves goes to the next."""
    new_dice_only: bool = False
    """They are for the dice that a point spent on a roll adds."""
    fresh: bool = False
    """The GM asks for it now, so its refusal is the correction's own, and no conflict."""
    secret: bool | None = None
    """None leaves the secrecy as it is."""
    direct: bool = True
    """False for the parts of an advance that is cut in two: an undo leaves those cut."""


def rolls_of(events: Sequence[Event]) -> list[RollMade]:
    return [event for event in events if isinstance(event, RollMade)]


def _rolls_in(records: Sequence[Record]) -> list[RollMade]:
    return [roll for record in records for roll in rolls_of(decode_events(record.events))]


def _is_cut(act: Act[Command] | None) -> bool:
    """Whether another part of its advance follows."""
    return act is not None and isinstance(act.command, Passage) and act.command.stop == "cut"


def rewrite(
    game: Saga,
    entries: list[Entry],
    edits: Sequence[Edit],
    keep: Keep,
    displaced: Sequence[Record] = (),
) -> Plan:
    """`displaced` are the revisions that an undo takes its faces from."""
    for number in () if keep == "all" else keep:
        game.entry(number)
    return _Rewrite(game, entries, edits, keep, displaced).run()


class _Rewrite:
    def __init__(
        self,
        game: Saga,
        entries: list[Entry],
        edits: Sequence[Edit],
        keep: Keep,
        displaced: Sequence[Record],
    ) -> None:
        self.game, self.entries, self.keep = game, entries, keep
        self.head = game.head()
        self.by = self.head + len(entries)
        self.edits: Mapping[str, Edit] = {edit.position: edit for edit in edits}
        self.displaced: dict[int, list[Record]] = {}
        for record in sorted(displaced, key=lambda each: each.position):
            self.displaced.setdefault(record.number, []).append(record)
        self.first = min(self.edits)
        self.last = max((*self.edits, *(record.position for record in displaced)))
        self.cursor = history.before_position(game.ledger, self.head, self.first)
        self.old = self.cursor.state.copy()
        self.changes: list[Change] = []
        self.notices: list[str] = []
        self.snapshots: list[Snapshot] = []
        self._memories: dict[int, Memory] = {}
        self._revisions: dict[int, int] = {}
        self._cut_short: dict[int, Decision] = {}
        """For each advance whose last part is still to come, what its latest part left."""
        self._lost: dict[AfterRoll, str] = {}
        """The points that can no longer be spent, and why."""
        # A refusal leaves the state half changed. It is rebuilt from these two.
        self._checkpoint = self.old.pack()
        self._since_checkpoint: list[Event] = []

    def run(self) -> Plan:
        before, met_at = self.game.state().copy(), END
        for count, (position, record) in enumerate(self._places(), 1):
            if position > self.last and not self._cut_short and self.cursor.state.same_as(self.old):
                met_at = position
                break
            was = decode_events(record.events) if record else []
            now = self._visit(record, was, self.edits.get(position))
            fold(self.old, was)
            self._since_checkpoint += now
            if snapshot := self.cursor.moved(position, len(now), self.by):
                self.snapshots.append(snapshot)
                self._checkpoint, self._since_checkpoint = self.cursor.state.pack(), []
                progress.report(_("Deciding the story again"), count, self.head)
        diagnostics.note("rewritten", changes=len(self.changes), met_again=met_at != END)
        after = self.cursor.state if met_at == END else before
        stale = (self.first, met_at)
        changes = spends.struck(
            self.game, self.changes, self._lost, lambda n: self._revision(n, None), self.by
        )
        lost = [spends.conflict(self.game, spend, cause) for spend, cause in self._lost.items()]
        return Plan(
            self.head, self.entries, changes, before, after, self.notices, stale, self.snapshots, lost
        )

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

    def _visit(self, record: Record | None, was: list[Event], edit: Edit | None) -> list[Event]:
        """Bring the new state past one position, and give the events that now stand there."""
        old_act = self.game.commands.read(record.act) if record else None
        if edit is None:
            assert record and old_act
            return self._follow(record, old_act, was)
        if edit.act is None and edit.request is None:
            self._change("removed", edit, record, old_act, was, None)
            return []
        try:
            act = edit.act or self._typed_act(edit, old_act)
            act = act if edit.secret is None else replace(act, secret=edit.secret)
            decision, lost = self._decide(edit, act, self._memory(edit, record, old_act, was, act))
        except Refused as refusal:
            if edit.fresh:
                raise
            self._roll_back()
            self._change("dropped", edit, record, old_act or edit.act, was, None, refusal.cause)
            return []
        self._lost |= lost
        self.notices += decision.notices if edit.fresh else []
        self._change("revised" if record else "added", edit, record, old_act, was, decision)
        return decision.events

    def _typed_act(self, edit: Edit, old: Act[Command] | None) -> Act[Command]:
        """An amendment inherits the spends and the secrecy of what it replaces."""
        assert edit.request
        self.game.check_mentions(edit.request)
        act = edit.request.act(self.game.system, self.cursor.state)
        return replace(act, secret=act.secret or old.secret, spends=old.spends) if old else act

    def _follow(self, record: Record, act: Act[Command], was: list[Event]) -> list[Event]:
        """Decide again an entry that the correction does not name."""
        place = Edit(record.position, record.number, record.part, direct=False)
        same_start = self.cursor.state.time == self.old.time
        try:
            decision, lost = self._decide(place, act, self._memory(place, record, act, was, act))
        except Refused as refusal:
            self._roll_back()
            if same_start and self._against_old_state(record, act, was) is None:
                return self._keep(was)
            self._change("dropped", place, record, act, was, None, refusal.cause)
            return []
        if same_start and decision.events == was and decision.act == act:
            return was
        if (
            same_start
            and (lost or decision.act == act)
            and self._against_old_state(record, act, was) == (None if lost else decision.events)
        ):
            self._roll_back()
            return self._keep(was)
        self._lost |= lost
        self._change("revised", place, record, act, was, decision)
        return decision.events

    def _against_old_state(self, record: Record, act: Act[Command], was: list[Event]) -> list[Event] | None:
        """What today's rules make of the entry without the correction.

        If that is what they make of it with the correction, the difference from the record comes from a
        change in the rules since it was played, and the record stands.
        """
        game, memory, old = self.game, Memory(rolls_of(was)), self.old.copy()
        try:
            return decide(
                game.system, old, record.number, act, game.faces, memory=memory, last_part=not _is_cut(act)
            ).events
        except Refused:
            return None

    def _keep(self, was: list[Event]) -> list[Event]:
        fold(self.cursor.state, was)
        return was

    def _roll_back(self) -> None:
        self.cursor.state = fold(unpack(self._checkpoint), self._since_checkpoint)

    def _decide(
        self, edit: Edit, act: Act[Command], memory: Memory | None
    ) -> tuple[Decision, dict[AfterRoll, str]]:
        """A point that can no longer be spent is a conflict of its own: the entry goes on without it."""
        game, number = self.game, edit.number
        earlier = self._cut_short.pop(number, None)
        act = replace(act, spends=earlier.unclaimed) if earlier else act
        lost: dict[AfterRoll, str] = {}
        while True:
            attempt = memory.fork() if memory and act.spends else memory
            try:
                decision = decide(
                    game.system,
                    self.cursor.state,
                    number,
                    act,
                    game.faces,
                    typed=earlier.unused if earlier else edit.typed,
                    memory=attempt,
                    new_dice_only=edit.new_dice_only,
                    last_part=not _is_cut(act),
                )
                break
            except SpendRefused as refusal:
                if edit.fresh or refusal.spend is None:
                    raise
                self._roll_back()
                lost[refusal.spend] = refusal.cause
                act = spends.without(act, lost)
        if _is_cut(act):
            self._cut_short[number] = decision
            if attempt:
                self._memories[number] = attempt
        return decision, lost

    def _pins(self, number: int) -> bool:
        return self.keep == "all" or number in self.keep

    def _memory(
        self, edit: Edit, record: Record | None, old: Act[Command] | None, was: list[Event], act: Act[Command]
    ) -> Memory | None:
        """The parts of one advance share their rolls, since a correction may move one from part to part."""
        number, story = edit.number, self.game.ledger.story
        if number in self._memories:
            return self._memories[number]
        if number > self.head:
            return None
        in_parts = _is_cut(old) or _is_cut(act)
        current = rolls_of(was)
        if in_parts:
            current = _rolls_in(
                [part for part in in_force(self.game, number) if part.position >= edit.position]
            )
        revisions = [_rolls_in(self.displaced[number]), current] if number in self.displaced else [current]
        revised = record is None or record.revision > 1
        older = (lambda: _rolls_in(story.revisions(number))) if revised else None
        memory = Memory(*revisions, older=older, pin=not edit.fresh and self._pins(number))
        memory.keeps_rulings = not edit.fresh
        if edit.request and (actors := act.command.named()) and PARTY not in actors:
            memory.actors = actors
        if in_parts:
            self._memories[number] = memory
        return memory

    def _change(
        self,
        kind: ChangeKind,
        edit: Edit,
        record: Record | None,
        old: Act[Command] | None,
        was: list[Event],
        decision: Decision | None,
        cause: str = "",
    ) -> None:
        number, now = edit.number, self.cursor.state.time
        new = Record(
            number,
            self._revision(number, record),
            edit.part,
            edit.position,
            decision.start if decision else now,
            now,
            edit.direct or kind == "dropped",
            number if number > self.head else self.by,
            encode(decision.act).decode() if decision else "",
            "",
        )
        act = decision.act if decision else old
        line = (act.line or act.command.type) if act else ""
        events = decision.events if decision else []
        self.changes.append(Change(kind, new, line, was, events, record.end if record else 0, cause))

    def _revision(self, number: int, record: Record | None) -> int:
        """All the parts that one correction revises get the same revision."""
        if number not in self._revisions:
            simple = (
                record is not None
                and record.part == 1
                and number not in self._memories
                and record.position not in self.edits
            )
            known = [record] if record and simple else self.game.ledger.story.revisions(number)
            self._revisions[number] = max((each.revision for each in known), default=0) + 1
        return self._revisions[number]
