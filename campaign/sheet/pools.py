"""POOL: points, `xp`, `money`, `item:Name` or a counter of the table's own."""

from functools import cache

from campaign.engine.system import System
from campaign.language.abbreviations import in_full
from campaign.language.i18n import _
from campaign.language.names import clean_name
from campaign.language.words import find, normalise, spellings, unknown
from projections.state import State

MONEY, ITEM = "money", "item:"
_SHARED = {MONEY: "money argent", "xp": "xp"}


@cache
def _of_the_game(system: System) -> dict[str, str]:
    return spellings({**_SHARED, **system.pools})


def known_items(state: State) -> list[str]:
    gauges = (name for hero in state.characters.values() for name in hero.gauges)
    return list(dict.fromkeys(name.removeprefix(ITEM) for name in gauges if name.startswith(ITEM)))


def item_gauge(state: State, name: str) -> str:
    return ITEM + (find(name, known_items(state)) or clean_name(name))


def item_word(system: System, state: State, word: str) -> str | None:
    """What a POOL says of an item. None if it is, or begins, any other pool."""
    family, colon, name = word.partition(":")
    if colon:
        return name if normalise(family) in ("item", "objet", "weapon", "arme") else None
    pools = [*_of_the_game(system), *system.shared.counters(system, state)]
    return None if any(normalise(pool).startswith(normalise(word)) for pool in pools) else word


def pool_in_full(system: System, state: State, who: str, word: str, *, held: bool) -> str:
    """An item may be named by its beginning; the items of `who`, who is bound, come first.

    Unless it must be `held` already, `item:Name` is left alone, since it may bring in a new one.
    """
    family, colon, name = word.rpartition(":")
    if colon and not (held and normalise(family) in ("item", "objet")):
        return word
    pools = [] if colon else [*_of_the_game(system), *system.shared.counters(system, state)]
    if any(normalise(pool).startswith(normalise(name)) for pool in pools):
        return word
    gauges = state.characters[who].gauges if held and who in state.characters else {}
    own = [each.removeprefix(ITEM) for each, gauge in gauges.items() if each.startswith(ITEM) and gauge.value]
    for items in (own, known_items(state)):
        if (found := in_full(name, items, known_items(state))) != name:
            return ITEM + found
    return word


def read_pool(system: System, state: State, word: str) -> str:
    """The name of the gauge that holds a pool."""
    if _of_the_game(system).get(word) == word:
        return word
    family, colon, name = word.partition(":")
    if colon and normalise(family) in ("item", "objet"):
        return item_gauge(state, name)
    pools = {item: ITEM + item for item in known_items(state)} | _of_the_game(system)
    pools |= {
        word: each for each in system.shared.counters(system, state) for word in system.spellings_of(each)
    }
    if found := find(word, reversed(pools)):
        return pools[found]
    hint = _("A new item is introduced as item:{word}.").format(word=word)
    raise unknown(word, pools, _("There is no pool called “{word}”."), hint)
