"""What the players see of each type of event. A type that is not listed here never reaches them.

These functions are given only what happened in the open, or was told to the seat: `onlooker` sees to secrecy.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec.structs import replace

from events import character as about
from events import clock, groups, homebrew, table
from events.base import Event
from projections.knowledge import UNEXPLAINED
from projections.public_rolls import public_roll
from projections.scene import Vantage
from projections.secrets import public_rule, public_step, public_stock
from projections.sessions import public_session
from projections.state import Character

Sight = Callable[[Any, Character, Vantage], Event | None]
F = TypeVar("F", bound=Sight)

SEEN: dict[type[Event], Sight] = {}
"""By exact type: a subclass does not inherit the right to be seen."""
SEEN_OF_NPCS = (
    table.FightLeft,
    about.RollMade,
    about.OutcomeReached,
    about.Died,
    table.TurnPassed,
    table.NoteWritten,
)


def seen(*kinds: type[Event]) -> Callable[[F], F]:
    def register(function: F) -> F:
        SEEN.update(dict.fromkeys(kinds, function))
        return function

    return register


@seen(
    about.MemoSet,
    about.CharacterRecast,
    clock.TimerSet,
    clock.TimerCancelled,
    table.RulingDisputed,
    homebrew.HomebrewSet,
    homebrew.RuleApplied,
    homebrew.LineSkipped,
)
def _never(event: Event, hero: Character, scene: Vantage) -> None:
    return None


@seen(
    about.CharacterAdded,
    about.CharacterRevealed,
    about.CharacterRetired,
    about.CharacterReturned,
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
    table.NoteWritten,
    table.TurnPassed,
    table.FightStarted,
    table.FightJoined,
    table.FightLeft,
    table.FightEnded,
)
def _whole(event: Event, hero: Character, scene: Vantage) -> Event:
    return event


seen(about.RollMade)(public_roll)


@seen(about.OutcomeReached)
def _outcome(event: about.OutcomeReached, hero: Character, scene: Vantage) -> Event | None:
    if not all(scene.is_known(str(fact)) for fact in event.facts.values()):
        return None
    facts = {
        key: UNEXPLAINED if scene.is_unheard_of(hero, str(fact)) else fact
        for key, fact in event.facts.items()
    }
    figures = scene.senses.read_from_foes if scene.is_npc(hero.id) else ()
    return replace(event, facts={key: "?" if key in figures else fact for key, fact in facts.items()})


@seen(table.DisputeSettled)
def _ruling(event: table.DisputeSettled, hero: Character, scene: Vantage) -> Event | None:
    """Its words alone: the players have no entry numbers."""
    ruling = about.OutcomeReached(event.who, "ruling_given", {"text": event.text}, time=event.time)
    return replace(ruling, secret=event.secret, told=event.told) if event.public or event.told else None


@seen(table.SessionStarted, table.SessionEnded)
def _session(event: table.SessionStarted, hero: Character, scene: Vantage) -> Event:
    return replace(event, number=public_session(scene.state, scene.seat).number)


@seen(about.StockSet)
def _stock(event: about.StockSet, hero: Character, scene: Vantage) -> Event:
    new = event.new and public_stock(scene.state, hero, event.name, event.new, scene.seat, event.time)
    return replace(event, old=None, new=new)


@seen(about.ValueSet, about.SkillSet, about.SkillRaised, about.AttributeSet)
def _change(event: about.ValueSet, hero: Character, scene: Vantage) -> Event | None:
    # The old value may have been written in secret.
    return replace(event, old=None) if scene.is_known(str(event.new)) else None


@seen(about.CharacterRenamed, table.SettingChanged)
def _renaming(event: about.CharacterRenamed, hero: Character, scene: Vantage) -> Event:
    return replace(event, old="")


@seen(about.StepPlanned, about.StepBegun, about.StepPaused, about.StepEnded)
def _step(event: about.StepBegun, hero: Character, scene: Vantage) -> Event:
    return replace(event, step=public_step(scene.latest, event.step, scene.seat))


@seen(about.WoundInflicted, about.WoundHealed)
def _wound(event: about.WoundInflicted, hero: Character, scene: Vantage) -> Event | None:
    return None if event.wound.secret else replace(event, wound=replace(event.wound, id=""))


@seen(about.WoundChanged)
def _wound_changed(event: about.WoundChanged, hero: Character, scene: Vantage) -> Event | None:
    old, new = replace(event.old, id=""), replace(event.new, id="")
    return None if new.secret else replace(event, old=old, new=new)


@seen(groups.GroupSplit)
def _split(event: groups.GroupSplit, hero: Character, scene: Vantage) -> Event:
    # Any of the table's stocks and timers may have been a secret.
    members = tuple(who for who in event.members if scene.is_known(who))
    return replace(event, members=members, stocks=(), timers=(), copies=(), halted=False)


@seen(groups.GroupFollowed)
def _followed(event: groups.GroupFollowed, hero: Character, scene: Vantage) -> Event:
    return replace(event, opens=False)  # the session may have begun in secret


@seen(groups.GroupsJoined)
def _joined(event: groups.GroupsJoined, hero: Character, scene: Vantage) -> Event:
    return replace(event, members=tuple(who for who in event.members if scene.is_known(who)))


@seen(clock.TimerFired)
def _firing(event: clock.TimerFired, hero: Character, scene: Vantage) -> Event | None:
    return None if event.kind == homebrew.TRIGGER else replace(event, id="")


@seen(clock.ClockHalted)
def _halt(event: clock.ClockHalted, hero: Character, scene: Vantage) -> Event:
    return replace(event, by=public_rule(event.by))


@seen(homebrew.RowDrawn)
def _row(event: homebrew.RowDrawn, hero: Character, scene: Vantage) -> Event:
    return replace(event, row="")
