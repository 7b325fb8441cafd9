"""After each command, line and timer: bring the sheets in step with the table's rules, and meet their occasions."""

from collections.abc import Iterator

from campaign.engine.following import visiting
from campaign.engine.turn import Turn
from campaign.homebrew import additions, arming, bonuses, counters, occasions
from campaign.homebrew.acting import Rehearsal, endless
from campaign.homebrew.book import Condition, Counter
from campaign.homebrew.in_force import condition_of, drop_own, homebrew_of, own_rules
from campaign.homebrew.scenes import Scene
from campaign.homebrew.timers import REFILL, TRIGGER
from campaign.language.words import find, normalise
from campaign.mechanics import conditions
from campaign.mechanics.reconcile import reconcile
from events import character as about
from events import clock, table
from events.base import TABLE, Event
from events.groups import GroupFollowed
from events.homebrew import HOMEBREW, LineSkipped, RowDrawn, RuleApplied
from projections.state import Character

MOST_PASSES = 50
_CHANGE_NO_SHEET = frozenset(
    {about.OutcomeReached, table.NoteWritten, RuleApplied, RowDrawn, LineSkipped}
    | {clock.TimerSet, clock.TimerCancelled, clock.TimePassed, clock.ClockHalted, clock.ClockResumed}
)
_ARMED_ANEW = (REFILL.name, TRIGGER.name)


def settle(turn: Turn) -> None:
    """It stands in for `reconcile`, which it begins with."""
    if turn.changed:
        reconcile(turn)
    if not turn.homebrewed or turn.reviewed == len(turn.events):
        return
    outer = turn.cause, turn.secret
    for _pass in range(MOST_PASSES):
        start, turn.reviewed = turn.reviewed, len(turn.events)
        news = _news(turn, start)
        if not news:
            turn.cause, turn.secret = outer
            return
        turn.secret = False  # each thing is as secret as its own cause
        for who, cause in _stale(turn, news).items():
            turn.cause = cause
            _keep(turn, turn.state.characters[who])
        for cause in news:
            turn.cause = cause
            _react(turn, turn.events[cause])
        reconcile(turn)
    raise endless([event.rule for event in turn.events[start:] if event.rule.startswith(HOMEBREW)])


def _news(turn: Turn, start: int) -> list[int]:
    """The events from `start` on that could concern a rule. It runs after every line and timer."""
    events, state, found = turn.events, turn.state, []
    for index in range(start, len(events)):
        event = events[index]
        if type(event) in _CHANGE_NO_SHEET:
            continue
        if type(event) is clock.TimerFired:
            matters = event.kind in _ARMED_ANEW
        elif type(event) is about.RollMade:
            matters = _is_awaited(turn, event)
        elif isinstance(event, about.GaugeSet) and event.who != TABLE:
            own = state.characters[event.who].homebrew or state.characters[TABLE].conditions
            matters = bool(own) or homebrew_of(turn.system, state).reads_gauges
        else:
            matters = True
        if matters:
            found.append(index)
    return found


def _is_awaited(turn: Turn, roll: about.RollMade) -> bool:
    """Most rolls concern no rule, and must cost next to nothing."""
    if roll.grade in occasions.GRADES:
        return True
    awaited, hero = homebrew_of(turn.system, turn.state).occasions, turn.state.characters[roll.who]
    if hero.homebrew:
        awaited |= {normalise(str(on)) for each in own_rules(hero, Counter) for on, _amount in each.refill}
    return bool(awaited) and not awaited.isdisjoint(map(normalise, occasions.of_a_roll(roll)))


def _stale(turn: Turn, news: list[int]) -> dict[str, int]:
    """The sheets to look at, each with a cause. Of several causes a secret one is kept."""
    state, events = turn.state, turn.events
    stale: dict[str, int] = {}
    for index in news:
        if (who := events[index].who) not in stale or not events[stale[who]].secret:
            stale[who] = index
    if TABLE not in stale:
        if arming.timed_triggers(homebrew_of(turn.system, state)):  # their `if` may ask what the party does
            stale[TABLE] = news[0]
    elif any(events[n].who == TABLE and type(events[n]) is not clock.TimerFired for n in news):
        stale = (
            {TABLE: stale[TABLE]} | dict.fromkeys((hero.id for hero in state.cast()), stale[TABLE]) | stale
        )
    return stale


