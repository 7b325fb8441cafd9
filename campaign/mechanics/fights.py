"""Turn order and rounds."""

from collections.abc import Iterable

from campaign.engine import house
from campaign.engine.scheduler import pass_time, reach_place
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.mechanics.agenda import is_able
from campaign.mechanics.reconcile import reconcile
from events.base import TABLE
from events.table import TurnPassed
from events.values import Fighter
from projections.state import Character, Fight, State


def the_fight(turn: Turn) -> Fight:
    if turn.state.fight is None:
        raise Refused(_("There is no fight."), _("Begin one with `fight start WHO…`."))
    return turn.state.fight


def in_order(fighters: Iterable[Fighter]) -> tuple[Fighter, ...]:
    """Highest rank first. Those who are still level stay as they were named."""
    return tuple(sorted(fighters, key=lambda fighter: fighter.rank, reverse=True))


def has_turn_order(fight: Fight) -> bool:
    return any(fighter.rank for fighter in fight.fighters)


def fighters_of(state: State) -> list[Character]:
    return [state.characters[fighter.id] for fighter in state.fight.fighters] if state.fight else []


def is_fighting(state: State, hero: Character) -> bool:
    return state.fight is not None and any(fighter.id == hero.id for fighter in state.fight.fighters)


def is_surprised(state: State, hero: Character) -> bool:
    """Surprise lasts for the first round."""
    fight = state.fight
    return bool(fight and fight.round == 1 and any(f.surprised and f.id == hero.id for f in fight.fighters))


def from_this_turn(state: State, heroes: list[Character]) -> list[Character]:
    """As their turns will come. Those who have no place in the order are last."""
    ids = [fighter.id for fighter in state.fight.fighters] if state.fight else []
    now = ids.index(state.fight.current) if state.fight and state.fight.current in ids else 0
    places = {who: place for place, who in enumerate(ids[now:] + ids[:now])}
    return sorted(heroes, key=lambda hero: places.get(hero.id, len(ids)))


def _first_ready(turn: Turn, fighters: Iterable[Fighter], first_round: bool) -> str | None:
    """A span of rounds ends as its place comes up, whether or not that fighter can act."""
    for fighter in fighters:
        reach_place(turn, fighter.id)
        if not (first_round and fighter.surprised) and is_able(turn, turn.state.characters[fighter.id]):
            return fighter.id
    return None


def next_turn(turn: Turn, leaving: str = "") -> None:
    """Give the turn to the next who can act. After the last, or where there is no order, a round passes."""
    reconcile(turn)
    fight = the_fight(turn)
    ordered, number = has_turn_order(fight), fight.round
    ids = [fighter.id for fighter in fight.fighters]
    later = fight.fighters[ids.index(fight.current) + 1 :] if fight.current in ids else fight.fighters
    who = _first_ready(turn, later, number == 1) if ordered else None
    new_round = who is None
    if new_round:
        pass_time(turn, turn.setting(turn.system.round), between_rounds=True)
        number += 1
        who = _first_ready(turn, (f for f in fight.fighters if f.id != leaving), False) if ordered else None
    passed = turn.record(TurnPassed(who or TABLE, number), rule=house.ROUNDS, secret=fight.secret)
    if new_round:
        with turn.following(passed):
            turn.system.new_round(turn)
