"""What a file's rules wait for. Most events are rolls and blows that concern none, and must cost next to nothing."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from campaign.homebrew import arming, occasions
from campaign.homebrew.in_force import Homebrew
from campaign.homebrew.scenes import BRACES
from campaign.homebrew.values import lasting_meanings
from campaign.language.words import normalise


class Watched(NamedTuple):
    occasions: frozenset[str]
    """Those that a trigger or a refill waits for, normalised."""
    rolls: bool
    """A roll can be one of them."""
    gauges: bool
    """A gauge that moves could concern a rule."""
    life_on_sheets: bool
    """A maximum, a refill or a bonus follows the gauge of life."""
    life_in_triggers: bool
    """So does the `if` that keeps a trigger armed."""
    blows: bool
    """A change to that gauge can be an occasion."""


def _read_life(homebrew: Homebrew, formulas: Iterable[str]) -> bool:
    """In doubt they do: `{target.vit}` and `{vit.max}` count."""
    names = (name.replace(":", ".") for formula in formulas for name in BRACES.findall(formula))
    meanings = (lasting_meanings(homebrew).get(normalise(part)) for name in names for part in name.split("."))
    return any(each and each.key == homebrew.system.life for each in meanings)


@lru_cache(maxsize=64)
def watched_by(homebrew: Homebrew) -> Watched:
    counters, life = homebrew.counters.values(), homebrew.system.life
    refills = [pair for counter in counters for pair in counter.refill]
    awaited = frozenset(
        normalise(on) for on in (*homebrew.triggers_on, *dict(refills)) if isinstance(on, str)
    )
    bonuses = [bonus for each in homebrew.conditions.values() for _trait, bonus in each.bonus]
    kept = [*bonuses, *(each.maximum for each in counters), *(amount for _on, amount in refills)]
    steady = (trigger.body.condition for _id, trigger, steady in arming.timed_triggers(homebrew) if steady)
    of_life = (occasions.HURT, occasions.HEALED, f"{occasions.EMPTY}:{life}", f"{occasions.FULL}:{life}")
    return Watched(
        awaited,
        rolls=not awaited.isdisjoint(occasions.OF_ROLLS),
        gauges=bool(counters or homebrew.triggers) or any("{" in bonus for bonus in bonuses),
        life_on_sheets=_read_life(homebrew, kept),
        life_in_triggers=_read_life(homebrew, steady),
        blows=any(each.startswith(tuple(map(normalise, of_life))) for each in awaited),
    )
