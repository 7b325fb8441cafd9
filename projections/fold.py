"""The fold: how each event changes the state. It knows no rule, so old campaigns always read the same."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from msgspec.structs import replace

from events import character as about
from events import clock, homebrew, table
from events.base import Event
from events.codec import EVENT_TYPES
from events.groups import GroupFollowed, GroupsJoined, GroupSplit
from projections import groups, sessions
from projections.folding import Folding
from projections.state import EVERYONE, Character, Condition, Fight, Gauge, Halt, Known, Lingering, State

F = TypeVar("F", bound=Callable[[State, Any], None])
V = TypeVar("V")

EVOLVE: dict[type[Event], Callable[[State, Any], None]] = {}
CHANGE_NOTHING = frozenset(
    {about.RollMade, about.OutcomeReached, about.NeedMet, clock.TimePassed, table.NoteWritten}
    | {homebrew.RuleApplied, homebrew.RowDrawn, homebrew.LineSkipped}
)
"""Nothing but the time. Every other type of event has its function in `EVOLVE`."""


def evolves(*kinds: type[Event]) -> Callable[[F], F]:
    def register(function: F) -> F:
        EVOLVE.update({each: function for each in EVENT_TYPES.values() if issubclass(each, kinds)})
        return function

    return register


def fold(state: State, events: Iterable[Event]) -> State:
    """`events` are whole records, or the beginning of one."""
    if (last := Folding(state, EVOLVE).take_all(events)) is not None:
        state.time = last.time
    return state


def _put(where: dict[str, V], name: str, value: V | None) -> None:
    if value is None:
        where.pop(name, None)
    else:
        where[name] = value


@evolves(about.CharacterAdded)
def _added(state: State, event: about.CharacterAdded) -> None:
    hero = Character(
        event.who, event.name, event.npc, event.secret, added_at=event.time, group=state.following
    )
    hero.role = event.role
    if event.secret:
        told = {seat: Known(replace(hero.copy(), secret=False)) for seat in event.told}
        hero.known = {EVERYONE: Known(hero.copy()), **told}
    state.characters[event.who] = hero


@evolves(about.CharacterRenamed)
def _renamed(state: State, event: about.CharacterRenamed) -> None:
    state.characters[event.who].name = event.new


@evolves(about.CharacterRecast)
def _recast(state: State, event: about.CharacterRecast) -> None:
    state.characters[event.who].npc = event.npc


@evolves(about.CharacterRevealed)
def _revealed(state: State, event: about.CharacterRevealed) -> None:
    hero = state.characters[event.who]
    hero.secret = hero.secret and event.secret
    if (fight := state.fight) and event.who in fight.unseen:
        told = fight.unseen.pop(event.who)
        if event.secret:
            fight.unseen[event.who] = tuple(dict.fromkeys((*told, *event.told)))


@evolves(about.CharacterRetired)
def _retired(state: State, event: about.CharacterRetired) -> None:
    state.characters[event.who].retired = True


@evolves(about.CharacterReturned)
def _returned(state: State, event: about.CharacterReturned) -> None:
    state.characters[event.who].retired = False


@evolves(about.AttributeSet)
def _attribute(state: State, event: about.AttributeSet) -> None:
    state.characters[event.who].attributes[event.name] = event.new


@evolves(about.SkillSet)
def _skill(state: State, event: about.SkillSet) -> None:
    _put(state.characters[event.who].skills, event.name, event.new)


@evolves(about.SkillMarked)
def _marked(state: State, event: about.SkillMarked) -> None:
    hero = state.characters[event.who]
    if event.name not in hero.marks:
        hero.marks.append(event.name)


@evolves(about.ExperienceChecked)
def _checked(state: State, event: about.ExperienceChecked) -> None:
    hero = state.characters[event.who]
    hero.marks = [name for name in hero.marks if name != event.name]


@evolves(about.ValueSet)
def _value(state: State, event: about.ValueSet) -> None:
    _put(state.characters[event.who].values, event.name, event.new)


@evolves(about.MemoSet)
def _memo(state: State, event: about.MemoSet) -> None:
    _put(state.characters[event.who].memos, event.name, event.new)


def _gauge_of(hero: Character, event: about.GaugeSet | about.MaximumSet) -> Gauge:
    gauge = hero.gauges.get(event.name)
    if gauge is None:
        gauge = hero.gauges[event.name] = Gauge()
    return gauge


@evolves(about.GaugeSet)
def _gauge(state: State, event: about.GaugeSet) -> None:
    _gauge_of(state.characters[event.who], event).value = event.new


@evolves(about.DamageTaken)
def _damage(state: State, event: about.DamageTaken) -> None:
    hero = state.characters[event.who]
    _gauge_of(hero, event).value = event.new
    hero.hurt_at = event.time


@evolves(about.MaximumSet)
def _maximum(state: State, event: about.MaximumSet) -> None:
    _gauge_of(state.characters[event.who], event).max = event.new


@evolves(about.HealthChanged)
def _health(state: State, event: about.HealthChanged) -> None:
    hero = state.characters[event.who]
    hero.health, hero.died_at, hero.died_of = event.new, None, ""


@evolves(about.Died)
def _died(state: State, event: about.Died) -> None:
    hero = state.characters[event.who]
    hero.health, hero.died_at, hero.died_of = "dead", event.time, event.of


@evolves(about.ConditionGained)
def _condition(state: State, event: about.ConditionGained) -> None:
    conditions = state.characters[event.who].conditions
    known = event.name in conditions and not conditions[event.name].secret
    conditions[event.name] = Condition(event.level, event.secret and not known)


@evolves(about.ConditionLost)
def _condition_lost(state: State, event: about.ConditionLost) -> None:
    state.characters[event.who].conditions.pop(event.name, None)


@evolves(about.WoundInflicted)
def _wound(state: State, event: about.WoundInflicted) -> None:
    state.characters[event.who].wounds[event.wound.id] = event.wound


@evolves(about.WoundChanged)
def _wound_changed(state: State, event: about.WoundChanged) -> None:
    state.characters[event.who].wounds[event.new.id] = event.new


@evolves(about.WoundHealed)
def _wound_healed(state: State, event: about.WoundHealed) -> None:
    state.characters[event.who].wounds.pop(event.wound.id, None)


@evolves(about.StockSet)
def _stock(state: State, event: about.StockSet) -> None:
    _put(state.characters[event.who].stocks, event.name, event.new)


@evolves(about.StepPlanned)
def _planned(state: State, event: about.StepPlanned) -> None:
    agenda = state.characters[event.who].agenda
    agenda.insert(0 if event.first else len(agenda), event.step)


@evolves(about.StepBegun, about.StepPaused)
def _step(state: State, event: about.StepBegun | about.StepPaused) -> None:
    hero = state.characters[event.who]
    hero.agenda = [event.step if step.id == event.step.id else step for step in hero.agenda]


@evolves(about.StepEnded)
def _step_ended(state: State, event: about.StepEnded) -> None:
    hero = state.characters[event.who]
    hero.agenda = [step for step in hero.agenda if step.id != event.step.id]


@evolves(clock.TimerSet)
def _timer(state: State, event: clock.TimerSet) -> None:
    state.characters[event.who].timers[event.timer.id] = event.timer


@evolves(clock.TimerFired, clock.TimerCancelled)
def _timer_gone(state: State, event: clock.TimerFired | clock.TimerCancelled) -> None:
    state.characters[event.who].timers.pop(event.id, None)


@evolves(clock.ClockHalted)
def _halted(state: State, event: clock.ClockHalted) -> None:
    state.halt = Halt(event.time, event.remaining, event.until_done, event.secret, event.by, event.meeting)


@evolves(clock.ClockResumed)
def _resumed(state: State, event: clock.ClockResumed) -> None:
    state.halt = None


@evolves(table.SettingChanged)
def _setting(state: State, event: table.SettingChanged) -> None:
    state.settings[event.name] = event.new
    groups.rules_changed(state, event)


@evolves(table.CalendarSet)
def _calendar(state: State, event: table.CalendarSet) -> None:
    state.calendar = event.calendar


@evolves(homebrew.HomebrewSet)
def _homebrew(state: State, event: homebrew.HomebrewSet) -> None:
    _put(state.characters[event.who].homebrew, event.name, event.rules)


@evolves(table.SessionStarted, table.SessionEnded)
def _session(state: State, event: table.SessionStarted | table.SessionEnded) -> None:
    sessions.count(state, event)
    state.session_title = event.title or (state.session_title if event.number == state.session else "")
    state.session, state.in_session = event.number, isinstance(event, table.SessionStarted)
    for group in state.waiting.values():
        group.played = False


evolves(GroupSplit)(groups.split)
evolves(GroupFollowed)(groups.follow)
evolves(GroupsJoined)(groups.join)


@evolves(table.FightStarted)
def _fight(state: State, event: table.FightStarted) -> None:
    state.fight = Fight(event.fighters, secret=event.secret, told=event.told)
    if not event.secret:
        state.unfinished.pop(state.following, None)


@evolves(table.FightJoined)
def _joined(state: State, event: table.FightJoined) -> None:
    if fight := state.fight:
        if event.secret:
            newcomers = {each.id for each in event.fighters} - {each.id for each in fight.fighters}
            fight.unseen |= dict.fromkeys(sorted(newcomers), event.told)
        fight.fighters = event.fighters


@evolves(table.FightLeft)
def _left(state: State, event: table.FightLeft) -> None:
    if fight := state.fight:
        fight.fighters = tuple(each for each in fight.fighters if each.id != event.who)
        fight.unseen.pop(event.who, None)


@evolves(table.TurnPassed)
def _turn(state: State, event: table.TurnPassed) -> None:
    if fight := state.fight:
        if event.secret and not fight.secret:
            fight.turns_seen.setdefault(EVERYONE, (fight.round, fight.current))
            fight.turns_seen |= dict.fromkeys(event.told, (event.round, event.who))
        else:
            fight.turns_seen.clear()
        fight.round, fight.current = event.round, event.who


@evolves(table.FightEnded)
def _fight_ended(state: State, event: table.FightEnded) -> None:
    if not event.secret:
        state.unfinished.pop(state.following, None)
    elif state.fight and not state.fight.secret:
        state.unfinished[state.following] = Lingering(state.fight, event.told)
    state.fight = None


@evolves(table.RulingDisputed)
def _disputed(state: State, event: table.RulingDisputed) -> None:
    state.disputes.setdefault(event.entry, []).append(event.text)


@evolves(table.DisputeSettled)
def _settled(state: State, event: table.DisputeSettled) -> None:
    state.disputes.pop(event.entry, None)
    state.settled.append(event.entry)
