"""The state as the players know it. It is built from parts that are named here: any other stays hidden."""

from collections.abc import Container

from msgspec.structs import replace

from events.base import TABLE
from events.homebrew import HOMEBREW, TRIGGER
from events.values import Step, Stock, Timer
from projections.fights import is_known, public_fight
from projections.fold import EVOLVE
from projections.folding import Folding
from projections.sessions import public_session
from projections.state import EVERYONE, Character, Halt, State, Waiting


def public_rule(rule: str) -> str:
    """The names of the table's rules are part of its file."""
    return HOMEBREW if rule.startswith(HOMEBREW) else rule


def public_step(state: State, step: Step, seat: str) -> Step:
    return replace(step, id="", partner=step.partner if is_known(state, step.partner, seat) else "")


def public_stock(state: State, owner: Character, name: str, stock: Stock, seat: str, now: int) -> Stock:
    """Its true level. Of a shared supply, only the mouths that they know of, and the rations."""
    need, _colon, supply = name.partition(":")
    if not supply:
        halves = stock.rate * owner.known_to(seat).takes_half(need)
        return stock if halves == stock.halves else Stock(stock.left(now), now, stock.rate, halves)

    def draws(sheet: Character) -> bool:
        return sheet.present and not sheet.secret and sheet.values.get(need) == f"supply:{supply}"

    rate, halves = stock.rate, stock.halves
    for hero in (hero for hero in state.characters.values() if hero.known and not state.waits(hero)):
        for sheet, sign in ((replace(hero, secret=False), -1), (_standing(hero, seat), 1)):
            rate += sign * draws(sheet)
            halves += sign * (draws(sheet) and sheet.takes_half(need))
    if (rate, halves) == (stock.rate, stock.halves):
        return stock
    return Stock(stock.left(now), now, max(0, rate), max(0, min(rate, halves)))


def _standing(hero: Character, seat: str) -> Character:
    return replace(hero.known_to(seat), health=hero.health)


def public_state(state: State, seat: str = EVERYONE, felt: Container[str] = ()) -> State:
    """Characters that they may not know of are not in it. The gauges in `felt` stay true."""
    state = state.copy()
    Folding(state, EVOLVE).catch_up(
        state.time - 1 if state.halt else state.time
    )  # a halt holds back its instant
    setup = state.table.knowledge_of(seat) or state
    known = (hero for hero in state.characters.values() if is_known(state, hero.id, seat))
    session = public_session(state, seat)
    seen = State(
        time=state.time,
        characters={hero.id: public_sheet(state.around(hero), hero, seat, felt) for hero in known},
        settings=setup.settings,
        calendar=setup.calendar,
        session=session.number,
        in_session=session.open,
        session_title=session.title,
        fight=public_fight(state, seat),
        halt=_public_halt(state.halt),
        following=state.following,
        group_names=state.group_names,
    )
    for name in state.waiting:
        theirs = state.seen_from(name)
        table = public_sheet(theirs, theirs.table, seat, felt)
        timers = {key: each for key, each in table.timers.items() if key in state.waiting[name].timers}
        fight, halt = public_fight(theirs, seat), _public_halt(theirs.halt)
        seen.waiting[name] = Waiting(theirs.time, table.stocks, timers, fight, halt)
    return seen


def _public_halt(halt: Halt | None) -> Halt | None:
    return replace(halt, by=public_rule(halt.by)) if halt and not halt.secret else None


def _public_timers(state: State, hero: Character, sheet: Character) -> dict[str, Timer]:
    timers = sheet.timers
    if hero.id == TABLE and state.group_names:  # each group takes some of them away, or has its own copy
        parked = {key for group in state.waiting.values() for key in group.timers}
        timers = {key: each for key, each in timers.items() if key not in parked}
        timers |= {key: each for key, each in hero.timers.items() if not each.secret}
    return {key: each for key, each in timers.items() if each.kind != TRIGGER and hero.alive}


def public_sheet(state: State, hero: Character, seat: str, felt: Container[str]) -> Character:
    """It shares its parts with `hero`."""
    sheet = hero.known_to(seat)
    if sheet.npc:
        health = sheet.health if sheet.health == "dead" == hero.health else "healthy"
        return Character(
            hero.id, sheet.name, True, retired=sheet.retired, health=health, group=hero.group, role=hero.role
        )
    true_gauges = {name: each for name, each in hero.gauges.items() if name in felt and hero.id != TABLE}
    stocks = {name: each for name, each in hero.stocks.items() if name in sheet.stocks}
    # To be left with nothing is felt. To be fed from elsewhere in secret is not.
    stocks |= {
        name: each
        for name, each in sheet.stocks.items()
        if name not in stocks and hero.id != TABLE and hero.values.get(name) != "none"
    }
    return Character(
        hero.id,
        sheet.name,
        retired=sheet.retired,
        health=hero.health,
        gauges=sheet.gauges | true_gauges,
        skills=sheet.skills,
        attributes=sheet.attributes,
        values={name: value for name, value in sheet.values.items() if is_known(state, str(value), seat)},
        memos=sheet.memos,
        marks=sheet.marks,
        conditions=sheet.conditions,
        wounds={key: each for key, each in hero.wounds.items() if not each.secret or key in sheet.wounds},
        timers=_public_timers(state, hero, sheet),
        stocks={
            name: public_stock(state, hero, name, each, seat, state.time) for name, each in stocks.items()
        },
        agenda=[public_step(state, step, seat) for step in sheet.agenda],
        homebrew=sheet.homebrew,
        added_at=hero.added_at,
        group=hero.group,
        role=hero.role,
        died_at=hero.died_at,
        died_of=hero.died_of if sheet.died_at == hero.died_at else "",
    )
