"""Carrying recorded events into a corrected story, without the rule that made them."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from campaign.dice.source import Dice
from campaign.engine.turn import Turn
from campaign.story.saga import Saga
from events import character as about
from events.base import Event
from events.clock import TimePassed, TimerFired, TimerSet
from events.table import TurnPassed
from events.values import Stock
from projections.fold import EVOLVE
from projections.folding import Folding
from projections.state import Character, State


class Misfit(Exception):
    """The events cannot have happened in the corrected story."""


def _subject(state: State, event: Event) -> object:
    """What an event takes for granted."""
    hero = state.characters.get(event.who)
    if hero is None:
        return None
    match event:
        case about.GaugeSet():
            return hero.alive, hero.points(event.name)
        case about.SkillSet():
            return hero.alive, hero.skills.get(event.name)
        case about.AttributeSet():
            return hero.alive, hero.attributes.get(event.name)
        case about.HealthChanged():
            return hero.health
        case about.WoundChanged():
            return hero.alive, event.old.id in hero.wounds
        case about.WoundHealed():
            return hero.alive, event.wound.id in hero.wounds
        case TurnPassed():
            return state.fight and [fighter.id for fighter in state.fight.fighters]
    return hero.alive, hero.retired


def _rebased(hero: Character, event: about.GaugeSet) -> about.GaugeSet:
    """The same step, from where the gauge now stands."""
    old = hero.points(event.name)
    new = event.new if type(event) is about.GaugeSet else old + event.new - event.old
    most = hero.gauges[event.name].max if event.name in hero.gauges else None
    if isinstance(event, about.Healed | about.PointsGained) and most is not None and event.new <= most:
        new = min(new, most)
    if new < 0 <= event.new:
        raise Misfit
    return replace(event, old=old, new=new)


def _beginnings(old: State, new: State) -> dict[tuple[str, str, int], int]:
    """For each timer that runs in both stories, where the instant that it counts from has gone."""
    return {
        (hero.id, timer.id, timer.since): other.since
        for hero in old.characters.values()
        for timer in hero.timers.values()
        if hero.id in new.characters and (other := new.characters[hero.id].timers.get(timer.id))
    }


def _later(
    hero: Character | None, event: Event, time: int, beginnings: Mapping[tuple[str, str, int], int]
) -> Event:
    """An event that today's rules would not make, at another time."""
    by, moved = time - event.time, replace(event, time=time)
    match moved:
        case TimerSet(timer=timer):
            since = timer.since + by
            if timer.since != event.time:
                since = beginnings.get((event.who, timer.id, timer.since), since)
            return replace(moved, timer=replace(timer, due=timer.due + by, since=since))
        case about.RollMade():
            key = (moved.moved_to or moved.key).replace(f"/@{event.time}/", f"/@{time}/")
            return replace(moved, moved_to="" if key == moved.key else key)
        case TimePassed():
            return replace(moved, since=moved.since + by)
        case about.StockSet(old=Stock() as old, new=Stock() as new) if hero and moved.name in hero.stocks:
            stock = hero.stocks[moved.name]
            left = max(0, stock.left(time) + new.value - old.left(event.time))
            return replace(moved, old=stock, new=replace(new, value=left, since=time))
        case about.StepBegun() | about.StepPaused() | about.StepEnded() if hero:
            step = moved.step
            done = next((each.progress(time) for each in hero.agenda if each.id == step.id), step.done)
            return replace(moved, step=replace(step, done=done, since=None if step.since is None else time))
    return moved


def _reconciled(game: Saga, state: State, number: int, events: Sequence[Event]) -> list[Event]:
    """The events, and what today's rules derive from them. `state` comes after them, and is changed."""
    turn = Turn(game.system, state, number, Dice(game.faces))
    turn.events += events
    for index, event in enumerate(events):
        if event.who in state.characters:
            turn.touch(event.who, index)
    game.system.shared.reconcile(turn)
    return turn.events


def _drift(game: Saga, number: int, event: TimerSet, old: State, new: State) -> int | None:
    """How far a timer moves, if the rules would arm it by themselves: a morning stays in the morning."""
    dues = []
    for state, time in ((old.copy(), event.time), (new.copy(), new.time)):
        timers = state.characters[event.who].timers
        timers.pop(event.timer.id, None)
        state.time = time
        _reconciled(game, state, number, [event])
        if event.timer.id not in timers:
            return None
        dues.append(timers[event.timer.id].due)
    return dues[1] - dues[0]


def carried(
    game: Saga,
    number: int,
    played: Sequence[Event],
    moved: Sequence[Event | None],
    old: State,
    new: State,
    *,
    holding: bool,
) -> list[Event]:
    """What was played from `old`, as it reads from `new`. `moved` is what is known of where each event goes.

    Unless `holding`, each event must find all as it first did. If holding, a gauge takes the same step from
    wherever it stands, and what follows from that is derived.
    """
    old, new, lag, beginnings = old.copy(), new.copy(), new.time - old.time, _beginnings(old, new)
    foldings = Folding(old, EVOLVE), Folding(new, EVOLVE)
    events: list[Event] = []
    for event, known in zip(played, moved, strict=True):
        hero = new.characters.get(event.who)
        time = known.time if known else event.time + lag
        if event.cause is not None and played[event.cause].time == event.time:
            time = events[event.cause].time
        if isinstance(event, TimerFired):
            timer = hero and hero.timers.get(known.id if isinstance(known, TimerFired) else event.id)
            if not timer or timer.frozen_at is not None:
                raise Misfit
            time = timer.due
        if time < new.time:
            raise Misfit
        new.time = time
        now = known if known and known.time == time else _later(hero, event, time, beginnings)
        if isinstance(event, TimerSet) and isinstance(now, TimerSet) and now is not known and hero:
            drift = None if event.timer.count else _drift(game, number, event, old, new)
            if drift is not None:
                now = replace(now, timer=replace(now.timer, due=event.timer.due + drift))
        if isinstance(event, TimerSet) and isinstance(now, TimerSet):
            beginnings[event.who, event.timer.id, event.timer.since] = now.timer.since
        if _subject(old, event) != _subject(new, now):
            if hero is None or hero.alive != old.characters[event.who].alive:
                raise Misfit
            if isinstance(now, about.GaugeSet) and (holding or known):
                now = _rebased(hero, now)
            elif isinstance(now, about.HealthChanged) and holding:
                now = replace(now, old=hero.health)
            else:
                raise Misfit
        for folding, each in zip(foldings, (event, now), strict=True):
            folding.take(each)
            folding.state.time = each.time
        events.append(now)
    if _overdue(new) != _overdue(old):
        raise Misfit
    return _reconciled(game, new, number, events) if holding else events


def _overdue(state: State) -> set[tuple[str, str]]:
    """What the clock has reached and not fired. Only a halt or a cut leaves any."""
    timers = ((hero, timer) for hero in (state.table, *state.cast()) for timer in hero.timers.values())
    return {(hero.id, t.id) for hero, t in timers if t.due <= state.time and t.frozen_at is None}
