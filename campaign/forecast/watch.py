"""What the last state of a trial does not say: when each character was healed, and what they learnt."""

from collections.abc import Sequence

from campaign.engine.system import System
from events import clock
from events.base import TABLE, Event
from events.character import SkillRaised
from projections.fold import EVOLVE
from projections.state import State, unpack

_ON_SHEETS = {kind: evolve for kind, evolve in EVOLVE.items() if kind.__module__ != clock.__name__}


class Watch:
    """Folds a trial's events again, and asks the system who is healed after each instant that changed a sheet."""

    def __init__(self, system: System, start: bytes, unwell: frozenset[str]) -> None:
        self._system, self._start = system, start
        self._state: State | None = None
        self.unwell = set(unwell)
        """Those who had something to heal from, at the start or later."""
        self.healed_at: dict[str, int] = {}
        """The first time that they were whole again."""
        self.raised: dict[str, tuple[str, ...]] = {}

    def follow(self, events: Sequence[Event]) -> None:
        changed: set[str] = set()
        time = 0
        for event in events:
            evolve = _ON_SHEETS.get(type(event))
            if evolve is None:
                continue
            if changed and event.time != time:
                self._look(changed, time)
            if self._state is None:
                self._state = unpack(self._start)
            evolve(self._state, event)
            time = event.time
            changed.add(event.who)
            if isinstance(event, SkillRaised):
                self.raised[event.who] = (*self.raised.get(event.who, ()), event.name)
        self._look(changed, time)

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
