"""A view: the campaign at one time, as of one entry, for the GM or for the players. All output starts here."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from campaign.calendar.calendar import Calendar, from_stored
from campaign.engine.system import System
from campaign.errors import Refused
from campaign.language import names
from campaign.language.i18n import _
from campaign.language.seats import read_seat
from campaign.language.words import normalise
from campaign.queries.own_group import groups_of, narrowed
from campaign.queries.senses import RuleSenses
from campaign.queries.sheet import Sheet, sheet_of
from campaign.queries.sightings import Sightings
from campaign.queries.threads import Thread
from campaign.story import history
from campaign.story.cuts import at_time
from events.base import TABLE, Event
from events.character import CharacterAdded
from events.codec import decode_events
from events.groups import GroupFollowed
from events.positions import END
from events.records import Entry, Record
from events.table import NoteWritten, SessionEnded, SessionStarted
from projections.state import EVERYONE, Character, State

if TYPE_CHECKING:
    from events.ledger.store import Ledger


def entry_up_to(ledger: "Ledger", number: int, head: int) -> Entry:
    """An entry that was recorded by the time that `head` was."""
    found = ledger.entry(number) if 0 < number <= head else None
    if found is None:
        raise Refused(
            _("There is no entry {entry}.").format(entry=number),
            _("`log` shows the entries; the latest is {head}.").format(head=head),
        )
    return found


class View:
    """Made by `Campaign.view`, and good inside its `with` block."""

    def __init__(
        self,
        ledger: "Ledger",
        system: System,
        as_of: int,
        latest: State,
        at: int | None,
        player: bool,
        seat: str | None = None,
    ):
        if at is not None and at > latest.furthest:
            raise Refused(_("That time has not come yet."), _("`forecast` looks ahead."))
        self.ledger, self.system, self.as_of, self.at = ledger, system, as_of, at
        self.seat = None if seat is None else read_seat(latest, seat)
        """The one player whose view it is, as their sheet spells them."""
        self.player = player or seat is not None
        self.title, self.created = ledger.header.name, ledger.header.created
        self._latest, self._audience = latest, normalise(self.seat or EVERYONE)

    @cached_property
    def _senses(self) -> RuleSenses:
        return RuleSenses(self.system)

    @cached_property
    def _sightings(self) -> Sightings:
        return Sightings(self.ledger, self.as_of, self._latest, self._audience, self._senses)

    def shown(self, state: State) -> State:
        """What this view may show of a true state."""
        if not self.player:
            return state
        known = self._senses.known_state(state, self._audience)
        return narrowed(known, groups_of(state, self.seat)) if self.seat and self._latest.waiting else known

    @cached_property
    def _own_thread(self) -> Thread | None:
        groups = groups_of(self._latest, self.seat) if self.seat and self._latest.waiting else []
        return Thread.leading_to(self.ledger, self.as_of, groups) if groups else None

    @cached_property
    def latest(self) -> State:
        """The end of the story, whatever `at` says. Names and the calendar are taken from it."""
        return self.shown(self._latest)

    @cached_property
    def state(self) -> State:
        if self.at is None:
            return self.latest
        return self.shown(at_time(self.ledger, self.as_of, self.at))

    @cached_property
    def calendar(self) -> Calendar:
        return from_stored(self.latest.calendar)

    def cast(self) -> list[Character]:
        """Those whose sheets may be shown."""
        return [hero for hero in self.state.cast() if not (self.player and hero.npc)]

    def everyone(self) -> list[Character]:
        """The same, with those of the groups that wait."""
        return [hero for hero in self.state.everyone() if not (self.player and hero.npc)]

    def many(self, who: str) -> list[Character]:
        found = names.look_up(self.state, who)
        shown = [hero for hero in found if not (self.player and hero.npc)]
        if not shown:
            raise Refused(_("The players do not see that sheet."), _("Leave --player out."))
        return shown

    def one(self, who: str) -> Character:
        return names.only(self.many(who))

    def as_all_know(self, hero: Character) -> tuple[State, Character] | None:
        """A sheet as all the players know it, to tell its secrets by. None if they never see it, or see it whole."""
        if (self.player and not self.seat) or not (
            self._latest.table.known or self._latest.characters[hero.id].known
        ):
            return None
        sheet = self._common.characters.get(hero.id)
        return None if sheet is None or sheet.npc else (self._common.around(sheet), sheet)

    @cached_property
    def _common(self) -> State:
        return View(self.ledger, self.system, self.as_of, self._latest, self.at, True).state

    def sheet(self, hero: Character) -> Sheet:
        return sheet_of(self.state, hero)

    def name(self, who: str) -> str:
        """A character's name from their id, even if their `add` was undone."""
        if hero := self.latest.characters.get(who):
            return hero.name
        number = who.removeprefix(names.ID_MARK).partition(".")[0]
        if not self.player and number.isdecimal() and len(number) < 10:
            for record in reversed(self.ledger.story.revisions(int(number))):
                for event in decode_events(record.events):
                    if isinstance(event, CharacterAdded) and event.who == who:
                        return event.name
        return who

    def events(self, record: Record, thread: Thread | None = None) -> list[Event]:
        """What this view may show of a record, or of one thread of it."""
        events = self._sightings.of(record) if self.player else decode_events(record.events)
        for chosen in [each.select(record, events) for each in (thread, self._own_thread) if each]:
            ids = set(map(id, chosen))
            events = [event for event in events if id(event) in ids]
        if self.player:
            events = [event for event in events if not _is_passing(event)]
        if self.at is not None:
            events = [event for event in events if event.time <= self.at]
        return events

    @cached_property
    def notes(self) -> list[NoteWritten]:
        """Those about characters, oldest first."""
        people = self._latest.characters.keys() - {TABLE}
        records = self.ledger.story.backwards(self.as_of, who=people, types=("note_written",), rare=True)
        events = (event for record in reversed(list(records)) for event in self.events(record))
        return [event for event in events if isinstance(event, NoteWritten) and event.who != TABLE]

    def non_players(self) -> set[str]:
        """Not those of another group, of whom a seat has no sheet either."""
        state = self._senses.known_state(self._latest, self._audience) if self.player else self._latest
        return {hero.id for hero in state.characters.values() if hero.npc and not hero.role}

    def story(self, first: str = "", last: str = END) -> Iterator[tuple[Record, list[Event]]]:
        """The records between two positions, both included, with their events."""
        story = self.ledger.story
        for record in story.forwards(self.as_of, story.position_before(first)):
            later = self.at is not None and record.start > self.at
            if record.position > last or (later and not self.latest.group_names):
                return
            if not later:
                yield record, self.events(record)

    @property
    def renumbers_sessions(self) -> bool:
        """The players do not count a session that was played in secret."""
        return self.player and bool(self._latest.sessions_seen)

    def session(self, number: int) -> tuple[str, str]:
        """The first and last positions of a session. One that was never started begins where the last ended."""
        first, last, found = "", END, False
        marks = self.ledger.story.backwards(
            self.as_of, who=(TABLE,), types=("session_started", "session_ended")
        )
        for record in marks:
            seen = self._sightings.of(record) if self.renumbers_sessions else decode_events(record.events)
            mark = _session_mark(seen)
            if mark is None:
                continue
            if mark.number > number:
                last = self.ledger.story.position_before(record.position)
            elif mark.number < number:
                first = record.position + "0"
                break
            elif isinstance(mark, SessionEnded):
                last, found = record.position, True
            else:
                first, found = record.position, True
                break
        if not found:
            latest = self.latest.session
            hint = _("The latest is session {number}.") if latest else _("Begin one with `session start`.")
            raise Refused(
                _("There is no session {number}.").format(number=number), hint.format(number=latest)
            )
        return first, last

    def state_after(self, position: str) -> State:
        return self.shown(history.before_position(self.ledger, self.as_of, position + "0").state)


def _is_passing(event: Event) -> bool:
    return isinstance(event, GroupFollowed) and event.passing


def _session_mark(events: Sequence[Event]) -> SessionStarted | SessionEnded | None:
    return next((event for event in events if isinstance(event, SessionStarted | SessionEnded)), None)
