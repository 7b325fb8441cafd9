"""What goes with those who leave a group, and the ties that must be settled before they do."""

from collections.abc import Collection

from campaign.engine import house
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.mechanics import agenda, conditions, supplies
from campaign.mechanics.inventory.stashes import supply_of
from events.base import TABLE
from events.groups import GroupSplit
from projections.state import Character, State


def part(
    turn: Turn,
    group: str,
    heroes: Collection[Character],
    named_supplies: Collection[str],
    reminders: Collection[str],
    bound_for: str = "",
) -> None:
    """Make a group of them. It waits, and the table goes on following those who stay."""
    state, table = turn.state, turn.state.table
    leaving = {hero.id for hero in heroes}
    stores = {each.id: supply_of(state, each) for each in state.stashes() if not state.waits(each)}
    named_supplies = [*named_supplies, *(name for who, name in stores.items() if name and who in leaving)]
    _must_not_be_fighting(state, leaving)
    for hero in state.cast():
        _must_keep_ties(state, hero, leaving)
    taken = [name for name in supplies.supply_names(state) if _goes(state, name, leaving, named_supplies)]
    stocks = tuple(key for key in table.stocks if key.partition(":")[2] in taken)
    watches = (supplies.SHARED + key for key in stocks)
    timers = tuple(key for key in (*watches, *reminders) if key in table.timers)
    single = (supplies.SUPPLY.name, conditions.REMINDER.name)
    copies = tuple(
        key for key, timer in table.timers.items() if not timer.shared and timer.kind not in single
    )
    theirs = [
        *(table.timers[key] for key in (*timers, *copies)),
        *(t for h in heroes for t in h.timers.values()),
    ]
    halted = state.halt is not None and any(t.due <= turn.now and t.frozen_at is None for t in theirs)
    members = tuple(hero.id for hero in state.cast() if hero.id in leaving)
    members += tuple(who for who, supply in stores.items() if who in leaving or supply in taken)
    event = GroupSplit(TABLE, group, state.following, members, stocks, timers, copies, halted, bound_for)
    turn.record(event, rule=house.GROUPS)


def _must_not_be_fighting(state: State, leaving: set[str]) -> None:
    for fighter in state.fight.fighters if state.fight else ():
        if fighter.id in leaving:
            raise Refused(
                _("{name} is in the fight.").format(name=state.characters[fighter.id].name),
                _("End it first, with `fight end`."),
            )


def _must_keep_ties(state: State, hero: Character, leaving: set[str]) -> None:
    def parted_from(who: str) -> Character | None:
        other = state.characters.get(who)
        if other is None or other.retired or not (hero.alive and other.alive) or state.waits(other):
            return None
        return other if (who in leaving) != (hero.id in leaving) else None

    if carer := parted_from(hero.text("carer")):
        raise Refused(
            _("{name} is in the care of {carer}.").format(name=hero.name, carer=carer.name),
            _("Keep them together, or end the care with `set {name} carer=none`.").format(name=hero.name),
        )
    for step in hero.agenda:
        if partner := parted_from(step.partner):
            tending = step.kind == agenda.TEND
            cause = _("{name} is to tend {other}.") if tending else _("{name} has a course with {other}.")
            hint = _("Keep them together, or clear the agenda with `plan {name} --clear`.")
            raise Refused(cause.format(name=hero.name, other=partner.name), hint.format(name=hero.name))


def _goes(state: State, supply: str, leaving: set[str], named: Collection[str]) -> bool:
    mouths = [
        (hero, need)
        for hero in state.cast()
        for need in supplies.NEEDS
        if hero.alive and supplies.source_of(hero, need) == supplies.SHARED + supply
    ]
    going = next(((hero, need) for hero, need in mouths if hero.id in leaving), None)
    staying = next(((hero, need) for hero, need in mouths if hero.id not in leaving), None)
    if staying and going:
        cause = _("{one} and {other} both draw on {supply}, which cannot be in two groups.")
        raise _divide(cause.format(one=going[0].name, other=staying[0].name, supply=supply), *going)
    if staying and supply in named:
        cause = _("{name} stays, and draws on {supply}.")
        raise _divide(cause.format(name=staying[0].name, supply=supply), *staying)
    return going is not None or supply in named


def _divide(cause: str, hero: Character, need: str) -> Refused:
    hint = _(
        "Give one side its own share first: `supply NAME {need}=DAYS`, then `set {name} {need}=NAME`."
        " Or let them find their own, with `set {name} {need}=provided`."
    )
    return Refused(cause, hint.format(name=hero.name, need=need))
