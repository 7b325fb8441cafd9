"""Fire: 1d6 at its touch, and as much each turn for whoever is alight."""

from campaign.calendar.lengths import Length
from campaign.dice.expression import parse
from campaign.engine.hooks import TimerKind
from campaign.engine.timers import keep_armed, repeat
from campaign.engine.turn import Turn
from campaign.mechanics.conditions import impose, lose_condition
from campaign.systems.potter import rules
from campaign.systems.potter.health import FIRE, could_kill, take_damage
from events.base import Event
from events.values import Phase, Timer
from projections.state import Character

_DAMAGE = "1d6"


def _scorch(turn: Turn, hero: Character) -> tuple[int, Event | None]:
    damage, roll = turn.roll(hero, FIRE, parse(_DAMAGE), rule=rules.FIRE)
    take_damage(turn, hero, damage, FIRE, roll)
    return damage, roll


def touch(turn: Turn, hero: Character, *, may_catch: bool, lasting: Length | None) -> None:
    damage, roll = _scorch(turn, hero)
    if may_catch and damage % 2 == 0 and hero.alive:
        impose(turn, hero, FIRE, lasting, roll)
        keep_armed(turn, hero, BURNING, turn.now + turn.setting(rules.TURN))


def _burn(turn: Turn, hero: Character, timer: Timer) -> None:
    _scorch(turn, hero)
    repeat(turn, hero, timer, turn.setting(rules.TURN))
    if not hero.alive:
        lose_condition(turn, hero, FIRE)


BURNING = TimerKind(FIRE, Phase.HARM, rules.FIRE, _burn, lambda turn, hero, timer: could_kill(hero, _DAMAGE))
