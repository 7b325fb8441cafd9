"""Thirst and hunger, on which the book is silent."""

from campaign.engine.hooks import Need, NeedName
from campaign.engine.rules import Duration, Number
from campaign.engine.turn import Turn
from campaign.mechanics.privation import HUNGER, THIRST, need_of
from campaign.sheet import changes
from campaign.systems.arpeges import rules
from campaign.systems.arpeges.actions.rolls import roll
from campaign.systems.arpeges.character import levels
from campaign.systems.arpeges.character.attributes import CONSTITUTION
from campaign.systems.arpeges.character.sheet import MORTALITY
from campaign.systems.arpeges.harm.health import crosses, suffer
from events.values import Timer
from projections.state import Character

WASTED = "wasted"
"""How much of the character's Mortality comes from privation."""


def _need(name: NeedName, suffering: str, first: Duration, every: Duration, harm: Number) -> Need:
    def test(turn: Turn, hero: Character, earlier: int) -> None:
        level = levels.with_race(hero, CONSTITUTION).plus(levels.pain(hero), difficulty=-earlier)
        made = roll(turn, hero, suffering, level, rules.PRIVATION)
        if not made.success:
            points = turn.setting(harm)
            changes.set_memo(turn, hero, WASTED, hero.memo(WASTED) + points)
            suffer(turn, hero, points, points, of=suffering, because=made)

    def lethal(turn: Turn, hero: Character, timer: Timer) -> bool:
        return crosses(hero.points(MORTALITY), turn.setting(harm))

    return need_of(name, rules.PRIVATION, first, every, test, lethal)


NEEDS = (
    _need("water", THIRST, rules.THIRST_AFTER, rules.THIRST_EVERY, rules.THIRST_HARM),
    _need("food", HUNGER, rules.HUNGER_AFTER, rules.HUNGER_EVERY, rules.HUNGER_HARM),
)
