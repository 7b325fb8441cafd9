"""What the last state of a trial does not say: when each character was healed, what they learnt, what befell them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal

from campaign.engine.system import System
from campaign.homebrew.in_force import counter_of, homebrew_of
from events import clock
from events.base import TABLE, Event
from events.character import ConditionGained, GaugeSet, SkillRaised
from events.homebrew import HOMEBREW, RowDrawn
from projections.fold import EVOLVE
from projections.state import State, unpack

Passing = Literal["met", "emptied", "filled"]

_ON_SHEETS = {kind: evolve for kind, evolve in EVOLVE.items() if kind.__module__ != clock.__name__}
_WATCHED = frozenset({*_ON_SHEETS, RowDrawn})


class Watch:
    """Folds a trial's events again, and asks the system who is healed after each instant that changed a sheet."""

    def __init__(self, system: System, start: bytes, unwell: Iterable[str]) -> None:
        self._system, self._start = system, start
        self._state: State | None = None
        self.unwell = set(unwell)
        """Those who had something to heal from, at the start or later."""
        self.healed_at: dict[str, int] = {}
        """The first time that they were whole again."""
        self.raised: dict[str, tuple[str, ...]] = {}
        self.passing: set[tuple[str, Passing, str]] = set()
        """Under the table's own rules: who met a condition, or had a counter run out or fill up, at any time."""
        self.rows: Counter[tuple[str, str]] = Counter()

    def resumed(self, start: bytes) -> "Watch":
        """Another, which has seen what this one has, and goes on from that state."""
        watch = Watch(self._system, start, self.unwell)
        watch.healed_at, watch.raised = dict(self.healed_at), dict(self.raised)
        watch.passing = set(self.passing)
        if self.rows:
            watch.rows = self.rows.copy()
        return watch

    def follow(self, events: Sequence[Event]) -> None:
        changed: set[str] = set()
        time = 0
        for event in [each for each in events if type(each) in _WATCHED]:
            if type(event) is RowDrawn:
                self.rows[event.table, event.row] += 1
                continue
            if changed and event.time != time:
                self._look(changed, time)
            if self._state is None:
                self._state = unpack(self._start)
            _ON_SHEETS[type(event)](self._state, event)
            time = event.time
            changed.add(event.who)
            if isinstance(event, SkillRaised):
                self.raised[event.who] = (*self.raised.get(event.who, ()), event.name)
            elif (
                (sheets := self._state.characters)[TABLE].homebrew
                or sheets[event.who].homebrew
                or self._system.homebrew
            ):
                self._note(event, self._state)
        self._look(changed, time)

    def _note(self, event: Event, state: State) -> None:
        hero = state.characters[event.who]
        if isinstance(event, ConditionGained):
            # What follows from a body's test is recorded under the game's rule for that test.
            if (
                event.rule.startswith(HOMEBREW)
                or event.name in homebrew_of(self._system, state).conditions_given
            ):
                self.passing.add((hero.id, "met", event.name))
        elif isinstance(event, GaugeSet) and counter_of(homebrew_of(self._system, state), hero, event.name):
            if event.new <= 0 < event.old:
                self.passing.add((hero.id, "emptied", event.name))
            elif event.old < hero.maximum(event.name) <= event.new:
                self.passing.add((hero.id, "filled", event.name))

    def _look(self, changed: set[str], time: int) -> None:
        for who in changed:
            assert self._state is not None
            hero = self._state.characters[who]
            if who == TABLE or who in self.healed_at or not hero.alive:
                continue
            if not self._system.is_healed(hero):
                self.unwell.add(who)
            elif who in self.unwell:
                self.healed_at[who] = time
        changed.clear()
