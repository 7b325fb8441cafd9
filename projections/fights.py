"""A fight as the players see it: those whom they do not see have no place in the order, and no turn."""

from events.base import TABLE
from events.values import Fighter
from projections.state import Fight, State


def is_known(state: State, who: str, seat: str) -> bool:
    """False for the id of a character who was added in secret, or of a model; true of any other text."""
    hero = state.characters.get(who)
    return hero is None or not (hero.is_model or hero.known_to(seat).secret)


def public_fight(state: State, seat: str) -> Fight | None:
    """During a hidden fighter's turn, the next one whom they see is already lit."""
    fight = state.fight
    if fight is None or (fight.secret and seat not in fight.told):
        unfinished = state.unfinished.get(state.following)
        if unfinished is None or seat in unfinished.told:
            return None
        fight = unfinished.fight
    seen = [each for each in fight.fighters if fight.shows(each.id, seat) and is_known(state, each.id, seat)]
    number, current = fight.turns_seen.get(seat) or fight.turns_seen.get("") or (fight.round, fight.current)
    if current != TABLE and all(each.id != current for each in seen):
        ids = [each.id for each in fight.fighters]
        later = ids[ids.index(current) + 1 :] if current in ids else ids
        ready = [each for each in seen if _can_act(state, each.id)]
        if following := [each for each in ready if each.id in later and not (each.surprised and number == 1)]:
            current = following[0].id
        else:
            number, current = (number + 1, ready[0].id) if ready else (number, TABLE)
    return Fight(tuple(Fighter(each.id, (), each.surprised) for each in seen), number, current)


def _can_act(state: State, who: str) -> bool:
    hero = state.characters[who]
    return hero.present and hero.health != "dying"
