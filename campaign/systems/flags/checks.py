"""`check`, `task` and `contest`, and their exact odds."""

from campaign.commands import actions
from campaign.commands.actions import Odds
from campaign.errors import Refused
from campaign.i18n import _
from campaign.mechanics import changes
from campaign.mechanics.agenda import is_able
from campaign.mechanics.pools import read_pool
from campaign.mechanics.scheduler import pass_time
from campaign.mechanics.traits import read_difficulty
from campaign.systems.flags import rules
from campaign.systems.flags.opposed import Side, roll_opposed, wins_contest
from campaign.systems.flags.sheet import NAR
from campaign.systems.flags.testing import DIFFICULTIES, NORMAL, prepare_named, roll_test
from campaign.turn import Turn
from campaign.words import within
from projections.state import Character


def takes_ten(turn: Turn, spend: tuple[str, ...], asked: bool) -> bool:
    """Before a roll, Narrativium buys one thing only."""
    if any(read_pool(turn.system, turn.state, pool) != NAR for pool in spend):
        raise Refused(_("Only Narrativium helps a roll."), _("Use --spend nar, or --take-10."))
    return asked or bool(spend)


class Check(actions.Check, frozen=True):
    take_ten: bool = False
    million: bool = False

    def attempt(self, turn: Turn, hero: Character) -> None:
        test = prepare_named(turn, hero, self.traits, self.bonus)
        against = read_difficulty(self.vs, DIFFICULTIES, NORMAL)
        if takes_ten(turn, self.spend, self.take_ten):
            throw = turn.throw(hero, "check", against=against, traits=test.traits)
            roll = throw.close(NORMAL, against <= NORMAL, rule=rules.TAKE_TEN, grade="take10")
            changes.spend(turn, hero, NAR, use="take10", because=roll)
        else:
            roll_test(
                turn,
                hero,
                test,
                against,
                "check",
                rules.MILLION if self.million else rules.TEST,
                million=self.million,
            )

    def odds(self, turn: Turn, hero: Character) -> Odds:
        from campaign.systems.flags.odds import of_test

        against = read_difficulty(self.vs, DIFFICULTIES, NORMAL)
        bonus = prepare_named(turn, hero, self.traits, self.bonus).bonus
        return of_test(
            bonus, against, million=self.million, take_ten=takes_ten(turn, self.spend, self.take_ten)
        )


class Task(actions.Task, frozen=True):
    successes: int = 3
    tries: int = 20
    every: int | None = None
    """The time that one try takes: a turn by default."""

    def attempt(self, turn: Turn, hero: Character) -> None:
        self.spends_nothing()
        against, wanted = read_difficulty(self.vs, DIFFICULTIES, NORMAL), within(self.successes, 1, 1000)
        for _try in range(within(self.tries, 1, 1000)):
            test = prepare_named(turn, hero, self.traits, self.bonus)
            roll = roll_test(turn, hero, test, against, "task", rules.LONG_ACTION)
            pass_time(turn, turn.setting(rules.TURN) if self.every is None else self.every)
            wanted -= bool(roll.success)
            if not wanted or not is_able(turn, hero):
                break
        turn.tell(hero, "task_failed" if wanted else "task_done", rules.LONG_ACTION)


class Contest(actions.Contest, frozen=True):
    take_ten: bool = False

    def _sides(self, turn: Turn, hero: Character, other: Character) -> tuple[Side, Side]:
        ten = takes_ten(turn, self.spend, self.take_ten)
        return (
            Side(hero, prepare_named(turn, hero, self.traits, self.bonus), "contest", ten),
            Side(other, prepare_named(turn, other, self.other_traits, self.other_bonus), "contest"),
        )

    def oppose(self, turn: Turn, hero: Character, other: Character) -> None:
        rolls = roll_opposed(turn, self._sides(turn, hero, other), wins_contest, rules.OPPOSED)
        actions.tell_winner(turn, hero, other, rolls)

    def odds(self, turn: Turn, hero: Character, other: Character) -> Odds:
        from campaign.systems.flags.odds import of_contest

        mine, theirs = self._sides(turn, hero, other)
        return of_contest(mine.test.bonus, theirs.test.bonus, take_ten=mine.takes_ten)
