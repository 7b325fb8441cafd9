"""The state as the players know it. `visibility` does the same for events."""

from typing import Any

from msgspec.structs import replace

from events.base import TABLE
from events.homebrew import HOMEBREW, TRIGGER
from events.values import Fighter, Step
from projections.state import Character, State

UNEXPLAINED = "unexplained"
"""Stands for the source of a change, or of a modifier, that the players may not know."""


def is_known(state: State, who: str) -> bool:
    hero = state.characters.get(who)
    return hero is None or not hero.secret


def public_fighters(state: State, fighters: tuple[Fighter, ...]) -> tuple[Fighter, ...]:
    return tuple(Fighter(each.id, (), each.surprised) for each in fighters if is_known(state, each.id))


def public_step(state: State, step: Step) -> Step:
    return replace(step, id="", partner=step.partner if is_known(state, step.partner) else "")


def public_rule(rule: str) -> str:
    """The names of the table's rules are part of its file."""
    return HOMEBREW if rule.startswith(HOMEBREW) else rule


def public_state(state: State) -> State:
    """The state as the players know it. Characters that they may not know of are not in it."""
    seen = state.copy()
    seen.disputes, seen.settled = {}, []
    if seen.halt and seen.halt.secret:
        seen.halt = None
    if seen.halt:
        seen.halt = replace(seen.halt, by=public_rule(seen.halt.by))
    if seen.fight and seen.fight.secret:
        seen.fight = None
    if seen.fight:
        seen.fight.fighters = public_fighters(state, seen.fight.fighters)
        seen.fight.current = seen.fight.current if is_known(state, seen.fight.current) else TABLE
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
    hero.values = {name: value for name, value in hero.values.items() if is_known(state, str(value))}
    hero.conditions = {name: each for name, each in hero.conditions.items() if not each.secret}
    hero.wounds = {key: each for key, each in hero.wounds.items() if not each.secret}
    hero.timers = {key: each for key, each in hero.timers.items() if not each.secret and each.kind != TRIGGER}
    hero.agenda = [public_step(state, step) for step in hero.agenda if not step.secret]
    return hero
