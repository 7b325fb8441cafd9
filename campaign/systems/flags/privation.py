"""Thirst and hunger."""

from campaign.engine.hooks import always
from campaign.engine.turn import Turn
from campaign.mechanics.privation import HUNGER, THIRST, need_of
from campaign.sheet import changes
from campaign.systems.flags import rules
from campaign.systems.flags.health import is_dying, lose_vit
from campaign.systems.flags.narrativium import dodges_death
from campaign.systems.flags.sheet import EN
from campaign.systems.flags.testing import NORMAL, prepare, roll_test
from projections.state import Character


def resist_thirst(turn: Turn, hero: Character, tests_before: int) -> None:
    """Each test is one point harder than the last, and the first failure kills."""
    test = roll_test(turn, hero, prepare(turn, hero, EN), NORMAL + tests_before, THIRST, rules.THIRST)
    if not test.success and not dodges_death(turn, hero, test):
        changes.kill(turn, hero, THIRST, because=test)


def resist_hunger(turn: Turn, hero: Character, tests_before: int) -> None:
    test = roll_test(turn, hero, prepare(turn, hero, EN), NORMAL + tests_before, HUNGER, rules.HUNGER)
    if not test.success:
        lose_vit(turn, hero, 1, HUNGER, test)


NEEDS = (
    need_of("water", rules.THIRST, rules.THIRST_AFTER, rules.THIRST_EVERY, resist_thirst, always),
    need_of("food", rules.HUNGER, rules.HUNGER_AFTER, rules.HUNGER_EVERY, resist_hunger, is_dying),
)
