"""POOL: points, `xp`, `money` or `item:Name`."""

from campaign.engine.system import System
from campaign.language.i18n import _
from campaign.language.names import clean_name
from campaign.language.words import find, normalise, spellings, unknown
from projections.state import State

MONEY, ITEM = "money", "item:"
_SHARED = {MONEY: "money argent", "xp": "xp"}


def known_items(state: State) -> list[str]:
    gauges = (name for hero in state.characters.values() for name in hero.gauges)
    return list(dict.fromkeys(name.removeprefix(ITEM) for name in gauges if name.startswith(ITEM)))


def item_gauge(state: State, name: str) -> str:
    return ITEM + (find(name, known_items(state)) or clean_name(name))


def read_pool(system: System, state: State, word: str) -> str:
    """The name of the gauge that holds a pool."""
    family, colon, name = word.partition(":")
    if colon and normalise(family) in ("item", "objet"):
        return item_gauge(state, name)
    pools = {item: ITEM + item for item in known_items(state)} | spellings({**_SHARED, **system.pools})
    if found := find(word, reversed(pools)):
        return pools[found]
    hint = _("A new item is introduced as item:{word}.").format(word=word)
    raise unknown(word, pools, _("There is no pool called “{word}”."), hint)
