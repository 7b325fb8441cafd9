"""A value that is typed as dice, `pv=2d8+8`: each sheet rolls its own, and a model keeps the dice for its copies."""

import re

from campaign.dice.tree import bounds
from campaign.engine.turn import Turn
from campaign.errors import Unreadable
from campaign.language.coins import coins_of
from campaign.sheet import changes, keys
from campaign.sheet.pools import MONEY
from projections.state import Character

DICE = "dice"
"""The family of a model's values that hold them."""
_AS_PRINTED = re.compile(r"\s*[0-9]+\s*\((.+)\)\s*")


def assign(turn: Turn, hero: Character, key: str, text: str, *, adding: bool, sign: int = 0) -> None:
    """Dice are rolled only for a key that cannot keep them, as a weapon or a hit die does."""
    if turn.homebrewed and turn.system.shared.is_secret_key(turn, hero, key):
        with turn.keeping_secret(True):
            _assign(turn, hero, key, text, adding, sign)
    else:
        _assign(turn, hero, key, text, adding, sign)


def _assign(turn: Turn, hero: Character, key: str, text: str, adding: bool, sign: int) -> None:
    field = keys.field_of(turn.system, key)
    name = field.key if field and ":" not in key else key
    if name == MONEY and turn.typed_since(2):
        text = coins_of(turn.state).plain(text.strip())
    if hero.is_model:
        changes.set_value(turn, hero, f"{DICE}:{name}", None)
    try:
        keys.assign(turn, hero, key, text, adding=adding, sign=sign)
        return
    except Unreadable:
        text = printed[1] if (printed := _AS_PRINTED.fullmatch(text)) else text
        expression = None if sign else turn.system.shared.formula(turn, hero, text)
        if expression is None:
            raise
    if hero.is_model and expression.constant is None:
        changes.set_value(turn, hero, f"{DICE}:{name}", text)
        total, adding = sum(bounds(expression.tree)) // 2, True
    else:
        with turn.keeping_secret(hero.npc):  # the players see a foe's rolls, and not their sheet
            total = turn.roll(hero, "amount", expression)[0]
    is_life = adding and name == turn.system.life
    keys.assign(turn, hero, key, str(max(1, total) if is_life else total), adding=adding)
