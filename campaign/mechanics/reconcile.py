"""After each command and each timer: record the derived values that changed, and the timers that should run."""

from collections.abc import Iterator

from campaign.mechanics import agenda, conditions, nights, privation, supplies
from campaign.mechanics.timers import cancel, follow_stage
from campaign.turn import Turn
from events.base import TABLE
from events.character import StockSet
from events.table import SettingChanged
from projections.state import Character

SHARED_TIMERS = (
    conditions.EFFECT,
    conditions.REMINDER,
    supplies.SUPPLY,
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
        if state.table.stocks:
            supplies.balance(turn, state.table)
        if who != TABLE:
            _reconcile(turn, hero)
        for other in _dependants(turn, hero):
            _reconcile(turn, other)
    turn.cause = outer


def _dependants(turn: Turn, hero: Character) -> Iterator[Character]:
    """Pupils and teachers, carers and patients; and everyone, when a setting or a shared supply changed."""
    if hero.id == TABLE:
        assert turn.cause is not None
        if isinstance(turn.events[turn.cause], SettingChanged | StockSet):
            yield from turn.state.cast()
        return
    own_partner = hero.agenda[0].partner if hero.agenda else ""
    for other in turn.state.characters.values():
        linked = other.id == own_partner or other.values.get("carer") == hero.id
        if (linked or (other.agenda and other.agenda[0].partner == hero.id)) and not other.retired:
            yield other


def _reconcile(turn: Turn, hero: Character) -> None:
    if hero.stocks or hero.timers:
        supplies.balance(turn, hero)
    if hero.alive and not hero.retired:
        follow_stage(turn, hero)
        for need in turn.system.needs:
            privation.watch(turn, hero, need)
        turn.system.reconcile(turn, hero)
    if hero.alive and not hero.retired:
        nights.watch_mornings(turn, hero)
        agenda.watch_upkeep(turn, hero)
        agenda.carry_out(turn, hero)
        if hero.away:
            follow_stage(turn, hero)
    else:
        agenda.carry_out(turn, hero)
        _stop_timers(turn, hero)


def _stop_timers(turn: Turn, hero: Character) -> None:
    """The dead have no timers, nor the conditions that were waiting on one."""
    for timer in list(hero.timers.values()):
        conditions.lose_condition(
            turn, hero, timer.label if timer.kind == conditions.EFFECT.name else timer.id
        )
        cancel(turn, hero, timer.id)
