"""From a length as it was typed to seconds, and to a place in the turn order."""

from campaign.calendar.durations import ROUND
from campaign.calendar.lengths import Length, OpenLength
from campaign.dice.expression import parse
from campaign.engine import house
from campaign.engine.scheduler import PLACE
from campaign.engine.turn import Turn
from events.base import TABLE, Facts
from projections.state import Character

ROUND_LENGTH = "round"
"""A fact of a timer that counts rounds: the seconds in one."""


def seconds_of(turn: Turn, hero: Character, length: Length) -> int:
    """Any dice are rolled now, by `hero`. Less than one unit counts as one."""
    if not isinstance(length, OpenLength):
        return length
    amount, _roll = turn.roll(hero, "duration", parse(length.amount), rule=house.DICE)
    return max(1, amount) * (turn.setting(turn.system.round) if length.unit == ROUND else length.unit)


def rounds(count: int) -> OpenLength:
    return OpenLength(str(count))


def round_facts(turn: Turn, length: Length) -> Facts:
    """For a timer that ends a span of rounds, where it began in the turn order."""
    if not isinstance(length, OpenLength) or length.unit != ROUND:
        return {}
    facts: Facts = {ROUND_LENGTH: turn.setting(turn.system.round)}
    fight = turn.state.fight
    if fight and fight.current != TABLE and not turn.on_clock:
        facts[PLACE] = fight.current
    return facts
