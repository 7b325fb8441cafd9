"""A stash is a sheet that is nobody: a cart, a chest. Its water and food are the shared supply of its name."""

from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.language.words import find
from campaign.mechanics import supplies
from campaign.mechanics.inventory.wearing import GEAR
from campaign.mechanics.rations import stocked
from campaign.sheet import rolled
from campaign.sheet.keys import field_of
from campaign.sheet.pools import ITEM, MONEY
from projections.state import Character, State

_OWN_KEYS = (MONEY, "item", GEAR, "name", "known", "npc", "text")


def supply_of(state: State, stash: Character) -> str | None:
    return find(stash.name, supplies.supply_names(state))


def stock_key(state: State, stash: Character, need: str) -> str:
    supplies.must_not_be_elsewhere(state, stash.name)
    return f"{need}:{supply_of(state, stash) or stash.name}"


def _holds_only() -> Refused:
    return Refused(_("A stash holds only things, money, water and food."), _("Name a character."))


def must_hold(hero: Character, pool: str) -> None:
    if hero.is_stash and pool != MONEY and not pool.startswith(ITEM):
        raise _holds_only()


def assign(turn: Turn, stash: Character, key: str, text: str, *, adding: bool, sign: int) -> None:
    system, table = turn.system, turn.state.table
    field = field_of(system, key)
    if field and field.key in supplies.NEEDS:
        name = stock_key(turn.state, stash, field.key)
        left = table.stocks[name].left(turn.now) if name in table.stocks else 0
        hidden = stash.secret or stash.npc or (bool(sign) and table.is_secret_stock(name))
        supplies.set_stock(turn, table, name, stocked(turn, key, text.strip(), sign, left), secret=hidden)
        return
    if field is None or field.key not in (*_OWN_KEYS, *system.things, *system.properties):
        raise _holds_only()
    if field.key == "name" and supply_of(turn.state, stash):
        raise Refused(
            _("{name} holds supplies, which are kept under that name.").format(name=stash.name),
            _("Add another stash, and move everything there with `give`."),
        )
    rolled.assign(turn, stash, key, text, adding=adding, sign=sign)
