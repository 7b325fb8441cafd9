"""Suffocation and drowning. Each is a condition, with a timer that comes every cœur turns."""

from campaign.calendar.lengths import Length
from campaign.engine.hooks import TimerKind
from campaign.engine.timers import arm, cancel
from campaign.engine.turn import Turn
from campaign.mechanics.conditions import effect_id, gain_condition, lasts_beyond, lose_condition
from campaign.sheet import changes
from campaign.systems.potter import rules
from campaign.systems.potter.health import UNCONSCIOUS
from campaign.systems.potter.testing import EASY, NORMAL, VERY_HARD, endure, pool_of, roll_test
from campaign.systems.potter.traits import ARMS, HEART, SWIMMING
from events.base import Facts
from events.character import RollMade
from events.values import Modifier, Phase, Timer
from projections.state import Character

SUFFOCATION, DROWNING = "suffocation", "drowning"
AIRLESS = (SUFFOCATION, DROWNING)
ASPHYXIATED = "asphyxiated"
"""A condition: unconscious for want of air, until revived."""
BREATHS = ((EASY, 1), (NORMAL, 2), (NORMAL, 2))
"""The difficulty of each of the three tests, and the successes that it needs."""


def want_of_air(hero: Character) -> str | None:
    """The hazard that keeps a character from breathing, if one does."""
    return next((hazard for hazard in AIRLESS if hazard in hero.conditions), None)


def is_dying(hero: Character) -> bool:
    return ASPHYXIATED in hero.conditions and want_of_air(hero) is not None


def hold_breath(
    turn: Turn, hero: Character, hazard: str, facts: Facts | None = None, lasting: Length | None = None
) -> None:
    gain_condition(turn, hero, hazard, lasting=lasting)
    period = max(1, hero.attributes.get(HEART, turn.setting(rules.AVERAGE))) * turn.setting(rules.TURN)
    arm(turn, hero, TIMERS[hazard], turn.now + period, facts=facts)


def choke(turn: Turn, hero: Character, hazard: str) -> None:
    """One more period without air now kills."""
    gain_condition(turn, hero, ASPHYXIATED)
    gain_condition(turn, hero, UNCONSCIOUS)
    cancel(turn, hero, effect_id(UNCONSCIOUS))
    hold_breath(turn, hero, hazard)


def revive(turn: Turn, hero: Character) -> None:
    """Whoever is revived has been brought into the air."""
    for name in (*AIRLESS, ASPHYXIATED, UNCONSCIOUS):
        lose_condition(turn, hero, name)


def swim(turn: Turn, hero: Character, against: int, bonus: int = 0, magic: int = 0) -> RollMade:
    pool = pool_of(hero, ARMS, SWIMMING, Modifier("bonus", bonus), magic=magic)
    return roll_test(turn, hero, pool, against, "swim", rules.DROWNING)


def _runs_out(turn: Turn, hero: Character, timer: Timer) -> None:
    hazard, passed = timer.kind, timer.number("passed")
    if ASPHYXIATED in hero.conditions:
        changes.kill(turn, hero, hazard)
        lose_condition(turn, hero, hazard)
    elif not lasts_beyond(hero, hazard, turn.now):
        return  # The air comes back just as the breath ends.
    elif passed == len(BREATHS):
        choke(turn, hero, hazard)
    else:
        against, needed = BREATHS[passed]
        test = endure(turn, hero, against, "breath", rules.SUFFOCATION, needed)
        with turn.following(test):
            if not test.success:
                choke(turn, hero, hazard)
            elif hazard == DROWNING and UNCONSCIOUS not in hero.conditions:
                _swim_again(turn, hero, min(timer.number("against") + 1, VERY_HARD))
            else:
                hold_breath(turn, hero, hazard, {**timer.facts, "passed": passed + 1})


def _swim_again(turn: Turn, hero: Character, against: int) -> None:
    test = swim(turn, hero, against)
    with turn.following(test):
        if test.success:
            lose_condition(turn, hero, DROWNING)
        else:
            choke(turn, hero, DROWNING)


def _kills(turn: Turn, hero: Character, timer: Timer) -> bool:
    return ASPHYXIATED in hero.conditions


TIMERS = {
    SUFFOCATION: TimerKind(SUFFOCATION, Phase.HARM, rules.SUFFOCATION, _runs_out, _kills),
    DROWNING: TimerKind(DROWNING, Phase.HARM, rules.DROWNING, _runs_out, _kills),
}
