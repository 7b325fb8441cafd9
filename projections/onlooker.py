"""Reading the story as the players saw it. Each event is judged by what they knew when it happened."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from events import character as about
from events import clock, table
from events.base import TABLE, Event
from events.groups import GroupFollowed
from projections.fights import public_fight
from projections.fold import EVOLVE
from projections.folding import ON_SHEETS, Folding
from projections.knowledge import UNEXPLAINED
from projections.scene import Senses, Vantage
from projections.secrets import public_rule
from projections.state import Character, Fight, State
from projections.visibility import SEEN, SEEN_OF_NPCS

_OF_A_FIGHT = (table.FightStarted, table.FightJoined, table.TurnPassed, table.FightEnded)
_BOOKKEEPING = (clock.TimerSet, clock.TimerCancelled, about.MemoSet)
"""Nobody sees them, and they are a third of a long advance."""


class Onlooker:
    """Give it the records that follow `state`, in order. It changes `state` as the fold does."""

    def __init__(self, state: State, latest: State, seat: str, senses: Senses) -> None:
        self._state, self._latest, self._seat, self._senses = state, latest, seat, senses
        self._folding = Folding(state, EVOLVE, seat)
        self._unexpected = False

    def read(self, events: Sequence[Event]) -> list[Event]:
        """What they saw of one record. An event that only this seat was told stays marked as secret."""
        scene = Vantage(self._state, self._latest, self._seat, self._senses, events)
        seen = [each for event in events for each in self._read(event, scene)]
        if _has_turns(events) and not _has_turns(seen):  # a round that only a hidden fighter ended
            seen = [event for event in seen if not isinstance(event, clock.TimePassed)]
        return _in_order(seen)

    def _read(self, event: Event, scene: Vantage) -> Iterator[Event]:
        state, folding, seat = self._state, self._folding, self._seat
        if event.cause is None:
            self._unexpected = isinstance(event, clock.TimerFired) and not self._expects(event)
        of_a_fight = type(event) in _OF_A_FIGHT
        fight = public_fight(state, seat) if of_a_fight else None
        folding.take(event)
        learnt, folding.learnt = folding.learnt, []
        hero, is_open = state.characters.get(event.who), not event.secret or seat in event.told
        if hero is None or type(event) in _BOOKKEEPING:
            return
        if of_a_fight:
            news = self._of_the_fight(event, fight, is_open)
        elif self._is_felt(event, hero):
            news = [event if is_open and not self._unexpected else self._without_cause(event)]
        elif type(event) in ON_SHEETS and hero.known and not isinstance(event, about.CharacterAdded):
            news = [
                each for each in learnt if not (self._unexpected and each is event and event.cause is None)
            ]
        else:
            news = [*learnt, *[event] * (is_open and not self._unexpected)]
        for each in news:
            sight, whose = SEEN.get(type(each)), state.characters[each.who]
            if sight and self._may_be_seen(each, whose, scene) and (shown := sight(each, whose, scene)):
                secret, rule = shown.secret and seat in each.told, public_rule(shown.rule)
                yield replace(shown, cause=None, secret=secret, told=(), rule=rule)

    def _expects(self, firing: clock.TimerFired) -> bool:
        hero = self._state.characters[firing.who]
        veiled = hero.known or self._state.table.known
        return not veiled or self._senses.expects(self._state, hero, firing.kind, self._seat)

    def _is_felt(self, event: Event, hero: Character) -> bool:
        if hero.id == TABLE or hero.known_to(self._seat).npc:
            return False
        if isinstance(event, (about.GaugeSet, about.MaximumSet)):
            return event.name in self._senses.felt
        return isinstance(event, (about.HealthChanged, about.Died))

    @staticmethod
    def _without_cause(event: Event) -> Event:
        if isinstance(event, about.GaugeSet):
            return about.GaugeSet(event.who, event.name, event.old, event.new, UNEXPLAINED, time=event.time)
        plain = replace(event, rule="", secret=False, told=())
        return replace(plain, of="") if isinstance(plain, about.Died) else plain

    def _may_be_seen(self, event: Event, hero: Character, scene: Vantage) -> bool:
        if not scene.is_known(hero.id):
            return False
        if not scene.is_npc(hero.id):
            return True
        return isinstance(event, SEEN_OF_NPCS) and not self._folding.is_off_stage(hero)

    def _of_the_fight(self, event: Event, before: Fight | None, is_open: bool) -> list[Event]:
        """These are told from the fight as they see it, before and after."""
        after = public_fight(self._state, self._seat)
        if after is None:
            return [event] * (is_open and before is not None and isinstance(event, table.FightEnded))
        if isinstance(event, table.FightEnded):
            return []
        if isinstance(event, table.FightStarted | table.FightJoined):
            begins = is_open and isinstance(event, table.FightStarted)
            return [replace(event, fighters=after.fighters)] * (
                begins or not before or before.fighters != after.fighters
            )
        moved = before is None or (before.round, before.current) != (after.round, after.current)
        return [replace(event, who=after.current, round=after.round)] * moved


def _in_order(events: list[Event]) -> list[Event]:
    """What they only expected is learnt late, and is put back in its place, within one passing of time."""
    start = 0
    for end, event in enumerate(events):
        if isinstance(event, clock.TimePassed):
            while start < end and not event.since <= events[start].time <= event.time:
                start += 1
            events[start:end] = sorted(events[start:end], key=lambda each: each.time)
        if isinstance(event, (clock.TimePassed, GroupFollowed)):
            start = end + 1
    return events


def _has_turns(events: Sequence[Event]) -> bool:
    return any(isinstance(event, table.TurnPassed) for event in events)
