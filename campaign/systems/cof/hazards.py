"""Thirst, hunger, poison and disease: each is resisted by a test of CON."""

from campaign.commands import actions
from campaign.dice.expression import parse
from campaign.engine.turn import Turn
from campaign.errors import Unreadable
from campaign.language.i18n import _
from campaign.language.words import spellings
from campaign.mechanics.conditions import impose
from campaign.mechanics.d20.hit_points import is_down
from campaign.mechanics.d20.sheet import CON, PV
from campaign.mechanics.privation import HUNGER, THIRST, need_of
from campaign.sheet import changes
from campaign.sheet.traits import read_difficulty
from campaign.systems.cof import rules
from campaign.systems.cof.health import lose_pv
from campaign.systems.cof.tables import DIFFICULTIES
from campaign.systems.cof.testing import of_ability, roll_test
from events.values import Timer
from projections.state import Character

POISONS = {"poison": "venin", "disease": "maladie"}
_POISON_WORDS = spellings({name: f"{name} {others}" for name, others in POISONS.items()})


def _endure(turn: Turn, hero: Character, what: str, tests_before: int, loss: str) -> None:
    against = turn.setting(rules.PRIVATION_DIFFICULTY) + tests_before * turn.setting(rules.PRIVATION_STEP)
    test = roll_test(turn, hero, of_ability(hero, CON), against, what, rules.PRIVATION)
    if not test.success:
        amount, cause = turn.roll(hero, "damage", parse(loss), because=test)
        lose_pv(turn, hero, amount, cause)
        if is_down(hero):
            changes.kill(turn, hero, what, because=cause)


def resist_thirst(turn: Turn, hero: Character, tests_before: int) -> None:
    _endure(turn, hero, THIRST, tests_before, f"1d{turn.setting(rules.THIRST_DIE)}")


def resist_hunger(turn: Turn, hero: Character, tests_before: int) -> None:
    _endure(turn, hero, HUNGER, tests_before, str(turn.setting(rules.HUNGER_PV)))


def _can_kill(turn: Turn, hero: Character, timer: Timer) -> bool:
    return hero.points(PV) <= turn.setting(rules.THIRST_DIE if timer.kind == THIRST else rules.HUNGER_PV)


NEEDS = (
    need_of("water", rules.PRIVATION, rules.THIRST_AFTER, rules.THIRST_EVERY, resist_thirst, _can_kill),
    need_of("food", rules.PRIVATION, rules.HUNGER_AFTER, rules.HUNGER_EVERY, resist_hunger, _can_kill),
)


class Expose(actions.Expose, frozen=True):
    """The book names the test, and leaves its difficulty and its effect to the GM."""

    def expose(self, turn: Turn, hero: Character) -> None:
        hazard = self.read_hazard(_POISON_WORDS)
        if not self.details or self.every is not None:
            raise Unreadable(
                _("A poison or a disease is one test, with a difficulty."),
                _("Write it like `expose ysa poison 15`, or with its damage: `expose ysa poison 15 2d6`."),
            )
        difficulty, *dice = self.details
        against = read_difficulty(difficulty, DIFFICULTIES, 0)
        damage = parse(" ".join(dice)) if dice else None
        test = roll_test(turn, hero, of_ability(hero, CON), against, hazard, rules.POISON)
        if test.success:
            return
        if damage:
            lose_pv(turn, hero, *turn.roll(hero, "damage", damage, because=test))
        if damage is None or self.duration:
            impose(turn, hero, hazard, self.duration, test)
