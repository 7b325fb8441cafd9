"""Thirst, hunger, and short rations."""

from campaign.calendar.durations import DAY
from campaign.engine.hooks import TimerKind
from campaign.engine.timers import arm, cancel
from campaign.engine.turn import Turn
from campaign.mechanics.d20.sheet import CON
from campaign.mechanics.half_rations import gets_half
from campaign.mechanics.privation import HUNGER, THIRST, need_of
from campaign.mechanics.supplies import source_of, stock_of
from campaign.systems.dagger import rules
from campaign.systems.dagger.exhaustion import exhaust, held_by, is_last_level, release
from campaign.systems.dagger.testing import roll_test, saving_throw
from events.character import NeedMet
from events.values import Phase, Timer
from projections.state import HALF_RATIONS, Character

SHORT = "short"
DIETS = {SHORT: "short half réduite réduites demi-ration demi-rations"}
_SHORT_DIFFICULTY = 10


def _thirst(turn: Turn, hero: Character, days_before: int) -> None:
    exhaust(turn, hero, THIRST, held=True)


def _hunger(turn: Turn, hero: Character, days_before: int) -> None:
    exhaust(turn, hero, HUNGER, held=True)


def _short_day(turn: Turn, hero: Character, timer: Timer) -> None:
    if not _is_on_short_rations(turn, hero):  # the supply has ended
        return
    save = roll_test(turn, hero, saving_throw(hero, CON), _SHORT_DIFFICULTY, HUNGER, rules.HUNGER)
    if not save.success:
        exhaust(turn, hero, HUNGER, held=True, because=save)


def _can_kill(turn: Turn, hero: Character, timer: Timer) -> bool:
    return _is_on_short_rations(turn, hero) and is_last_level(turn, hero, timer)


NEEDS = (
    need_of("water", rules.THIRST, rules.THIRST_AFTER, rules.THIRST_EVERY, _thirst, is_last_level),
    need_of(
        "food", rules.HUNGER, rules.HUNGER_AFTER, rules.HUNGER_EVERY, _hunger, is_last_level, own_half=True
    ),
)
SHORT_RATIONS = TimerKind("short_rations", Phase.HARM, rules.HUNGER, _short_day, _can_kill)


def _is_on_short_rations(turn: Turn, hero: Character) -> bool:
    return source_of(hero, "food") == SHORT or (HALF_RATIONS in hero.values and gets_half(turn, hero, "food"))


def reconcile(turn: Turn, hero: Character) -> None:
    if _is_on_short_rations(turn, hero):
        if SHORT_RATIONS.name not in hero.timers:
            secret = hero.is_secret_value("food") or hero.is_secret_value(HALF_RATIONS)
            arm(turn, hero, SHORT_RATIONS, turn.now + DAY, secret=secret)
        return
    cancel(turn, hero, SHORT_RATIONS.name)
    if held_by(hero, HUNGER):
        stock = stock_of(turn.state, hero, "food")
        if stock is None or stock.left(turn.now):
            release(turn, hero, HUNGER)


def relieve(turn: Turn, hero: Character, need: str) -> None:
    """Only a full day's ration frees the levels: going from nothing to short rations does not."""
    full_meal = turn.cause is not None and isinstance(turn.events[turn.cause], NeedMet)
    if need == "water":
        release(turn, hero, THIRST)
    elif full_meal or not _is_on_short_rations(turn, hero):
        release(turn, hero, HUNGER)
        cancel(turn, hero, SHORT_RATIONS.name)
