"""Arming and cancelling timers."""

from msgspec.structs import replace

from campaign.engine.hooks import TimerKind
from campaign.engine.turn import Turn
from events.base import TABLE, Facts
from events.clock import TimerCancelled, TimerSet
from events.values import Phase, Timer
from projections.state import Character


def arm(
    turn: Turn,
    hero: Character,
    kind: TimerKind,
    due: int,
    *,
    id: str = "",
    since: int | None = None,
    label: str = "",
    facts: Facts | None = None,
    secret: bool = False,
) -> None:
    """Set a timer, in place of the one that has its id. By default a character has one of each kind."""
    since = turn.now if since is None else since
    secret = (secret or turn.hidden) and not kind.routine
    due = max(due, turn.now)
    timer = Timer(
        id or kind.name, kind.name, due, kind.phase, since, 0, label, facts=facts or {}, secret=secret
    )
    if hero.id == TABLE and not kind.per_group:
        timer = replace(timer, shared=True)
    turn.record(TimerSet(hero.id, timer), rule=kind.rule, secret=secret)


def repeat(turn: Turn, hero: Character, timer: Timer, after: int, facts: Facts | None = None) -> None:
    """Arm again the timer that has just fired, counting that firing."""
    if hero.health != "dead":
        again = replace(timer, due=turn.state.time + after, count=timer.count + 1, facts=facts or timer.facts)
        turn.record(TimerSet(hero.id, again))


def cancel(turn: Turn, hero: Character, id: str) -> None:
    if id in hero.timers:
        timer = hero.timers[id]
        turn.record(TimerCancelled(hero.id, id, timer.kind), secret=timer.secret)


def keep_armed(turn: Turn, hero: Character, kind: TimerKind, due: int | None, *, id: str = "") -> None:
    """For `reconcile`: arm the timer if it is not running, or cancel it when `due` is None."""
    if (id or kind.name) in hero.timers:
        if due is None:
            cancel(turn, hero, id or kind.name)
    elif due is not None:
        arm(turn, hero, kind, due, id=id)


def follow_stage(turn: Turn, hero: Character) -> None:
    """No harm comes to someone who is away: those timers stand still, and go on when they are back."""
    away = hero.away
    for timer in [each for each in hero.timers.values() if away or each.frozen_at is not None]:
        if away and timer.phase == Phase.HARM and timer.frozen_at is None:
            moved = replace(timer, frozen_at=turn.now)
        elif not away and timer.frozen_at is not None:
            gone = turn.now - timer.frozen_at
            moved = replace(timer, due=timer.due + gone, since=timer.since + gone, frozen_at=None)
        else:
            continue
        turn.record(TimerSet(hero.id, moved), secret=timer.secret)
