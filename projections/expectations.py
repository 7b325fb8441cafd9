"""What the players expect of the clock. A step or an effect that a secret cut short runs its course for them.

These functions give events for a known sheet. Each is taken in before the next is asked for.
"""

from collections.abc import Collection, Iterator

from msgspec.structs import replace

from events import character as about
from events.base import Event
from events.clock import TimerCancelled, TimerFired, TimerSet
from events.values import Step
from projections.state import Character

_MOST_TOLD = 1000

StepEvent = about.StepPlanned | about.StepBegun | about.StepPaused | about.StepEnded


def step_as_known(event: StepEvent, hero: Character, sheet: Character) -> Iterator[Event]:
    """On the true agenda, `hero`'s, a secret step may hold up those that the players know."""
    now, steps = event.time, {step.id: step for step in sheet.agenda}
    held_up = hero.agenda != sheet.agenda and any(step.id not in steps for step in hero.agenda)
    if isinstance(event, about.StepPlanned):
        if event.first and sheet.agenda and (first := sheet.agenda[0]).since is not None:
            stopped = replace(first, done=first.progress(now), since=None)
            if (first.length is None and not first.until_healed) or first.kind == event.step.kind == "rest":
                yield about.StepEnded(sheet.id, stopped, "replaced", time=now, rule=event.rule)
            else:
                yield about.StepPaused(sheet.id, replace(stopped, paused="busy"), time=now, rule=event.rule)
        yield event
    elif (own := steps.get(event.step.id)) is None:
        return
    elif not isinstance(event, about.StepBegun) or own.since is None:
        done = own.progress(now)
        yield replace(event, step=replace(event.step, done=done)) if done > event.step.done else event
    if held_up and isinstance(event, about.StepPlanned | about.StepEnded):
        yield from _take_up(sheet, now, event.rule)


def _take_up(sheet: Character, now: int, rule: str = "") -> Iterator[Event]:
    if sheet.agenda and (step := sheet.agenda[0]).since is None and step.paused in ("", "busy"):
        if step.kind == "rest" and sheet.activity != "rest":
            yield about.ValueSet(sheet.id, "activity", None, "rest", time=now)
        yield about.StepBegun(sheet.id, replace(step, since=now, paused=""), time=now, rule=rule)


def _end_of(step: Step, hero: Character, now: int) -> int | None:
    if step.since is None or step in hero.agenda:
        return None
    if step.until_healed and hero.health == "healthy" and all(each.id != step.id for each in hero.agenda):
        return now
    return None if step.length is None else step.since + step.length - step.done


def lapses(hero: Character, sheet: Character, now: int, elsewhere: Collection[str] = ()) -> Iterator[Event]:
    """What they expected by `now`, and did not see. `elsewhere` names the timers that run on another clock."""
    who = sheet.id
    for timer in [each for each in sheet.timers.values() if each.due <= now and each.frozen_at is None]:
        if timer.id in elsewhere or (timer.id in hero.timers and hero.timers[timer.id].due == timer.due):
            continue
        if timer.kind not in ("effect", "reminder"):
            yield TimerCancelled(who, timer.id, timer.kind, time=timer.due)
            continue
        yield TimerFired(who, timer.id, timer.kind, timer.label, time=timer.due)
        if timer.label in sheet.conditions and timer.kind == "effect":
            yield about.ConditionLost(who, timer.label, time=timer.due)
        elif every := timer.number("every"):
            later = range(timer.due + every, now + 1, every)
            yield from (
                TimerFired(who, timer.id, timer.kind, timer.label, time=due) for due in later[:_MOST_TOLD]
            )
            yield TimerSet(who, replace(timer, due=timer.due + (len(later) + 1) * every), time=now)
    while sheet.agenda and (end := _end_of(step := sheet.agenda[0], hero, now)) is not None and end <= now:
        ended = replace(step, done=step.progress(end), since=None)
        yield TimerFired(who, "agenda", "agenda", step.kind, time=end)
        yield about.StepEnded(who, ended, "done" if ended.done == step.length else "healed", time=end)
        if step.kind == sheet.activity == "rest":
            yield about.ValueSet(who, "activity", "rest", None, time=end)
        yield from _take_up(sheet, end)
