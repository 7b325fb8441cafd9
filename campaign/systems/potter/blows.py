"""What a blow that lands does: damage, a knock-out, or a weapon on the ground."""

from campaign.calendar.durations import MINUTE
from campaign.commands import belongings
from campaign.dice.expression import parse
from campaign.engine.rules import Rule
from campaign.engine.turn import Turn
from campaign.homebrew import bonuses
from campaign.language import names
from campaign.language.words import find
from campaign.mechanics.conditions import gain_condition, lose_condition
from campaign.mechanics.inventory import things
from campaign.sheet.traits import WIELDS
from campaign.systems.potter import rules
from campaign.systems.potter.health import UNCONSCIOUS
from campaign.systems.potter.testing import EASY, endure, pool_of, roll_test, successes_of
from campaign.systems.potter.traits import HANDS
from campaign.systems.potter.weapons import DISARMED, Weapon, in_hand
from events.base import Event
from events.character import OutcomeReached, RollMade
from projections.state import Character

_KNOCKED_OUT_FOR = "2d6"
"""In minutes."""


def roll_damage(
    turn: Turn, attacker: Character, target: Character, weapon: Weapon, attack: RollMade, at_most: int | None
) -> tuple[int, Event]:
    """The damage before armour, and the last of the steps that led to it."""
    rolled, roll = turn.roll(attacker, "damage", parse(weapon.damage), rule=rules.DAMAGE)
    if more := bonuses.more_damage(turn, attacker):
        rolled = max(0, rolled + more)
    damage = rolled if weapon.bare else max(1, rolled)
    steps: list[tuple[str, int, Rule]] = [("hit", damage, rules.DAMAGE)]
    if "great" in attacker.values:
        damage *= 2
        steps.append(("doubled", damage, rules.GREAT))
    if turn.setting(rules.SURPLUS_DAMAGE) and successes_of(attack) > 1:
        damage += successes_of(attack) - 1
        steps.append(("surplus", damage, rules.SURPLUS))
    if at_most is not None and at_most < damage:
        damage = at_most
        steps.append(("pulled", damage, rules.DAMAGE))
    cause = roll or attack
    for what, so_far, rule in steps:
        told = OutcomeReached(attacker.id, what, {"target": target.id, "with": weapon.name, "damage": so_far})
        secret = rule is rules.GREAT and attacker.is_secret_value("great")
        step = turn.record(told, because=cause, rule=rule, secret=secret)
        # A secret strength must not make a secret of the blow.
        cause = cause if secret else step
    return damage, cause


def knock_out(turn: Turn, target: Character, magic: int) -> None:
    test = endure(turn, target, EASY, "knock_out", rules.KNOCK_OUT, magic=magic)
    if not test.success:
        minutes, roll = turn.roll(target, "minutes_out", parse(_KNOCKED_OUT_FOR), because=test)
        gain_condition(turn, target, UNCONSCIOUS, lasting=minutes * MINUTE, because=roll)


def disarm(turn: Turn, target: Character, magic: int) -> None:
    held = in_hand(target)
    pool = pool_of(target, HANDS, held.skill if held else None, magic=magic)
    test = roll_test(turn, target, pool, EASY, "grip", rules.DISARM)
    if not test.success:
        gain_condition(turn, target, DISARMED, because=test)


class Equip(belongings.Equip, frozen=True):
    def decide(self, turn: Turn) -> None:
        """Whoever draws a weapon, or picks theirs up, is disarmed no more."""
        belongings.Equip.decide(self, turn)
        for hero in () if self.off else names.characters(turn.state, self.who):
            thing = things.spelt_out(turn.system, hero, self.thing)
            if hero.alive and thing and find(thing, [hero.text(WIELDS)]):
                lose_condition(turn, hero, DISARMED, rule=rules.DISARM)
