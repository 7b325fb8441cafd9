"""`check`, `task` and `contest`, and their exact odds."""

from campaign.calendar.lengths import Length
from campaign.commands import actions
from campaign.commands.actions import Odds
from campaign.engine.turn import Turn
from campaign.mechanics.tries import Tries
from campaign.sheet.traits import read_difficulty
from campaign.systems.flags import rules
from campaign.systems.flags.narrativium import must_roll_a_million, takes_ten
from campaign.systems.flags.opposed import Side, contest_verdict, roll_opposed
from campaign.systems.flags.sheet import NAR
from campaign.systems.flags.testing import DIFFICULTIES, NORMAL, Test, prepare_named, roll_test
from events.character import RollMade
from projections.state import Character


class Check(actions.Check, frozen=True):
    take_ten: bool = False
    million: bool = False

    def _terms(self, turn: Turn, hero: Character) -> tuple[Test, int]:
        ten = takes_ten(turn, self.spend, self.take_ten)
        must_roll_a_million(ten, self.million)
        test = prepare_named(turn, hero, self.traits, self.bonus).taking_ten(ten)
        return test, read_difficulty(self.vs, DIFFICULTIES, NORMAL)

    def attempt(self, turn: Turn, hero: Character) -> None:
        rule = rules.MILLION if self.million else rules.TEST
        roll_test(turn, hero, *self._terms(turn, hero), "check", rule, million=self.million)

    def odds(self, turn: Turn, hero: Character) -> Odds:
        from campaign.systems.flags.odds import of_test

        return of_test(*self._terms(turn, hero), million=self.million)


class Task(actions.Task, frozen=True):
    successes: int = 3
    tries: int = 20
    every: Length | None = None
    """The time that one try takes: a turn by default."""
    take_ten: bool = False
    """On each try, for as long as there are points and 10 is enough."""

    def attempt(self, turn: Turn, hero: Character) -> None:
        ten = takes_ten(turn, self.spend, self.take_ten)
        against = read_difficulty(self.vs, DIFFICULTIES, NORMAL)

        def one_try() -> RollMade:
            nonlocal ten
            test = prepare_named(turn, hero, self.traits, self.bonus).taking_ten(ten)
            roll = roll_test(turn, hero, test, against, "task", rules.LONG_ACTION)
            ten = ten and bool(roll.success) and hero.points(NAR) > 0
            return roll

        every = turn.setting(rules.TURN) if self.every is None else self.every
        Tries(self.successes, self.tries, every).play(turn, hero, one_try, rules.LONG_ACTION)


class Contest(actions.Contest, frozen=True):
    take_ten: bool = False
    other_takes_ten: bool = False

    def _sides(self, turn: Turn, hero: Character, other: Character) -> tuple[Side, Side]:
        ten = takes_ten(turn, self.spend, self.take_ten)
        return (
            Side(hero, prepare_named(turn, hero, self.traits, self.bonus).taking_ten(ten), "contest"),
            Side(
                other,
                prepare_named(turn, other, self.other_traits, self.other_bonus).taking_ten(
                    self.other_takes_ten
                ),
                "contest",
            ),
        )

    def oppose(self, turn: Turn, hero: Character, other: Character) -> None:
        rolls = roll_opposed(turn, self._sides(turn, hero, other), contest_verdict, rules.OPPOSED)
        actions.tell_winner(turn, hero, other, rolls)

    def odds(self, turn: Turn, hero: Character, other: Character) -> Odds:
        from campaign.systems.flags.odds import of_contest

        mine, theirs = self._sides(turn, hero, other)
        return of_contest(mine.test, theirs.test)
