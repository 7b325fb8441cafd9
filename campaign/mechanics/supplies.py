"""Water and food: provided, carried, or drawn from a shared supply that the table holds."""

from campaign.engine import house
from campaign.engine.hooks import NeedName, TimerKind
from campaign.engine.timers import arm, cancel
from campaign.engine.turn import Turn
from campaign.language import names
from campaign.language.words import find
from events.character import StockSet
from events.values import Phase, Stock, Timer
from projections.state import HALF_RATIONS, Character, State

NEEDS: tuple[NeedName, ...] = ("water", "food")
PROVIDED, NONE, CARRIED = "provided", "none", "carried"
SHARED = "supply:"
"""A character's `water` is `supply:NAME`; the table's stock is `water:NAME`."""
OWN_TIMERS = frozenset(SHARED + need for need in NEEDS)
_EMPTY = Stock(0, 0, 0)


def source_of(hero: Character, need: str) -> str:
    return hero.text(need, PROVIDED)


def supply_names(state: State) -> list[str]:
    return list(dict.fromkeys(key.partition(":")[2] for key in state.table.stocks))


def must_not_be_elsewhere(state: State, name: str) -> None:
    for group in state.waiting:
        if supply := find(name, supply_names(state.seen_from(group))):
            raise names.elsewhere(supply, group, state)


def stock_of(state: State, hero: Character, need: str) -> Stock | None:
    """What the character draws on, or None if they need not count."""
    source = source_of(hero, need)
    if source.startswith(SHARED):
        return state.table.stocks.get(f"{need}:{source.removeprefix(SHARED)}", _EMPTY)
    return hero.stocks.get(need, _EMPTY) if source in (NONE, CARRIED) else None


def set_stock(turn: Turn, owner: Character, name: str, seconds: int | None, *, secret: bool = False) -> None:
    old = owner.stocks.get(name)
    new = None if seconds is None else Stock(seconds, turn.now, *_drawn_by(turn.state, owner, name))
    if new != old:
        turn.record(StockSet(owner.id, name, old, new), rule=house.SUPPLIES, secret=secret)


def _drawn_by(state: State, owner: Character, name: str) -> tuple[int, int]:
    """How many mouths, and how many of those are on half rations."""
    need, _, supply = name.partition(":")
    if not supply:
        return (1, int(HALF_RATIONS in owner.values and owner.takes_half(need))) if owner.present else (0, 0)
    mouths = [hero for hero in state.cast() if hero.present and source_of(hero, need) == SHARED + supply]
    return len(mouths), len(
        [hero for hero in mouths if HALF_RATIONS in hero.values and hero.takes_half(need)]
    )


def balance(turn: Turn, owner: Character) -> None:
    """Keep each stock's rate equal to the mouths that draw on it, and watch for its end."""
    for name, stock in list(owner.stocks.items()):
        if (stock.rate, stock.halves) != _drawn_by(turn.state, owner, name):
            set_stock(turn, owner, name, stock.left(turn.now), secret=owner.is_secret_stock(name))
    watch_ends(turn, owner)


def watch_ends(turn: Turn, owner: Character) -> None:
    for need in NEEDS:
        if need not in owner.stocks:
            cancel(turn, owner, SHARED + need)
    for name, stock in owner.stocks.items():
        timer, ends = owner.timers.get(SHARED + name), stock.ends
        if timer and timer.due == ends:
            continue
        if ends is not None and ends > turn.now:
            arm(
                turn,
                owner,
                SUPPLY,
                ends,
                id=SHARED + name,
                label=name,
                secret=owner.is_secret_stock(name),
            )
        else:
            cancel(turn, owner, SHARED + name)


def _runs_out(turn: Turn, owner: Character, timer: Timer) -> None:
    need, _, supply = timer.label.partition(":")
    if supply:
        turn.tell(owner, "supply_ran_out", need=need, supply=supply)
    else:
        turn.tell(owner, "ran_out", need=need)


SUPPLY = TimerKind("supply", Phase.ENDING, house.SUPPLIES, _runs_out, per_group=True)
