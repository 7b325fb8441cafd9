"""Conditions, timed effects and reminders.

A hazard is a condition with a timer whose id is the condition's name, so that ending one ends both.
"""

from campaign.calendar.calendar import from_stored
from campaign.calendar.lengths import Length, OpenLength
from campaign.calendar.recurrence import Recurrence, next_time
from campaign.engine import house
from campaign.engine.hooks import TimerKind
from campaign.engine.lengths import round_facts, seconds_of
from campaign.engine.rules import Rule
from campaign.engine.timers import arm, cancel, repeat
from campaign.engine.turn import Turn
from events.base import Event, Facts
from events.character import ConditionGained, ConditionLost
from events.values import Modifier, Phase, Timer
from projections.state import Character


def gain_condition(
    turn: Turn,
    hero: Character,
    name: str,
    *,
    level: int = 0,
    lasting: Length | None = None,
    because: Event | None = None,
    rule: Rule | None = None,
) -> None:
    seconds = None if lasting is None else seconds_of(turn, hero, lasting)
    held = hero.conditions.get(name)
    if held is None or held.level != level or (held.secret and lasting is not None):
        turn.record(ConditionGained(hero.id, name, level), because=because, rule=rule)
    if lasting is not None and seconds is not None:
        secret, facts = hero.conditions[name].secret, round_facts(turn, lasting)
        arm(
            turn, hero, EFFECT, turn.now + seconds, id=effect_id(name), label=name, facts=facts, secret=secret
        )


def impose(
    turn: Turn, hero: Character, name: str, lasting: Length | None, because: Event | None = None
) -> None:
    """What a hazard leaves. In the first edition, one with no end kept that of an earlier exposure."""
    gain_condition(turn, hero, name, lasting=lasting, because=because)
    if lasting is None and turn.typed_since(2):
        cancel(turn, hero, effect_id(name))


def lose_condition(
    turn: Turn, hero: Character, name: str, *, because: Event | None = None, rule: Rule | None = None
) -> None:
    if held := hero.conditions.get(name):
        turn.record(ConditionLost(hero.id, name), because=because, rule=rule, secret=held.secret)
        cancel(turn, hero, name)
        cancel(turn, hero, effect_id(name))


def keep_condition(turn: Turn, hero: Character, name: str, holds: bool, rule: Rule) -> None:
    """For `reconcile`: a condition that follows from other values."""
    if holds:
        gain_condition(turn, hero, name, rule=rule)
    else:
        lose_condition(turn, hero, name, rule=rule)


def end_condition(turn: Turn, hero: Character, name: str) -> None:
    """Lose a condition, and let the system draw the consequences."""
    if name in hero.conditions:
        before = len(turn.events)
        lose_condition(turn, hero, name, rule=house.EFFECTS)
        with turn.following(turn.events[before]):
            turn.system.ended(turn, hero, name)


def modifier_of(hero: Character, name: str, value: int) -> list[Modifier]:
    """What a condition adds to a roll, if it is there. A secret condition gives a secret modifier."""
    return [Modifier(name, value, hero.conditions[name].secret)] if name in hero.conditions else []


def effect_id(name: str) -> str:
    return f"effect:{name}"


def lasts_beyond(hero: Character, name: str, time: int) -> bool:
    ending = hero.timers.get(effect_id(name))
    return ending is None or ending.due > time


def _effect_ends(turn: Turn, hero: Character, timer: Timer) -> None:
    end_condition(turn, hero, timer.label)


def repeating(every: Length) -> Facts:
    """The facts of a timer that comes again. A rolled interval is rolled anew each time."""
    return {"amount": every.amount, "unit": every.unit} if isinstance(every, OpenLength) else {"every": every}


def interval_of(timer: Timer) -> Length:
    """0 if it does not come again."""
    if "amount" in timer.facts:
        return OpenLength(timer.text("amount"), timer.number("unit"))
    return timer.number("every")


def recurring(every: Recurrence, first: int) -> Facts:
    """The facts of a reminder that follows the calendar. `first` gives its day and its hour."""
    return {"first": first, "months": every.months, "years": every.years}


def recurrence_of(timer: Timer) -> Recurrence | None:
    return Recurrence(timer.number("months"), timer.number("years")) if "first" in timer.facts else None


def _remind(turn: Turn, table: Character, timer: Timer) -> None:
    if recurs := recurrence_of(timer):
        due = next_time(from_stored(turn.state.calendar), recurs, timer.number("first"), turn.now)
        repeat(turn, table, timer, due - turn.now)
    elif every := interval_of(timer):
        repeat(turn, table, timer, seconds_of(turn, table, every))


EFFECT = TimerKind("effect", Phase.ENDING, house.EFFECTS, _effect_ends)
REMINDER = TimerKind("reminder", Phase.ENDING, house.CLOCK, _remind, per_group=True)
