"""The players' view: the one filter from which every player-facing output is built."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from events import character as about
from events import clock, table
from events.base import TABLE, Event
from events.values import Fighter, Modifier, Step
from projections.state import Character, State

UNEXPLAINED = "unexplained"
"""Stands for the source of a change, or of a modifier, that the players may not know."""

_GM_ONLY = (
    about.MemoSet,
    about.CharacterRecast,
    clock.TimerSet,
    clock.TimerCancelled,
    table.RulingDisputed,
    table.DisputeSettled,
)
_SEEN_OF_NPCS = (about.RollMade, about.OutcomeReached, about.Died, table.TurnPassed)


def _known(state: State, who: str) -> bool:
    hero = state.characters.get(who)
    return hero is None or not hero.secret


def _fighters(state: State, fighters: tuple[Fighter, ...]) -> tuple[Fighter, ...]:
    return tuple(Fighter(each.id, (), each.surprised) for each in fighters if _known(state, each.id))


def _step(state: State, step: Step) -> Step:
    return replace(step, id="", partner=step.partner if _known(state, step.partner) else "")


def _is_hidden(hero: Character, gauge: str) -> bool:
    return f"gauges/{gauge}" in hero.veils


def _unheard_of(hero: Character, trait: str) -> bool:
    """A skill or a weapon that was given in secret, which a public roll may pick up by default."""
    return any(hero.veils.get(key, "") is None for key in (f"skills/{trait}", f"values/weapon:{trait}"))


def public_state(state: State) -> State:
    """The state as the players know it. Characters that they may not know of are not in it."""
    seen = state.copy()
    seen.disputes, seen.settled = {}, []
    if seen.halt and seen.halt.secret:
        seen.halt = None
    if seen.fight and seen.fight.secret:
        seen.fight = None
    if seen.fight:
        seen.fight.fighters = _fighters(state, seen.fight.fighters)
        seen.fight.current = seen.fight.current if _known(state, seen.fight.current) else TABLE
    seen.characters = {
        hero.id: _public_sheet(state, seen, hero) for hero in seen.characters.values() if not hero.secret
    }
    return seen


def _public_sheet(state: State, seen: State, hero: Character) -> Character:
    for key, shown in hero.veils.items():
        section, _, name = key.partition("/")
        owner = seen if section in ("settings", "calendar") else hero
        place: Any = getattr(owner, section)
        if section == "marks":
            hero.marks.remove(name)
        elif not name:
            setattr(owner, section, shown)
        elif shown is None:
            place.pop(name, None)
        else:
            place[name] = shown
    if hero.npc:
        seen_dead = not hero.alive and "died_of/" not in hero.veils
        return Character(
            hero.id, hero.name, True, retired=hero.retired, health="dead" if seen_dead else "healthy"
        )
    hero.veils, hero.hurt_at = {}, None
    hero.values = {name: value for name, value in hero.values.items() if _known(state, str(value))}
    hero.conditions = {name: each for name, each in hero.conditions.items() if not each.secret}
    hero.wounds = {key: each for key, each in hero.wounds.items() if not each.secret}
    hero.timers = {key: each for key, each in hero.timers.items() if not each.secret}
    hero.agenda = [_step(state, step) for step in hero.agenda if not step.secret]
    return hero


def public_events(events: Sequence[Event], state: State) -> list[Event]:
    """What the players saw of one record. `state` is the full state, at or after that record."""
    seen = []
    for event in events:
        shown = _public_event(event, state)
        if shown is not None:
            seen.append(replace(shown, cause=None, secret=False))
    return seen


def _public_event(event: Event, state: State) -> Event | None:
    hero = state.characters.get(event.who)
    if hero is None or hero.secret or isinstance(event, _GM_ONLY):
        return None
    if hero.npc and (event.secret or not isinstance(event, _SEEN_OF_NPCS)):
        return None
    if event.secret:
        return _unexplained(event, hero)
    match event:
        case about.RollMade() if hero.npc:
            # Its modifiers are the sheet. The faces would give their sum away.
            return about.RollMade(
                event.who, event.purpose, "", total=event.total, success=event.success, time=event.time
            )
        case about.RollMade():
            modifiers = (Modifier(UNEXPLAINED, m.value) if m.secret else m for m in event.modifiers)
            traits = tuple(trait for trait in event.traits if not _unheard_of(hero, trait))
            # What an attack must reach is written on its target's sheet.
            against = None if event.purpose == "attack" else event.against
            shown = replace(event, modifiers=tuple(modifiers), traits=traits, against=against)
            return replace(shown, key="", moved_to="", ruled=False)
        case about.OutcomeReached():
            if not all(_known(state, str(fact)) for fact in event.facts.values()):
                return None
            unheard = {key: UNEXPLAINED for key, fact in event.facts.items() if _unheard_of(hero, str(fact))}
            return replace(event, facts=event.facts | unheard)
        case about.ValueSet() | about.SkillSet() | about.AttributeSet() | about.StockSet():
            # The old value may have been written in secret.
            return replace(event, old=None) if _known(state, str(event.new)) else None
        case about.CharacterRenamed() | table.SettingChanged():
            return replace(event, old="")
        case about.StepPlanned() | about.StepBegun() | about.StepPaused() | about.StepEnded():
            return replace(event, step=_step(state, event.step))
        case about.WoundInflicted() | about.WoundHealed():
            return None if event.wound.secret else replace(event, wound=replace(event.wound, id=""))
        case about.WoundChanged():
            old, new = replace(event.old, id=""), replace(event.new, id="")
            return None if new.secret else replace(event, old=old, new=new)
        case table.FightStarted() | table.FightJoined():
            return replace(event, fighters=_fighters(state, event.fighters))
        case clock.TimerFired():
            return replace(event, id="")
    return event


def _unexplained(event: Event, hero: Character) -> Event | None:
    """Gauges, life and death stay true: the players see the change without its cause."""
    match event:
        case about.GaugeSet() if not _is_hidden(hero, event.name):
            return about.GaugeSet(event.who, event.name, event.old, event.new, UNEXPLAINED, time=event.time)
        case about.MaximumSet() if not _is_hidden(hero, event.name):
            return replace(event, rule="")
        case about.HealthChanged():
            return replace(event, rule="")
        case about.Died():
            return about.Died(event.who, time=event.time)
    return None
