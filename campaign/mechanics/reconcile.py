"""After each command and each timer: record the derived values that changed, and the timers that should run."""

from campaign.engine import house
from campaign.engine.ties import Ties
from campaign.engine.timers import cancel, follow_stage
from campaign.engine.turn import Turn
from campaign.mechanics import agenda, conditions, half_rations, nights, privation, supplies
from campaign.sheet import own_settings
from events.base import TABLE
from events.character import StockSet
from events.table import SettingChanged
from projections.state import HALF_RATIONS, Character

SHARED_TIMERS = (
    conditions.EFFECT,
    conditions.REMINDER,
    supplies.SUPPLY,
    half_rations.WEAKENING,
    nights.MORNING,
    agenda.AGENDA,
    agenda.UPKEEP,
)


def reconcile(turn: Turn) -> None:
    """Rules may call this too, when they need derived values in the middle of a command."""
    state, outer = turn.state, turn.cause
    while turn.changed:
        who = next(iter(turn.changed))
        turn.cause = turn.changed.pop(who)
        hero = state.characters[who]
        if state.waiting and state.waits(hero):
            continue
        if TABLE not in turn.provisioned:
            turn.provisioned.add(TABLE)
            if state.table.stocks:
                supplies.balance(turn, state.table)
        if hero.is_person:
            _reconcile(turn, hero)
        elif hero.is_model:
            _reconcile_model(turn, hero)
        elif state.group_names:
            own_settings.catch_up(turn)
        for other in _dependants(turn, hero):
            _reconcile(turn, other)
    turn.cause = outer


def _dependants(turn: Turn, hero: Character) -> list[Character]:
    """A teacher's pupils, carers and their patients; and everyone, when a setting or a shared supply changed."""
    if hero.id == TABLE:
        assert turn.cause is not None
        return (
            list(turn.state.cast()) if isinstance(turn.events[turn.cause], SettingChanged | StockSet) else []
        )
    ties = turn.ties = turn.ties or Ties(turn.state)
    if not (near := ties.around(hero)):
        return near
    who, step = hero.id, hero.agenda[0] if hero.agenda else None
    patient = step.partner if step and step.kind == agenda.TEND else ""
    return [
        other
        for other in near
        if (
            other.id == patient
            or (other.agenda and other.agenda[0].partner == who)
            or other.values.get("carer") == who
        )
        and not (other.retired or other.id in turn.changed or turn.state.waits(other))
    ]


def _reconcile(turn: Turn, hero: Character) -> None:
    """It runs after nearly every timer, so each part is skipped where it plainly has nothing to do."""
    values, timers = hero.values, hero.timers
    stale = hero.id not in turn.provisioned
    if stale:
        turn.provisioned.add(hero.id)
        if hero.stocks or not supplies.OWN_TIMERS.isdisjoint(timers):
            supplies.balance(turn, hero)
    if hero.health != "dead" and not hero.retired:
        if timers and (stale or "away" in values):
            follow_stage(turn, hero)
        for need in turn.system.needs if stale else ():
            if need.name in values or need.timer.name in timers:
                privation.watch(turn, hero, need)
        if HALF_RATIONS in values:
            half_rations.watch(turn, hero)
        turn.system.reconcile(turn, hero)
    if hero.health != "dead" and not hero.retired:
        nights.watch_mornings(turn, hero)
        if house.DAILY_UPKEEP.key in turn.state.settings:
            agenda.watch_upkeep(turn, hero)
        if hero.agenda:
            agenda.carry_out(turn, hero)
        if "away" in values:
            follow_stage(turn, hero)
    else:
        agenda.carry_out(turn, hero)
        _stop_timers(turn, hero)


def _reconcile_model(turn: Turn, model: Character) -> None:
    """Its values are derived as anyone's, but no time passes for it."""
    if model.alive:
        turn.system.reconcile(turn, model)
    for timer in list(model.timers):
        cancel(turn, model, timer)


def _stop_timers(turn: Turn, hero: Character) -> None:
    """The dead have no timers, nor the conditions that were waiting on one."""
    for timer in list(hero.timers.values()):
        conditions.lose_condition(
            turn, hero, timer.label if timer.kind == conditions.EFFECT.name else timer.id
        )
        cancel(turn, hero, timer.id)
