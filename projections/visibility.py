"""What the players see of each type of event. A type that is not listed here never reaches them."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from events import character as about
from events import clock, groups, homebrew, table
from events.base import Event
from events.values import Modifier
from projections.secrets import UNEXPLAINED, is_known, public_fighters, public_rule, public_step
from projections.state import Character, State

Sight = Callable[[Any, Character, State], Event | None]
F = TypeVar("F", bound=Sight)

SEEN: dict[type[Event], Sight] = {}
"""By exact type: a subclass does not inherit the right to be seen."""
_SEEN_OF_NPCS = (about.RollMade, about.OutcomeReached, about.Died, table.TurnPassed)


def seen(*kinds: type[Event]) -> Callable[[F], F]:
    def register(function: F) -> F:
        SEEN.update(dict.fromkeys(kinds, function))
        return function

    return register


def public_events(events: Sequence[Event], state: State) -> list[Event]:
    """What the players saw of one record. `state` is the full state, at or after that record."""
    shown = (_public_event(event, state) for event in events)
    return [
        replace(event, cause=None, secret=False, rule=public_rule(event.rule))
        for event in shown
        if event is not None
    ]


def _public_event(event: Event, state: State) -> Event | None:
    hero, sight = state.characters.get(event.who), SEEN.get(type(event))
    if hero is None or hero.secret or sight is None:
        return None
    if hero.npc and (event.secret or not isinstance(event, _SEEN_OF_NPCS)):
        return None
    return _unexplained(event, hero) if event.secret else sight(event, hero, state)


@seen(
    about.MemoSet,
    about.CharacterRecast,
    clock.TimerSet,
    clock.TimerCancelled,
    table.RulingDisputed,
    table.DisputeSettled,
    homebrew.HomebrewSet,
    homebrew.RuleApplied,
    homebrew.LineSkipped,
)
def _never(event: Event, hero: Character, state: State) -> None:
    return None


@seen(
    about.CharacterAdded,
    about.CharacterRevealed,
    about.CharacterRetired,
    about.SkillMarked,
    about.ExperienceChecked,
    about.GaugeSet,
    about.DamageTaken,
    about.Healed,
    about.PointsSpent,
    about.PointsGained,
    about.MaximumSet,
    about.HealthChanged,
    about.Died,
    about.ConditionGained,
    about.ConditionLost,
    about.NeedMet,
    clock.TimePassed,
    clock.ClockResumed,
    table.CalendarSet,
    table.SessionStarted,
    table.SessionEnded,
    table.NoteWritten,
    table.TurnPassed,
    table.FightEnded,
)
def _whole(event: Event, hero: Character, state: State) -> Event:
    return event


def _unheard_of(hero: Character, trait: str) -> bool:
    """A skill or a weapon that was given in secret, which a public roll may pick up by default."""
    return any(hero.veils.get(key, "") is None for key in (f"skills/{trait}", f"values/weapon:{trait}"))


@seen(about.RollMade)
def _roll(event: about.RollMade, hero: Character, state: State) -> Event:
    if hero.npc:
        # Its modifiers are the sheet. The faces would give their sum away.
        return about.RollMade(
            event.who, event.purpose, "", total=event.total, success=event.success, time=event.time
        )
    modifiers = (Modifier(UNEXPLAINED, m.value) if m.secret else m for m in event.modifiers)
    traits = tuple(trait for trait in event.traits if not _unheard_of(hero, trait))
    # What an attack must reach is written on its target's sheet.
    against = None if event.purpose == "attack" else event.against
    shown = replace(event, modifiers=tuple(modifiers), traits=traits, against=against)
    return replace(shown, key="", moved_to="", ruled=False)


@seen(about.OutcomeReached)
def _outcome(event: about.OutcomeReached, hero: Character, state: State) -> Event | None:
    if not all(is_known(state, str(fact)) for fact in event.facts.values()):
        return None
    unheard = {key: UNEXPLAINED for key, fact in event.facts.items() if _unheard_of(hero, str(fact))}
    return replace(event, facts=event.facts | unheard)


@seen(about.ValueSet, about.SkillSet, about.SkillRaised, about.AttributeSet, about.StockSet)
def _change(event: about.ValueSet, hero: Character, state: State) -> Event | None:
    # The old value may have been written in secret.
    return replace(event, old=None) if is_known(state, str(event.new)) else None


@seen(about.CharacterRenamed, table.SettingChanged)
def _renaming(event: about.CharacterRenamed, hero: Character, state: State) -> Event:
    return replace(event, old="")


@seen(about.StepPlanned, about.StepBegun, about.StepPaused, about.StepEnded)
def _step(event: about.StepBegun, hero: Character, state: State) -> Event:
    return replace(event, step=public_step(state, event.step))


@seen(about.WoundInflicted, about.WoundHealed)
def _wound(event: about.WoundInflicted, hero: Character, state: State) -> Event | None:
    return None if event.wound.secret else replace(event, wound=replace(event.wound, id=""))


@seen(about.WoundChanged)
def _wound_changed(event: about.WoundChanged, hero: Character, state: State) -> Event | None:
    old, new = replace(event.old, id=""), replace(event.new, id="")
    return None if new.secret else replace(event, old=old, new=new)


@seen(table.FightStarted, table.FightJoined)
def _fight(event: table.FightStarted, hero: Character, state: State) -> Event:
    return replace(event, fighters=public_fighters(state, event.fighters))


@seen(groups.GroupSplit)
def _split(event: groups.GroupSplit, hero: Character, state: State) -> Event:
    # Any of the table's stocks and timers may have been a secret.
    members = tuple(who for who in event.members if is_known(state, who))
    return replace(event, members=members, stocks=(), timers=(), copies=(), halted=False)


@seen(groups.GroupFollowed)
def _followed(event: groups.GroupFollowed, hero: Character, state: State) -> Event | None:
    return None if event.passing else event


@seen(groups.GroupsJoined)
def _joined(event: groups.GroupsJoined, hero: Character, state: State) -> Event:
    return replace(event, members=tuple(who for who in event.members if is_known(state, who)))


@seen(clock.TimerFired)
def _firing(event: clock.TimerFired, hero: Character, state: State) -> Event | None:
    return None if event.kind == homebrew.TRIGGER else replace(event, id="")


@seen(clock.ClockHalted)
def _halt(event: clock.ClockHalted, hero: Character, state: State) -> Event:
    return replace(event, by=public_rule(event.by))


@seen(homebrew.RowDrawn)
def _row(event: homebrew.RowDrawn, hero: Character, state: State) -> Event:
    return replace(event, row="")


def _unexplained(event: Event, hero: Character) -> Event | None:
    """Gauges, life and death stay true: the players see the change without its cause."""
    match event:
        case about.GaugeSet() if f"gauges/{event.name}" not in hero.veils:
            return about.GaugeSet(event.who, event.name, event.old, event.new, UNEXPLAINED, time=event.time)
        case about.MaximumSet() if f"gauges/{event.name}" not in hero.veils:
            return replace(event, rule="")
        case about.HealthChanged():
            return replace(event, rule="")
        case about.Died():
            return about.Died(event.who, time=event.time)
    return None
