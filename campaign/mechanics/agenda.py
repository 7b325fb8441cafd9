"""Agendas: the first step of each runs on the clock, pauses while it cannot go on, and makes way for the next."""

from msgspec.structs import replace

from campaign.calendar.durations import DAY
from campaign.engine import house
from campaign.engine.hooks import TimerKind
from campaign.engine.timers import arm, cancel, keep_armed
from campaign.engine.turn import Turn
from campaign.mechanics.nights import ACTIVE, REST, set_activity
from campaign.sheet import changes
from campaign.sheet.pools import MONEY
from events.character import StepBegun, StepEnded, StepPaused, StepPlanned
from events.values import Phase, Step, Timer
from projections.state import Character, State

STUDY, TEND, WORK, TRAVEL, PROJECT = "study", "tend", "work", "travel", "project"


def running(hero: Character) -> Step | None:
    return hero.agenda[0] if hero.agenda and hero.agenda[0].since is not None else None


def is_open_ended(step: Step) -> bool:
    return step.length is None and not step.until_healed


def anyone_busy(state: State) -> bool:
    return any((step := running(hero)) and not is_open_ended(step) for hero in state.cast())


def is_able(turn: Turn, hero: Character) -> bool:
    """Alive, on stage and conscious."""
    return hero.present and turn.system.unable(hero) is None


def carer_of(turn: Turn, patient: Character) -> Character | None:
    """Whoever is named as `carer` or is tending this patient, if they are able to."""
    for hero in turn.state.cast():
        step = running(hero)
        tending = step is not None and step.kind == TEND and step.partner == patient.id
        if (tending or hero.id == patient.values.get("carer")) and is_able(turn, hero):
            return hero
    return None


def plan(turn: Turn, hero: Character, step: Step, *, now: bool) -> None:
    if now and hero.agenda:
        first = hero.agenda[0]
        if is_open_ended(first) or first.kind == step.kind == REST:
            _close(turn, hero, first, "replaced")
        else:
            _pause(turn, hero, first, "busy")
    turn.record(StepPlanned(hero.id, step, first=now), rule=house.AGENDA)
    if now or len(hero.agenda) == 1:
        _take_up(turn, hero, step.kind != REST)


def clear(turn: Turn, hero: Character) -> None:
    for step in reversed(hero.agenda):
        _end(turn, hero, step, "cleared")
    if turn.typed_since(2) and not turn.hidden:
        for step in reversed(hero.known_to().agenda):  # they were ended in secret
            turn.record(StepEnded(hero.id, replace(step, since=None), "cleared"), rule=house.AGENDA)


def drop(turn: Turn, hero: Character, step: Step) -> None:
    _end(turn, hero, step, "cleared")


def carry_out(turn: Turn, hero: Character) -> None:
    while hero.agenda:
        step = hero.agenda[0]
        if why := _reason_to_end(turn, hero, step):
            _end(turn, hero, step, why)
            continue
        if obstacle := _obstacle(turn, hero, step):
            _pause(turn, hero, step, obstacle)
        elif step.since is None:
            _begin(turn, hero, replace(step, since=turn.now, paused=""))
        return


def _partner(turn: Turn, step: Step) -> Character | None:
    return turn.state.characters.get(step.partner)


def _reason_to_end(turn: Turn, hero: Character, step: Step) -> str:
    system, patient = turn.system, _partner(turn, step) or hero
    if step.kind == REST and hero.activity != REST:
        return "interrupted"
    if step.kind == TEND and not patient.alive:
        return "patient_dead"
    if step.until_healed and patient.alive:
        if system.is_healed(patient):
            return "healed"
        if system.can_heal(turn, patient):
            return ""
        carer = hero if step.kind == TEND else carer_of(turn, patient)
        if not (carer and system.can_tend(turn, carer, patient)):
            return "no_further"
    return ""


def _obstacle(turn: Turn, hero: Character, step: Step) -> str:
    partner = _partner(turn, step)
    if not hero.alive or hero.retired:
        return "dead" if not hero.alive else "away"
    if step.kind == REST:
        return ""
    if turn.system.unable(hero):
        return "unable"
    if hero.activity == REST:
        return "busy"
    if hero.away and step.kind in (STUDY, TEND):
        return "away"
    if partner and (not partner.present or turn.state.waits(partner)):
        return "partner_away" if partner.alive else "partner_dead"
    if partner and step.kind == STUDY and turn.system.unable(partner):
        return "partner_unable"
    return "no_money" if step.daily < 0 and hero.points(MONEY) < -step.daily else ""


def _take_up(turn: Turn, hero: Character, stop_resting: bool) -> None:
    """Set the activity that the first step calls for."""
    if hero.agenda and hero.agenda[0].kind == REST:
        set_activity(turn, hero, REST)
    elif stop_resting and hero.activity == REST:
        set_activity(turn, hero, ACTIVE)


