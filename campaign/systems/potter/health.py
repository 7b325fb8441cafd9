"""Life, wounds, burns and death."""

from campaign.commands import actions
from campaign.dice.expression import parse
from campaign.dice.tree import bounds
from campaign.engine.rules import Rule
from campaign.engine.turn import Turn
from campaign.mechanics.conditions import gain_condition
from campaign.sheet import changes
from campaign.systems.potter import rules
from campaign.systems.potter.testing import NORMAL, endure
from campaign.systems.potter.traits import LIFE
from events.base import Event
from events.character import DamageTaken, OutcomeReached, WoundHealed, WoundInflicted
from events.values import Wound
from projections.state import Character

INJURY, BURN = "injury", "burn"
"""The two kinds of wound. Each costs a die; only the GM ends a burn."""
SCARRED, UNCONSCIOUS = "scarred", "unconscious"
BLOWS, FIRE = "wounds", "fire"
"""Causes of damage, and of death."""
HARMLESS = 5
"""The most damage that can be taken at once with no risk of a wound."""


def wounds_of(hero: Character, kind: str) -> list[Wound]:
    return [wound for wound in hero.wounds.values() if wound.severity == kind]


def inflict(turn: Turn, hero: Character, kind: str, rule: Rule | None = None) -> None:
    wound = Wound(turn.new_id(hero), kind, secret=turn.hidden)
    inflicted = turn.record(WoundInflicted(hero.id, wound), rule=rule)
    if kind == BURN:
        gain_condition(turn, hero, SCARRED, because=inflicted)


def lift(turn: Turn, hero: Character, kind: str, count: int | None = None) -> None:
    """The oldest first; all of them if there is no count."""
    for wound in wounds_of(hero, kind)[:count]:
        turn.record(WoundHealed(hero.id, wound), secret=wound.secret)


def could_kill(hero: Character, damage: str) -> bool:
    _least, most = bounds(parse(damage).tree)
    return most >= hero.points(LIFE)


def lose_life(turn: Turn, hero: Character, amount: int, of: str, because: Event | None) -> DamageTaken | None:
    loss = changes.damage(turn, hero, LIFE, amount, because=because)
    if loss and loss.new <= 0:
        changes.kill(turn, hero, of, because=loss, rule=rules.DEATH)
    return loss


def take_damage(
    turn: Turn, hero: Character, amount: int, of: str, because: Event | None, magic: int = 0
) -> None:
    """More than 5 at once burns if it is fire, and otherwise wounds whoever fails the test."""
    loss = lose_life(turn, hero, amount, of, because)
    if loss is None or amount <= HARMLESS or not hero.alive:
        return
    with turn.following(loss):
        if of == FIRE:
            inflict(turn, hero, BURN, rules.FIRE)
        elif not (test := endure(turn, hero, NORMAL, "wound_test", rules.WOUNDS, magic=magic)).success:
            with turn.following(test):
                inflict(turn, hero, INJURY)


def through_armour(
    turn: Turn, hero: Character, amount: int, armour: int, because: Event | None
) -> tuple[int, Event | None]:
    """What is left of the damage, and what to give as its cause."""
    stopped = min(amount, armour)
    if not stopped:
        return amount, because
    told = OutcomeReached(hero.id, "armour_stops", {"damage": stopped})
    held = turn.record(told, because=because, rule=rules.ARMOUR, secret=hero.is_secret_value("armour"))
    # Secret armour must not make a secret of the blow that goes through it.
    return amount - stopped, because if held.secret else held


class Hurt(actions.Hurt, frozen=True):
    armoured: bool = False
    fire: bool = False
    magic: int = 0

    def apply(self, turn: Turn, hero: Character) -> None:
        amount, roll = self.rolled(turn, hero, "damage")
        if self.armoured:
            amount, roll = through_armour(turn, hero, amount, hero.number("armour"), roll)
        take_damage(turn, hero, amount, FIRE if self.fire else BLOWS, roll, self.magic)


class Heal(actions.Heal, frozen=True):
    wounds: int = 0

    def apply(self, turn: Turn, hero: Character) -> None:
        amount, roll = self.rolled(turn, hero, "healing")
        changes.heal(turn, hero, LIFE, amount, because=roll)
        lift(turn, hero, INJURY, self.wounds)
