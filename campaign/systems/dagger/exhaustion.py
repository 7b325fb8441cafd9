"""Exhaustion. The levels that come of thirst, hunger or suffocation are held until their cause ends."""

from campaign.engine.turn import Turn
from campaign.sheet import changes
from campaign.systems.dagger import rules
from campaign.systems.dagger.sheet import DEADLY_EXHAUSTION, EXHAUSTION
from events.base import Event
from events.values import Timer
from projections.state import Character

_HELD = "held:"
"""Memos, such as `held:thirst`: how many levels a cause holds."""


def held_by(hero: Character, cause: str) -> int:
    return hero.memo(_HELD + cause)


def _causes(hero: Character) -> list[str]:
    return [name.removeprefix(_HELD) for name in hero.memos if name.startswith(_HELD)]


def can_be_slept_off(hero: Character) -> bool:
    return hero.points(EXHAUSTION) > sum(held_by(hero, cause) for cause in _causes(hero))


def exhaust(turn: Turn, hero: Character, cause: str, *, held: bool, because: Event | None = None) -> None:
    gained = changes.gain(turn, hero, EXHAUSTION, 1, detail=cause, because=because)
    if held:
        changes.set_memo(turn, hero, _HELD + cause, held_by(hero, cause) + 1)
    if hero.points(EXHAUSTION) >= DEADLY_EXHAUSTION:
        changes.kill(turn, hero, cause or EXHAUSTION, because=gained, rule=rules.EXHAUSTION)


def release(turn: Turn, hero: Character, cause: str) -> None:
    changes.set_memo(turn, hero, _HELD + cause, None)


def is_last_level(turn: Turn, hero: Character, timer: Timer) -> bool:
    return hero.points(EXHAUSTION) + 1 >= DEADLY_EXHAUSTION


def survive(turn: Turn, hero: Character) -> None:
    """For someone whom the GM brings back to life."""
    if hero.points(EXHAUSTION) >= DEADLY_EXHAUSTION:
        changes.set_gauge(turn, hero, EXHAUSTION, DEADLY_EXHAUSTION - 1)


def reconcile(turn: Turn, hero: Character) -> None:
    """The GM may have written any level: no cause holds more than there are."""
    left = hero.points(EXHAUSTION)
    if left >= DEADLY_EXHAUSTION:
        changes.kill(turn, hero, EXHAUSTION, rule=rules.EXHAUSTION)
    for cause in _causes(hero):
        held = max(0, min(left, held_by(hero, cause)))
        changes.set_memo(turn, hero, _HELD + cause, held or None)
        left -= held
