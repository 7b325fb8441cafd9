"""While the party is split, a seat sees its own group."""

from msgspec.structs import replace

from campaign.language.words import normalise
from events.base import TABLE
from projections.state import Character, State, Waiting


def groups_of(state: State, seat: str) -> list[str]:
    """Where its characters are, the followed group first. The dead count only once it has no others."""
    own = [
        h for h in state.characters.values() if not h.npc and normalise(h.text("player")) == normalise(seat)
    ]
    playing = [hero for hero in own if hero.alive and not hero.retired] or own
    groups = {hero.group for hero in playing}
    return [name for name in dict.fromkeys((state.following, *state.clocks())) if name in groups]


def narrowed(state: State, groups: list[str]) -> State:
    """Seen from the first of these groups. Of the rest, only the clocks and the names are left."""
    if not (groups and state.waiting):
        return state
    state = state.seen_from(groups[0])
    characters = {
        who: hero
        if who == TABLE or hero.group in groups
        else Character(who, hero.name, npc=True, retired=hero.retired, group=hero.group, role=hero.role)
        for who, hero in state.characters.items()
    }
    waiting = {name: each if name in groups else Waiting(each.time) for name, each in state.waiting.items()}
    return replace(state, characters=characters, waiting=waiting)
