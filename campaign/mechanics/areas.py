"""Harm that falls on several at once: one roll for all, and a test for each that halves it or cancels it."""

from collections.abc import Iterator

from campaign.dice.expression import Expression
from campaign.engine.command import Command
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.language.i18n import _
from events.character import RollMade
from projections.state import Character


def resists(turn: Turn, hero: Character, save: Command | None) -> bool:
    """Whoever may not make the test has failed it."""
    if hero.away or save is None:
        return False
    start = len(turn.events)
    save.decide(turn)
    for roll in _tests(turn, hero, start):
        return bool(roll.success)
    raise Refused(_("That test neither succeeds nor fails."), _("Give its difficulty with --vs."))


def _tests(turn: Turn, hero: Character, start: int) -> Iterator[RollMade]:
    rolls = (event for event in turn.events[start:] if isinstance(event, RollMade))
    return (roll for roll in rolls if roll.who == hero.id and roll.success is not None)


def as_amount(total: int, expression: Expression) -> str:
    """With the type of damage that was typed after the dice."""
    return f"{total} [{expression.label}]" if expression.label else str(total)
