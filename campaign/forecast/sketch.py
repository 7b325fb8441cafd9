"""A turn that nobody will read. The rules are handed it like any other, and it spares what only a ledger needs.

Most of a trial's events are rolls and timers. Here they get no time, cause or secrecy, and a roll gets no key. The
table's own rules do read those, so they are never handed a sketch.
"""

from collections.abc import Iterable
from typing import TypeVar

from campaign.engine.rules import Rule
from campaign.engine.throw import MOST_DICE, Pool, Throw
from campaign.engine.turn import MOST_EVENTS, Turn
from events.base import Event
from events.character import RollMade
from events.clock import TimerFired, TimerSet
from events.values import Die, Modifier
from projections.state import Character

E = TypeVar("E", bound=Event)


class _FreshThrow(Throw):
    """No face is typed, remembered or asked for."""

    key = ""
    outcome = _total = _typed = _past = _reuse = _asked = None
    _total_used = False

    def __init__(
        self, turn: Turn, hero: Character, purpose: str, against: int | None, traits: tuple[str, ...]
    ) -> None:
        self._turn, self._hero, self._purpose = turn, hero, purpose
        self._against, self._traits, self._source = against, traits, turn.dice
        self._dice, self._thrown = [], {}

    def pool(self, count: int, sides: int) -> Pool:
        dice, derive, faces = self._dice, self._source.derive, []
        if len(dice) + count > MOST_DICE:
            self._take_places(count, sides)
        for index in range(count):
            face = derive("", sides, index)
            faces.append(face)
            dice.append(Die(sides, face, "seed"))
        return Pool(tuple(faces), sum(faces))

    def close(
        self,
        total: int | None,
        success: bool | None = None,
        *,
        rule: Rule | None = None,
        modifiers: Iterable[Modifier] = (),
        against: int | None = None,
        grade: str = "",
        because: Event | None = None,
        graded: bool = False,
    ) -> RollMade:
        against = self._against if against is None else against
        dice, who = tuple(self._dice), self._hero.id
        return self._turn.record(
            RollMade(
                who, self._purpose, "", dice, tuple(modifiers), total, against, success, grade, self._traits
            ),
            because=None,
            rule=None,
        )


class Sketch(Turn):
    def record(
        self, event: E, *, because: Event | None = None, rule: Rule | None = None, secret: bool = False
    ) -> E:
        fact: Event = event
        if type(fact) is TimerSet:
            self.state.characters[fact.who].timers[fact.timer.id] = fact.timer
            self.armed.append(fact)
        elif type(fact) is TimerFired and len(self.events) < MOST_EVENTS:
            del self.state.characters[fact.who].timers[fact.id]
        elif type(fact) is not RollMade:
            return Turn.record(self, event, because=because, rule=rule)
        self.events.append(event)
        return event

    def throw(
        self,
        hero: Character,
        purpose: str,
        *,
        test: bool = False,
        against: int | None = None,
        traits: tuple[str, ...] = (),
        diceless: bool = False,
    ) -> Throw:
        return _FreshThrow(self, hero, purpose, against, traits)
