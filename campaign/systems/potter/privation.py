"""Thirst and hunger. What they cost is a slow loss, not a blow, so it leaves no wound."""

from functools import partial

from campaign.dice.expression import parse
from campaign.engine.turn import Turn
from campaign.mechanics.privation import HUNGER, THIRST, need_of
from campaign.systems.potter import rules
from campaign.systems.potter.health import could_kill, lose_life
from campaign.systems.potter.testing import endure
from events.values import Timer
from projections.state import Character


def _cost(turn: Turn, kind: str) -> str:
    return f"{turn.setting(rules.THIRST_DICE)}d6" if kind == THIRST else str(turn.setting(rules.HUNGER_LOSS))


def _resist(kind: str, turn: Turn, hero: Character, tests_before: int) -> None:
    needed = 1 + tests_before * turn.setting(rules.PRIVATION_STEP)
    test = endure(turn, hero, turn.setting(rules.PRIVATION_DIFFICULTY), kind, rules.PRIVATION, needed)
    if not test.success:
        loss, cause = turn.roll(hero, "damage", parse(_cost(turn, kind)), because=test)
        lose_life(turn, hero, loss, kind, cause)


def _is_lethal(turn: Turn, hero: Character, timer: Timer) -> bool:
    return could_kill(hero, _cost(turn, timer.kind))


NEEDS = (
    need_of(
        "water", rules.PRIVATION, rules.THIRST_AFTER, rules.THIRST_EVERY, partial(_resist, THIRST), _is_lethal
    ),
    need_of(
        "food", rules.PRIVATION, rules.HUNGER_AFTER, rules.HUNGER_EVERY, partial(_resist, HUNGER), _is_lethal
    ),
)
