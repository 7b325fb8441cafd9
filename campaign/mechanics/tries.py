"""A task that is tried again and again, each try taking its time, until it has enough successes."""

from collections.abc import Callable
from typing import NamedTuple

from campaign.calendar.lengths import Length
from campaign.engine.lengths import seconds_of
from campaign.engine.rules import Rule
from campaign.engine.scheduler import pass_time
from campaign.engine.turn import Turn
from campaign.language.words import within
from campaign.mechanics.agenda import is_able
from events.character import RollMade
from projections.state import Character

_MOST_TRIES = 1000


class Tries(NamedTuple):
    successes: int
    tries: int
    every: Length
    """The time that one try takes."""
    in_a_row: bool = False

    def play(self, turn: Turn, hero: Character, one_try: Callable[[], RollMade], rule: Rule) -> None:
        wanted, made = within(self.successes, 1, _MOST_TRIES), 0
        for _try in range(within(self.tries, 1, _MOST_TRIES)):
            if one_try().success:
                made += 1
            elif self.in_a_row:
                made = 0
            pass_time(turn, seconds_of(turn, hero, self.every))
            if made == wanted or not is_able(turn, hero):
                break
        turn.tell(hero, "task_done" if made == wanted else "task_failed", rule)
