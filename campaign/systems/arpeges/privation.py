"""Thirst and hunger, on which the book is silent."""

from campaign.catalogue import Number, Span
from campaign.mechanics import changes
from campaign.mechanics.privation import HUNGER, THIRST, Need
from campaign.mechanics.supplies import NeedName
from campaign.systems.arpeges import levels, rules
from campaign.systems.arpeges.attributes import CONSTITUTION
from campaign.systems.arpeges.health import crosses, suffer
from campaign.systems.arpeges.rolls import roll
from campaign.systems.arpeges.sheet import MORTALITY
from campaign.turn import Turn
from events.values import Timer
from projections.state import Character

WASTED = "wasted"
"""How much of the character's Mortality comes from privation."""


def _need(name: NeedName, suffering: str, first: Span, every: Span, harm: Number) -> Need:
    def test(turn: Turn, hero: Character, earlier: int) -> None:
        level = levels.with_race(hero, CONSTITUTION).plus(levels.pain(hero), difficulty=-earlier)
        made = roll(turn, hero, suffering, level, rules.PRIVATION)
        if not made.success:
            points = turn.setting(harm)
            changes.set_memo(turn, hero, WASTED, hero.memo(WASTED) + points)
            suffer(turn, hero, points, points, of=suffering, because=made)

    def lethal(turn: Turn, hero: Character, timer: Timer) -> bool:
        return crosses(hero.points(MORTALITY), turn.setting(harm))

    return Need(name, rules.PRIVATION, first, every, test, lethal)


NEEDS = (
    _need("water", THIRST, rules.THIRST_AFTER, rules.THIRST_EVERY, rules.THIRST_HARM),
    _need("food", HUNGER, rules.HUNGER_AFTER, rules.HUNGER_EVERY, rules.HUNGER_HARM),
)
