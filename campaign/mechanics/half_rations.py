"""Half rations. The supplies count the mouths; here are the key, and the house penalty."""

from campaign.calendar.durations import DAY
from campaign.engine import house
from campaign.engine.hooks import Field, Given, NeedName, TimerKind
from campaign.engine.timers import arm, cancel
from campaign.engine.turn import Turn
from campaign.language.words import choose, spellings
from campaign.mechanics.conditions import gain_condition, lose_condition
from campaign.mechanics.supplies import stock_of
from campaign.sheet import changes
from events.values import Phase, Timer
from projections.state import BOTH, HALF_RATIONS, Character

WEAKNESS: dict[NeedName, str] = {"water": "parched", "food": "underfed"}
"""The condition that comes of each. Its level is what it takes from every test."""
_CHOICES = spellings(
    {
        "food": "food nourriture vivres yes oui",
        "water": "water eau",
        BOTH: "both les-deux all tout food,water water,food eau,nourriture nourriture,eau",
        "": "none no non aucun aucune",
    }
)


def gets_half(turn: Turn, hero: Character, need: NeedName) -> bool:
    """On half rations, of which there were still some a moment ago."""
    if not hero.takes_half(need):
        return False
    stock = stock_of(turn.state, hero, need)
    return stock is None or stock.left(max(stock.since, turn.now - 1)) > 0


def _penalty(turn: Turn, hero: Character, need: NeedName) -> int:
    if not hero.takes_half(need) or any(each.name == need and each.own_half for each in turn.system.needs):
        return 0
    return turn.setting_for(hero, turn.system.personal_settings[house.HALF_PENALTY.key])


def _is_secret(turn: Turn, hero: Character) -> bool:
    key = house.HALF_PENALTY.key
    of_the_table = key not in hero.values and turn.state.is_secret_setting(key)
    return of_the_table or hero.is_secret_value(key) or hero.is_secret_value(HALF_RATIONS)


def watch(turn: Turn, hero: Character) -> None:
    """The penalty comes after a day. A supply that runs out does not lift it."""
    for need, weakness in WEAKNESS.items():
        penalty, held = _penalty(turn, hero, need), hero.conditions.get(weakness)
        if not penalty:
            relieve(turn, hero, need)
        elif held and held.level:
            with turn.keeping_secret(_is_secret(turn, hero)):
                gain_condition(turn, hero, weakness, level=penalty, rule=house.HALF_RATIONS)
        elif weakness not in hero.timers:
            arm(turn, hero, WEAKENING, turn.now + DAY, id=weakness, label=need, secret=_is_secret(turn, hero))


def relieve(turn: Turn, hero: Character, need: NeedName) -> None:
    """A full ration. A label of the GM's own that has the same name has no level, and stays."""
    weakness = WEAKNESS[need]
    if (held := hero.conditions.get(weakness)) and held.level:
        lose_condition(turn, hero, weakness, rule=house.HALF_RATIONS)
    cancel(turn, hero, weakness)


def _weaken(turn: Turn, hero: Character, timer: Timer) -> None:
    need = next(need for need, weakness in WEAKNESS.items() if weakness == timer.id)
    with turn.keeping_secret(_is_secret(turn, hero)):
        gain_condition(turn, hero, timer.id, level=_penalty(turn, hero, need))


def _write(turn: Turn, hero: Character, given: Given) -> None:
    changes.set_value(turn, hero, HALF_RATIONS, choose(given.text or "none", _CHOICES) or None)
    if HALF_RATIONS not in hero.values:  # `reconcile` looks no further
        watch(turn, hero)


WEAKENING = TimerKind("half_rations", Phase.HARM, house.HALF_RATIONS, _weaken)
HALF_RATIONS_FIELD = Field(HALF_RATIONS, _write, "half-ration demi-rations demi-ration")
