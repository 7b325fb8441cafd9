"""Pain and Mortality as they are received (chapter 6): the rolls not to faint, and not to die."""

from campaign.engine.turn import Turn
from campaign.mechanics.conditions import gain_condition
from campaign.sheet import changes
from campaign.systems.arpeges import rules
from campaign.systems.arpeges.actions.rolls import roll
from campaign.systems.arpeges.character import levels
from campaign.systems.arpeges.character.attributes import CONSTITUTION, WILL
from campaign.systems.arpeges.character.levels import Level
from campaign.systems.arpeges.character.sheet import FAINTED, MORTALITY, PAIN, worsen
from events.base import Event
from projections.state import Character

THRESHOLD = 5


def crosses(points: int, more: int) -> bool:
    return (points + more) // THRESHOLD > points // THRESHOLD


def to_stay_conscious(hero: Character) -> Level:
    return levels.bare(hero, WILL).plus(levels.pain(hero))


def against_mortality(hero: Character) -> Level:
    return levels.bare(hero, CONSTITUTION).plus(**{MORTALITY: -hero.points(MORTALITY)})


def suffer(
    turn: Turn,
    hero: Character,
    pain: int,
    mortality: int = 0,
    *,
    of: str | None = "wounds",
    because: Event | None = None,
) -> None:
    """However many thresholds are passed, each roll is made once.

    `of` is what a failed roll of Mortality would die of. Chapter 12's wounds make no such roll: None.
    """
    pain = max(pain, hero.points(MORTALITY) + mortality - hero.points(PAIN))
    may_faint = crosses(hero.points(PAIN), pain) and FAINTED not in hero.conditions
    may_die = crosses(hero.points(MORTALITY), mortality)
    hurt = worsen(turn, hero, PAIN, pain, because=because)
    harmed = worsen(turn, hero, MORTALITY, mortality, because=because)
    if may_faint:
        test = roll(turn, hero, "fainting", to_stay_conscious(hero), rules.FAINTING, because=hurt)
        if not test.success:
            gain_condition(turn, hero, FAINTED, because=test)
    if may_die and of:
        test = roll(turn, hero, "mortality", against_mortality(hero), rules.MORTALITY, because=harmed)
        if not test.success:
            changes.kill(turn, hero, of, because=test)
