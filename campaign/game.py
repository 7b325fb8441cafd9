"""An open campaign: the one place where deciding meets storing."""

import getpass
import secrets
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Self

from msgspec.structs import replace

from campaign import diagnostics, systems
from campaign.commands.table import Dispute
from campaign.dice.keyed import KeyedFaces
from campaign.dice.typed import ANYONE, NO_DICE, Asker, Typed
from campaign.engine.command import Command, CommandSet
from campaign.engine.deciding import Decision, Request, decide
from campaign.engine.plain import plain
from campaign.engine.system import System
from campaign.errors import Refused
from campaign.homebrew.games.model import Game
from campaign.language.i18n import _
from campaign.language.names import clean_name, clean_note
from campaign.queries.notes import sheet_with_notes
from campaign.queries.sheet import Sheet
from campaign.queries.view import View, entry_up_to
from campaign.story import history
from campaign.story.file_errors import explaining, replacement_notice
from campaign.story.plans import Change, Plan, Result
from campaign.story.scenes import whole_story_at
from events import chain, positions
from events.base import Event
from events.clock import ClockHalted
from events.codec import encode
from events.faults import Damaged
from events.ledger.store import Ledger
from events.ledger.watching import FileWatch, Replacement
from events.records import Entry, EntryKind, Header, Record
from projections.state import State

if TYPE_CHECKING:
    from campaign.story.corrections import Correction


def _now() -> str:
    return datetime.now(UTC).astimezone().isoformat(timespec="seconds")


def _login() -> str:
    try:
        return getpass.getuser()
    except (OSError, KeyError, ImportError):
        return ""