def _begin(turn: Turn, hero: Character, step: Step) -> None:
    with turn.following(turn.record(StepBegun(hero.id, step), rule=house.AGENDA, secret=step.secret)):
        _arm(turn, hero, step)
        if step.kind == TEND and not step.done and (patient := _partner(turn, step)):
            turn.system.tend_day(turn, hero, patient)


def _arm(turn: Turn, hero: Character, step: Step) -> None:
    """Wake at each day's end only if something happens then."""
    done = step.progress(turn.now)
    waits = [] if step.length is None else [step.length - done]
    if step.daily or step.kind == TEND or (step.kind == STUDY and turn.system.studies_daily):
        waits.append(DAY - done % DAY)
    if waits:
        kind = AGENDA if step.secret else _IN_THE_OPEN
        arm(turn, hero, kind, turn.now + min(waits), label=step.kind, secret=step.secret)


def watch_step(turn: Turn, hero: Character) -> None:
    if (step := running(hero)) and AGENDA.name not in hero.timers:
        _arm(turn, hero, step)


def _stopped(turn: Turn, hero: Character, step: Step) -> Step:
    """The step with its clock stopped. A day whose end was due but has not been counted stays to be done."""
    timer = hero.timers.get(AGENDA.name) if step.since is not None else None
    pending = timer is not None and timer.due == turn.now and step.since != turn.now
    if timer:
        cancel(turn, hero, AGENDA.name)
    return replace(step, done=step.progress(turn.now) - pending, since=None)


def _pause(turn: Turn, hero: Character, step: Step, why: str) -> None:
    if step.paused != why:
        paused = replace(_stopped(turn, hero, step), paused=why)
        turn.record(StepPaused(hero.id, paused), rule=house.AGENDA, secret=step.secret)
        _leave_patient(turn, step)


def _close(turn: Turn, hero: Character, step: Step, why: str) -> StepEnded:
    ended = turn.record(
        StepEnded(hero.id, _stopped(turn, hero, step), why), rule=house.AGENDA, secret=step.secret
    )
    _leave_patient(turn, step)
    return ended


def _leave_patient(turn: Turn, step: Step) -> None:
    """Once the step has gone or given way, nothing else ties the patient to the carer who was there."""
    if step.kind == TEND and step.since is not None:
        turn.touch(step.partner, len(turn.events) - 1)


def _end(turn: Turn, hero: Character, step: Step, why: str) -> None:
    was_first = step is hero.agenda[0]
    with turn.following(_close(turn, hero, step, why)):
        if why == "done" and step.kind == STUDY:
            turn.system.end_course(turn, hero, _partner(turn, step), step)
        if why == "done" and step.makes:
            changes.gain(turn, hero, step.makes, 1)
    if was_first:
        _take_up(turn, hero, step.kind == REST)


def _tick(turn: Turn, hero: Character, timer: Timer) -> None:
    step = hero.agenda[0]
    done, partner = step.progress(turn.now), _partner(turn, step)
    if done % DAY == 0:
        if step.daily > 0:
            changes.gain(turn, hero, MONEY, step.daily, detail="wage")
        elif step.daily < 0:
            changes.spend(turn, hero, MONEY, -step.daily, use="fee", rule=house.COURSES if partner else None)
            if partner:
                changes.gain(turn, partner, MONEY, -step.daily, detail="fee")
        if step.kind == STUDY:
            turn.system.study_day(turn, hero, partner, step)
        elif step.kind == TEND and partner:
            turn.system.tend_day(turn, hero, partner)
    if not hero.agenda or hero.agenda[0].id != step.id:
        return  # the day's events have ended it
    if step.length is not None and done >= step.length:
        _end(turn, hero, hero.agenda[0], "done")
    elif running(hero):
        _arm(turn, hero, step)


def watch_upkeep(turn: Turn, hero: Character) -> None:
    pays = turn.setting(house.DAILY_UPKEEP) and not hero.npc and hero.present and hero.points(MONEY) > 0
    keep_armed(turn, hero, UPKEEP, turn.now + DAY - turn.now % DAY if pays else None)


def _pay_upkeep(turn: Turn, hero: Character, timer: Timer) -> None:
    cost, money = turn.setting(house.DAILY_UPKEEP), hero.points(MONEY)
    changes.spend(turn, hero, MONEY, min(cost, money), use="upkeep")
    if money < cost:
        turn.tell(hero, "short_of_upkeep")


AGENDA = TimerKind("agenda", Phase.ENDING, house.AGENDA, _tick)
_IN_THE_OPEN = replace(AGENDA, routine=True)
"""A step that the players know of stays so, even when something secret lets it begin or go on."""
UPKEEP = TimerKind("upkeep", Phase.ENDING, house.UPKEEP, _pay_upkeep, routine=True)