def _keep(turn: Turn, hero: Character) -> None:
    if hero.retired or hero.role or turn.state.waits(hero):
        return
    homebrew = homebrew_of(turn.system, turn.state)
    if hero.homebrew:
        for own in own_rules(hero, Condition):
            if own.name not in hero.conditions and not find(own.name, hero.conditions):
                drop_own(turn, hero, own)
    if homebrew.counters or hero.homebrew:
        counters.keep(turn, homebrew, hero)
    if hero.id != TABLE:
        additions.keep(turn, homebrew, hero)
        bonuses.keep(turn, homebrew, hero)
    if not isinstance(turn, Rehearsal):  # it lasts an instant
        arming.keep(turn, homebrew, hero)


def _occasions_of(turn: Turn, event: about.GaugeSet, hero: Character) -> Iterator[tuple[str, int]]:
    if isinstance(event, about.DamageTaken) and event.name == turn.system.life:
        yield occasions.HURT, abs(event.old - event.new)
        if event.detail:
            yield f"{occasions.HURT}:{event.detail}", abs(event.old - event.new)
    if isinstance(event, about.Healed) and event.name == turn.system.life:
        yield occasions.HEALED, abs(event.old - event.new)
    if event.new <= 0 < event.old:
        yield f"{occasions.EMPTY}:{event.name}", 0
    # Being made full, or following its maximum, is not filling up.
    kept = type(event) is about.GaugeSet and event.rule.startswith(f"{HOMEBREW}.counter.")
    if not kept and event.old < hero.maximum(event.name) <= event.new:
        yield f"{occasions.FULL}:{event.name}", 0


def _react(turn: Turn, event: Event) -> None:
    hero = turn.state.characters[event.who]
    if turn.state.waits(hero) or hero.retired or hero.role:
        return
    match event:
        case about.GaugeSet():
            for occasion, amount in _occasions_of(turn, event, hero):
                occasions.announce(turn, occasion, [hero], amount)
        case about.ConditionGained():
            _start_lasting(turn, hero, event.name)
        case about.ConditionLost():
            occasions.announce(turn, f"{occasions.ENDED}:{event.name}", [hero])
        case about.RollMade():
            for occasion in occasions.of_a_roll(event):
                occasions.announce(turn, occasion, [hero])
        case about.Died():
            occasions.announce(turn, occasions.DEATH, [hero])
        case table.FightStarted():
            fighters = [turn.state.characters[fighter.id] for fighter in event.fighters]
            occasions.announce(turn, occasions.FIGHT_START, fighters)
        case table.SessionStarted():
            occasions.announce(turn, occasions.SESSION_START, list(turn.state.cast()))
        case GroupFollowed(opens=True):
            occasions.announce(turn, occasions.SESSION_START, list(turn.state.cast()), met_by=(TABLE,))
        case table.SessionEnded():
            _end_session(turn, event.groups)


def _start_lasting(turn: Turn, hero: Character, name: str) -> None:
    """For a condition that came otherwise than by `effect`."""
    condition = condition_of(homebrew_of(turn.system, turn.state), hero, name)
    held = hero.conditions.get(name)
    if held and condition and condition.lasts and conditions.effect_id(name) not in hero.timers:
        lasting = Scene(turn, hero).length(condition.lasts)
        conditions.gain_condition(turn, hero, name, level=held.level, lasting=lasting)


def _end_session(turn: Turn, others: tuple[str, ...]) -> None:
    """For each group that was followed in it."""
    occasions.announce(turn, occasions.SESSION_END, list(turn.state.cast()))
    for group in others:
        with visiting(turn, group):
            occasions.announce(turn, occasions.SESSION_END, list(turn.state.cast()), met_by=(TABLE,))
