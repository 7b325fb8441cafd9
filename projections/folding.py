"""Taking events in, one after the other: into the true state, and into what the players know of it.

A sheet that no secret has touched is known as it is. The first secret leaves the players a copy, which from then
on takes only the events that they may see. A seat that is told a secret gets a copy of its own.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import Any

from events import character as about
from events import clock, homebrew, table
from events.base import TABLE, Event
from events.codec import EVENT_TYPES
from events.faults import Damaged
from projections import expectations, knowledge
from projections.state import EVERYONE, Character, Known, State

Evolve = Mapping[type[Event], Callable[[State, Any], None]]

TIMERS = frozenset({clock.TimerSet, clock.TimerFired, clock.TimerCancelled})
ON_SHEETS = frozenset(
    {*TIMERS, table.SettingChanged, table.CalendarSet, homebrew.HomebrewSet}
    | {kind for kind in EVENT_TYPES.values() if kind.__module__ == about.__name__}
) - {about.RollMade, about.OutcomeReached, about.NeedMet}
"""The events that change a sheet. The settings and the calendar count as the table's."""
_ALWAYS_WATCHED = frozenset({clock.TimePassed, table.SessionEnded, about.Died, homebrew.HomebrewSet})
_ROUTINE = ON_SHEETS - _ALWAYS_WATCHED - {table.SettingChanged, table.CalendarSet, about.CharacterRevealed}
"""In the open, these change only a sheet, and part no copy from it. They are most of a story."""
_AS_THEY_ARE = _ROUTINE - {clock.TimerFired} - knowledge.RETOLD.keys()
"""Of those, the ones that do to a copy what they do to the sheet."""


def _not_in_the_story(error: KeyError) -> Damaged:
    return Damaged(f"an event speaks of {error}, which is not in the story")


class Folding:
    """Give it whole records, in order: it follows which event brought which about."""

    def __init__(self, state: State, evolve: Evolve, seat: str | None = None) -> None:
        self.state, self._evolve, self._seat = state, evolve, seat
        self.learnt: list[Event] = []
        """What `seat`'s copies have taken in. Whoever reads it empties it."""
        self._root: Event | None = None
        self._rolled_under: Event | None = None

    @property
    def on_clock(self) -> bool:
        return type(self._root) is clock.TimerFired

    def take(self, event: Event) -> None:
        state, kind = self.state, type(event)
        if event.cause is None:
            self._root = event
        hero = state.characters.get(event.who)
        try:
            if hero is not None and (event.secret or hero.known or kind in _ALWAYS_WATCHED):
                self._watch(event, hero)
            if change := self._evolve.get(kind):
                change(state, event)
        except KeyError as error:
            raise _not_in_the_story(error) from error

    def take_all(self, events: Iterable[Event]) -> Event | None:
        """The same as `take` for each, by a shorter way that leaves `learnt` out. Gives the last."""
        state, evolve, event = self.state, self._evolve.get, None
        sheets, root = state.characters, self._root
        veiled = any(hero.known for hero in sheets.values())
        try:
            for event in events:
                kind = type(event)
                if event.cause is None:
                    root = event
                if event.secret or kind in _ALWAYS_WATCHED:
                    if veiled or event.secret or kind is not clock.TimePassed:
                        self._root = root
                        self.take(event)
                        veiled = veiled or (event.who in sheets and bool(sheets[event.who].known))
                elif change := evolve(kind):
                    if veiled and (hero := sheets.get(event.who)) and hero.known:
                        if kind in _AS_THEY_ARE:
                            theirs = self._theirs
                            for known in hero.known.values():
                                theirs.characters[hero.id] = known.sheet
                                change(theirs, event)
                        else:
                            self._root = root
                            self._watch(event, hero)
                    change(state, event)
        except KeyError as error:
            raise _not_in_the_story(error) from error
        self._root = root
        return event

    def is_off_stage(self, hero: Character) -> bool:
        """What the clock does to a non-player character is seen only in a fight that the players see."""
        if not (self.on_clock and hero.known_to(EVERYONE).npc):
            return False
        fight = self.state.fight
        return not (fight and fight.shows(hero.id, EVERYONE) and any(f.id == hero.id for f in fight.fighters))

    def _watch(self, event: Event, hero: Character) -> None:
        kind = type(event)
        if kind is clock.TimerFired:
            self._catch_up(hero, event.time - 1)
        if kind in _ROUTINE and not event.secret:
            on_clock = type(self._root) is clock.TimerFired
            for known in hero.known.values():
                self._learn(hero, known, knowledge.as_known(event, hero, known, on_clock))
        elif kind in ON_SHEETS:
            self._on_sheet(event, hero)
        elif kind is about.RollMade:
            self._rolled_under = self._root if event.secret and not self.on_clock else self._rolled_under
        elif kind is clock.TimePassed:
            self.catch_up(event.time)
        elif kind is table.SessionEnded:
            for each in self.state.characters.values():
                for seat, known in each.known.items():
                    if not event.secret or seat in event.told:
                        self._learn(each, known, knowledge.earnings(each, known, event.time))

    def catch_up(self, now: int) -> None:
        for hero in self.state.characters.values():
            if hero.known and not self.state.waits(hero):
                self._catch_up(hero, now)

    def _catch_up(self, hero: Character, now: int) -> None:
        for known in hero.known.values():
            if known.sheet.timers != hero.timers or known.sheet.agenda != hero.agenda:
                groups = self.state.waiting.values() if hero.id == TABLE else ()
                parked = [key for group in groups for key in group.timers]
                self._learn(hero, known, expectations.lapses(hero, known.sheet, now, parked))

    def _on_sheet(self, event: Event, hero: Character) -> None:
        hidden = event.secret or (type(event) is about.Died and self.is_off_stage(hero))
        if hidden or (type(event) is homebrew.HomebrewSet and event.known != event.rules):
            self._part_from(hero, event.told)
        # A timer of theirs that simply goes on is still theirs, even if the time passed in secret.
        on_clock = self.on_clock
        goes_on = on_clock and type(event) is clock.TimerSet and not event.timer.secret
        rolled = self._root is not None and self._rolled_under is self._root
        for seat, known in hero.known.items():
            if not hidden or goes_on or seat in event.told:
                if type(event) is about.CharacterRevealed and known.sheet.secret:
                    known.sheet = knowledge.revealed(hero)
                self._learn(hero, known, knowledge.as_known(event, hero, known, on_clock))
            elif rolled and (part := knowledge.earned_by(event, known.sheet)) and part not in known.owed:
                known.owed.append(part)

    def _part_from(self, hero: Character, seats: Iterable[str]) -> None:
        if not hero.known:
            hero.known = {EVERYONE: Known(hero.copy())}
            if hero.id == TABLE:
                known = hero.known[EVERYONE]
                known.settings, known.calendar = dict(self.state.settings), self.state.calendar
        for seat in seats:
            if seat not in hero.known:
                hero.known[seat] = hero.known[EVERYONE].copy()

    def _learn(self, hero: Character, known: Known, events: Iterable[Event]) -> None:
        theirs = self._theirs
        theirs.characters[hero.id] = known.sheet
        theirs.settings, theirs.calendar = known.settings, known.calendar
        for event in events:
            self._evolve[type(event)](theirs, event)
            if self._seat is not None and hero.knowledge_of(self._seat) is known:
                self.learnt.append(event)
        known.calendar = theirs.calendar

    @cached_property
    def _theirs(self) -> State:
        """A frame for one known sheet, so that the fold can take it for a state."""
        return State(characters={})
