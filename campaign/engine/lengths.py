"""From a length as it was typed to seconds, and to a place in the turn order."""

from campaign.calendar.durations import ROUND, YEAR
from campaign.calendar.lengths import Length, OpenLength
from campaign.dice.expression import parse
from campaign.engine import house
from campaign.engine.scheduler import MOST_YEARS, PLACE
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.language.i18n import _
from events.base import TABLE, Facts
from projections.state import Character

ROUND_LENGTH = "round"
"""A fact of a timer that counts rounds: the seconds in one."""


def span(seconds: int) -> int:
    if not 0 < seconds <= MOST_YEARS * YEAR:
        raise Refused(
            _("That must last from a second to {limit} years.").format(limit=MOST_YEARS),
            _("Give another duration."),
        )
    return seconds


def seconds_of(turn: Turn, hero: Character, length: Length) -> int:
    """Any dice are rolled now, by `hero`. Less than one unit counts as one."""
    if not isinstance(length, OpenLength):
        return length
    amount, _roll = turn.roll(hero, "duration", parse(length.amount), rule=house.DICE)
    return span(max(1, amount) * (turn.setting(turn.system.round) if length.unit == ROUND else length.unit))


def rounds(turn: Turn, count: int) -> Length:
    """For a rule's own span. In the first edition it was seconds, which ended with a round."""
    return OpenLength(str(count)) if turn.typed_since(2) else count * turn.setting(turn.system.round)


def round_facts(turn: Turn, length: Length) -> Facts:
    """For a timer that ends a span of rounds, where it began in the turn order."""
    if not isinstance(length, OpenLength) or length.unit != ROUND:
        return {}
    facts: Facts = {ROUND_LENGTH: turn.setting(turn.system.round)}
    fight = turn.state.fight
    if fight and fight.current != TABLE and not turn.on_clock:
        facts[PLACE] = fight.current
    return facts
