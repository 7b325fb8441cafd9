"""Who is told of a secret event: those who were told of everything that makes it one."""

from collections.abc import Iterable

from events import character as about
from events import clock
from events.base import Event
from events.table import FightEnded, TurnPassed
from projections.state import Character, State

Seats = tuple[str, ...]


def told_of(event: Event, state: State, reasons: Iterable[Seats], of_itself: bool) -> Seats:
    """`reasons` has the seats of its secret entry and causes; `of_itself` is for a secret of the rule's own."""
    audiences = list(reasons)
    if of_itself:
        # A timer, a step, a wound or a condition is as secret as what touches it or, failing that, as it was.
        hero = state.characters.get(event.who)
        holders = None if hero is None else _holders(event, hero)
        if state.fight and isinstance(event, TurnPassed | FightEnded):
            holders = state.fight.told
        if holders is None or not audiences:
            audiences.append(holders or ())
    return tuple(seat for seat in audiences[0] if all(seat in each for each in audiences))


def _holders(event: Event, hero: Character) -> Seats | None:
    """The seats that know the thing that an event is about. None if it is about no such thing."""
    sheets = {seat: known.sheet for seat, known in hero.known.items() if seat}
    match event:
        case clock.TimerSet():
            return tuple(seat for seat, sheet in sheets.items() if event.timer.id in sheet.timers)
        case clock.TimerFired() | clock.TimerCancelled():
            return tuple(seat for seat, sheet in sheets.items() if event.id in sheet.timers)
        case about.ConditionLost():
            return tuple(seat for seat, sheet in sheets.items() if event.name in sheet.conditions)
        case about.WoundHealed():
            return tuple(seat for seat, sheet in sheets.items() if event.wound.id in sheet.wounds)
        case about.WoundChanged():
            return tuple(seat for seat, sheet in sheets.items() if event.old.id in sheet.wounds)
        case about.StepBegun() | about.StepPaused() | about.StepEnded():
            steps = {seat: {step.id for step in sheet.agenda} for seat, sheet in sheets.items()}
            return tuple(seat for seat, ids in steps.items() if event.step.id in ids)
    return None
