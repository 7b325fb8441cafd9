"""Luck points: the roll that one goes to."""

from collections.abc import Sequence

from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.mechanics.d20.rolls import CRITICAL, FUMBLE
from events.base import Event
from events.character import RollMade
from projections.state import Character

LUCK, LUCK_BONUS = "luck", 10


def _faces_a_lone_critical(roll: RollMade, events: Sequence[Event]) -> bool:
    """In each bout of a contest, the side that was named first rolls just before the other."""
    sides = [each for each in events if isinstance(each, RollMade) and each.purpose == "contest"]
    if roll not in sides or roll.grade == CRITICAL:
        return False
    place = sides.index(roll) + (1 if roll.who == sides[0].who else -1)
    return any(other.grade == CRITICAL for other in sides[place : place + 1])


def roll_for_luck(hero: Character, rolls: Sequence[RollMade], events: Sequence[Event]) -> RollMade:
    """The character's last failed test that a higher total could save, or their last test if none failed."""
    tests = [
        each for each in reversed(rolls) if each.who == hero.id and each.dice and each.success is not None
    ]
    failed = [each for each in tests if not each.success] or tests
    if not failed:
        raise Refused(
            _("{name} rolled no test there.").format(name=hero.name),
            _("Luck adds 10 to a test whose die is known. Name its entry with --on."),
        )
    for roll in failed:
        if roll.grade != FUMBLE and not _faces_a_lone_critical(roll, events):
            return roll
    raise Refused(
        _("A natural 1 fails, whatever the total.")
        if failed[0].grade == FUMBLE
        else _("A lone critical wins, whatever the total."),
        _("Keep the luck point for another roll."),
    )