class Campaign:
    """Get one from `open` or `create`, and close it, or use it in a `with`. It serves one thread at a time."""

    def __init__(self, path: Path, ledger: Ledger, author: str | None = None) -> None:
        self.path, self.ledger = path, ledger
        self.author = _login() if author is None else author
        self.default_reason = ""
        """For the entries that give none, such as the lines of a script."""
        self.on_replaced: Callable[[str], None] = warnings.warn
        """Is told, in a sentence, when another copy has taken the file's place."""
        self._cursor: history.Cursor | None = None
        self._cursor_head = (0, b"")
        self._watch = FileWatch(ledger, self._replaced)
        self._read_header()

    def _read_header(self) -> None:
        header = self.ledger.header
        self.name, self.faces = header.name, KeyedFaces(header.seed)
        self._system = systems.load(header.system, header.written)

    @property
    def system(self) -> System:
        """The game as it is now played."""
        return self._system.in_force(self.state()) if self._system.written else self._system

    def _replaced(self, change: Replacement) -> None:
        self._read_header()
        self.on_replaced(replacement_notice(self.path, change))

    @classmethod
    def open(cls, path: str | PathLike[str], *, author: str | None = None) -> Self:
        with explaining(Path(path)):
            return cls(Path(path), Ledger.open(Path(path)), author)

    @classmethod
    def create(
        cls,
        path: str | PathLike[str],
        name: str,
        system: str | Game,
        *,
        seed: str | None = None,
        author: str | None = None,
        first: Sequence[Request] = (),
    ) -> Self:
        """Begin a campaign, with its `first` entries if any. It never overwrites."""
        file = Path(path)
        name, seed = clean_name(plain(name, str, "name")), plain(seed or secrets.token_hex(16), str, "seed")
        rules = (
            systems.load("", system.stored())
            if isinstance(system, Game)
            else systems.load(plain(system, str, "system"))
        )
        header = Header(name, rules.name, seed, _now(), rules.written)
        with explaining(file), Ledger.creating(file, encode(header).decode()) as ledger:
            for request in first:
                cls(file, ledger, author).record(request)
        return cls.open(file, author=author)

    def close(self) -> None:
        self.ledger.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    @property
    def commands(self) -> CommandSet:
        return self._system.command_set

    @contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[None]:
        """All that is read in the block is consistent; with `write`, all that is recorded is all or nothing."""
        try:
            with explaining(self.path), self._watch.transaction(write=write):
                yield
        except BaseException:
            if write:
                self._cursor = None
            raise

    def _present(self, *, writing: bool = False) -> tuple[int, history.Cursor]:
        """Catch up with whatever other writers have recorded."""
        head = self.ledger.head()
        if self._cursor is None or head != self._cursor_head or (writing and self._cursor.far_behind):
            self._cursor, self._cursor_head = history.present(self.ledger, head[0], caching=writing), head
        return head[0], self._cursor

    def head(self) -> int:
        """The number of the latest entry."""
        with self.transaction():
            return self.ledger.head()[0]

    def state(self) -> State:
        """The present state. It is the live one: read it before recording more, and never change it."""
        with self.transaction():
            return self._present()[1].state

    def seal(self) -> str:
        with self.transaction():
            return chain.seal(self.ledger.head()[1])

    @property
    def identity(self) -> str:
        """The same in every copy of this campaign, and in no other."""
        return chain.genesis(self.ledger.header_payload).hex()

    def back_up(self, path: str | PathLike[str]) -> tuple[int, str]:
        """Copy the file as it is at one instant. Gives the copy's latest entry and its seal."""
        with self.transaction():
            head = self.head(), self.seal()
            with explaining(Path(path)):
                self.ledger.database.copy_to(Path(path))
        return head

    @contextmanager
    def view(
        self,
        *,
        at: int | None = None,
        as_of: int | None = None,
        player: bool = False,
        seat: str | None = None,
    ) -> Iterator[View]:
        """Look at the campaign: at a game time, as it was believed after an entry, or as the players know it.

        With `seat`, as that one player knows it.
        """
        at = None if at is None else plain(at, int, "at")
        as_of = None if as_of is None else plain(as_of, int, "as_of")
        seat = None if seat is None else plain(seat, str, "seat")
        with self.transaction():
            head, cursor = self._present()
            if as_of is not None and as_of != head:
                if as_of:
                    self.entry(as_of)
                    as_of = whole_story_at(self.ledger, as_of)
                head, cursor = as_of, history.present(self.ledger, as_of)
            yield View(self.ledger, self._system.in_force(cursor.state), head, cursor.state, at, player, seat)

    def sheet(
        self,
        who: str,
        *,
        at: int | None = None,
        as_of: int | None = None,
        player: bool = False,
        seat: str | None = None,
    ) -> Sheet:
        with self.view(at=at, as_of=as_of, player=player, seat=seat) as view:
            return sheet_with_notes(view, view.one(plain(who, str, "who")))

    def entry(self, number: int) -> Entry:
        with self.transaction():
            return entry_up_to(self.ledger, plain(number, int, "entry"), self.ledger.head()[0])

    def new_entry(self, kind: EntryKind, reason: str, target: int | None = None, line: str = "") -> Entry:
        reason = clean_note(plain(reason or self.default_reason, str, "reason"))
        return Entry(plain(self.author, str, "author"), _now(), kind, target, reason, line)

    def run(
        self,
        command: Command,
        *,
        dice: str | Sequence[int] | Typed = NO_DICE,
        reason: str = "",
        secret: bool = False,
        force: bool = False,
        tell: str | Sequence[str] = (),
    ) -> Result:
        """Record a command. `dice` is written as for `--dice`, and `tell` as for `--tell`."""
        if isinstance(dice, str):
            dice = Typed.parse([dice])
        elif not isinstance(dice, Typed):
            dice = Typed(((ANYONE, plain(dice, tuple[int, ...], "dice")),)) if dice else NO_DICE
        seats = plain(tell or (), tuple[str, ...], "tell")
        return self.record(Request(command, dice, reason, secret, force, tell=seats))

    def record(self, request: Request) -> Result:
        request = plain(request, Request, "request")
        with self.transaction(write=True):
            head, cursor = self._present(writing=True)
            decision = self._decide(request, head, cursor.state)
            record = _at_the_end(head + 1, decision)
            self._cursor_head = self._append(
                self.new_entry("command", request.reason), [(record, decision.events)]
            )
            if snapshot := cursor.moved(record.position, len(decision.events), head + 1):
                self.ledger.snapshots.save(snapshot)
            return self._result(self._cursor_head, decision.end, decision.events, decision.notices)

    def _decide(self, request: Request, head: int, state: State, ask: Asker | None = None) -> Decision:
        self.check_mentions(request)
        diagnostics.bind(entry=head + 1, command=request.command.type)
        act = request.act(self._system.in_force(state), state)
        return decide(self._system, state, head + 1, act, self.faces, typed=request.dice, ask=ask)

    def check_mentions(self, request: Request) -> None:
        if isinstance(request.command, Dispute):
            self.entry(request.command.entry)

    def plan(self, request: Request, *, ask: Asker | None = None) -> Plan:
        """Decide a command without recording it. No lock is held while `ask` waits for a person."""
        request = plain(request, Request, "request")
        with self.transaction():
            head, cursor = self._present()
            before, after, link = cursor.state.copy(), cursor.state.copy(), self._cursor_head[1]
        decision = self._decide(request, head, after, ask)
        change = Change("added", _at_the_end(head + 1, decision), request.line, [], decision.events)
        entries = [self.new_entry("command", request.reason)]
        return Plan(head, entries, [change], before, after, decision.notices, link=link)

    def preview(self, correction: "Correction") -> Plan:
        """Work out all that a correction changes, without recording it."""
        from campaign.story.corrections import Correction  # which a command that only reads need not load

        correction = plain(correction, Correction, "correction")
        with self.transaction():
            diagnostics.bind(entry=self.head() + 1, command=type(correction).__name__.lower())
            return replace(correction.plan(self), link=self.ledger.head()[1])

    def correct(self, correction: "Correction", *, drop_conflicts: bool = False) -> Result:
        with self.transaction(write=True):
            return self.apply(self.preview(correction), drop_conflicts=drop_conflicts)

    def apply(self, plan: Plan, *, drop_conflicts: bool = False) -> Result:
        if not drop_conflicts:
            plan.refuse_conflicts()
        with self.transaction(write=True):
            if self.ledger.head() != (plan.head, plan.link):
                raise Refused(
                    _("Something else was recorded in the meantime, so this was not."),
                    _("Look at `log`, then give the command again."),
                )
            made: dict[int, list[tuple[Record, Sequence[Event]]]] = {}
            for change in plan.changes:
                made.setdefault(change.record.recorded_by, []).append((change.record, change.new))
            for number, entry in enumerate(plan.entries, plan.head + 1):
                head = self._append(entry, made.get(number, []))
            if plan.stale:
                self.ledger.snapshots.discard(*plan.stale)
            for snapshot in plan.snapshots:
                self.ledger.snapshots.save(snapshot)
            self._present(writing=True)
        asked = [event for change in plan.changes if change.record.direct for event in change.new]
        return self._result(head, plan.after.time, asked, plan.notices)

    def _append(self, entry: Entry, records: Sequence[tuple[Record, Sequence[Event]]]) -> tuple[int, bytes]:
        try:
            for stored in filter(None, (record.act for record, _events in records)):
                self.commands.read_exactly(stored)
        except Damaged as error:
            raise Refused(
                _("That command could not be read back, so it was not recorded: {detail}").format(
                    detail=error
                ),
                _("Give each field a value of its own type."),
            ) from None
        head = self.ledger.append(entry, records)
        diagnostics.note(
            "appended", records=len(records), events=sum(len(events) for _record, events in records)
        )
        return head

    @staticmethod
    def _result(head: tuple[int, bytes], time: int, events: list[Event], notices: list[str]) -> Result:
        halted = bool(events) and isinstance(events[-1], ClockHalted)
        return Result(head[0], time, events, chain.seal(head[1]), halted, notices)


def _at_the_end(number: int, decision: Decision) -> Record:
    position, act = positions.at_the_end(number), encode(decision.act).decode()
    return Record(number, 1, 1, position, decision.start, decision.end, True, number, act, "")
