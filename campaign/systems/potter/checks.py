"""`check`, and `task` for an action that lasts."""

from fractions import Fraction

from campaign.calendar.lengths import Length
from campaign.commands import actions
from campaign.commands.actions import Odds
from campaign.engine.lengths import seconds_of
from campaign.engine.scheduler import pass_time
from campaign.engine.turn import Turn
from campaign.language.words import within
from campaign.mechanics.agenda import is_able
from campaign.systems.potter import rules
from campaign.systems.potter.aids import (
    COMBINED,
    aids,
    fail_together,
    magic_dice,
    other_pool,
    passes_other_action,
)
from campaign.systems.potter.testing import DicePool, difficulty, named_pool, roll_test
from projections.state import Character


def _needed(successes: int) -> int:
    return within(successes, 1, 1000)


class Check(actions.Check, frozen=True):
    magic: int = 0
    prepared: bool = False
    helpers: int = 0
    take_time: bool = False
    successes: int = 1
    combined: bool = False
    also: str | None = None
    """The traits of the other of two combined actions, if it takes a test."""
    also_vs: str | None = None

    def _pool(self, turn: Turn, hero: Character) -> DicePool:
        at_once = [COMBINED] if self.combined or self.also else []
        magic = magic_dice(turn, self.spend, self.magic)
        return named_pool(turn, hero, self.traits, *aids(self), *at_once, magic=magic)

    def attempt(self, turn: Turn, hero: Character) -> None:
        pool, against, needed = self._pool(turn, hero), difficulty(self.vs), _needed(self.successes)
        if self.also and not passes_other_action(turn, hero, self.also, difficulty(self.also_vs)):
            return
        roll = roll_test(turn, hero, pool, against, "check", rules.TEST, needed)
        if self.combined or self.also:
            fail_together(turn, hero, roll)

    def odds(self, turn: Turn, hero: Character) -> Odds:
        from campaign.systems.potter.odds import at_least, of_test

        first = Fraction(1)
        if self.also:
            first = at_least(1, other_pool(turn, hero, self.also), difficulty(self.also_vs))
        return of_test(hero, self._pool(turn, hero), difficulty(self.vs), _needed(self.successes), first)


class Task(actions.Task, frozen=True):
    magic: int = 0
    prepared: bool = False
    helpers: int = 0
    take_time: bool = False
    successes: int = 1
    duration: Length | None = None

    def decide(self, turn: Turn) -> None:
        """All who were named work side by side, so the time passes once."""
        heroes = turn.many(self.who)
        for hero in heroes:
            self.must_be_fit(turn, hero)
        length = turn.setting(rules.TURN) if self.duration is None else self.duration
        pass_time(turn, seconds_of(turn, heroes[0], length))
        for hero in heroes:
            self.attempt(turn, hero)

    def attempt(self, turn: Turn, hero: Character) -> None:
        magic, against = magic_dice(turn, self.spend, self.magic), difficulty(self.vs)
        pool, needed = named_pool(turn, hero, self.traits, *aids(self), magic=magic), _needed(self.successes)
        if not is_able(turn, hero) and not turn.force:
            turn.tell(hero, "task_failed", rules.LONG_ACTION)
            return
        roll = roll_test(turn, hero, pool, against, "task", rules.LONG_ACTION, needed)
        with turn.following(roll):
            turn.tell(hero, "task_done" if roll.success else "task_failed")
