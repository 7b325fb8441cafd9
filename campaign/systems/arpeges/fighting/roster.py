"""The table that chapter 15 advises the GM to keep during a fight."""

from collections.abc import Iterator
from typing import NamedTuple

from campaign.dice.source import Dice
from campaign.engine.system import System
from campaign.engine.turn import Turn
from campaign.systems.arpeges.fighting import intents
from campaign.systems.arpeges.harm import soaking
from projections.state import Character, State


class FighterTotals(NamedTuple):
    """The totals as they stand, with pain and the factors that were declared."""

    hero: Character
    weapon: str
    soaking: int
    attack: int
    parry: int
    speed: int
    damage: int
    waiting: tuple[str, ...]
    """Whom the fighter has declared an attack on, and not yet struck."""


def _no_face(key: str, sides: int, index: int) -> int:
    raise AssertionError("reading totals rolls no die")


def rows(system: System, state: State) -> Iterator[FighterTotals]:
    """A sheet that the players may not see has no Attributes in their view, and so no row."""
    turn = Turn(system, state, 0, Dice(_no_face))
    for fighter in state.fight.fighters if state.fight else ():
        hero = state.characters[fighter.id]
        if hero.present and hero.attributes:
            intent = intents.stance(turn, hero)
            attack, damage = intents.offence(turn, hero, intent)
            yield FighterTotals(
                hero,
                intent.weapon,
                soaking.resistance(hero).total,
                attack.total,
                intents.defence(turn, hero),
                intents.speed(turn, hero, intent),
                damage,
                () if intent.done else intent.targets,
            )
