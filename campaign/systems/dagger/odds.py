"""Exact chances, with advantage, and with each side of Duality."""

from collections.abc import Callable
from fractions import Fraction

from campaign.commands.actions import Odds
from campaign.dice.chances import chance
from campaign.mechanics.d20.odds import Results, of_grades, of_success, of_winning, results
from campaign.systems.dagger.duality import is_impulsion
from campaign.systems.dagger.sheet import FRICTION, IMPULSION
from campaign.systems.dagger.testing import ADVANTAGE_COSTS, Test


def _results(test: Test) -> Results:
    return results(test.bonus, dice=2 if test.way else 1, keep=test.keep)


def _with_points(test: Test, success: Callable[[Results], Fraction]) -> dict[str, Fraction]:
    pools = () if test.paid_with else ADVANTAGE_COSTS
    return {pool: success(_results(test._replace(paid_with=pool))) for pool in pools}


def of_check(test: Test, against: int, *, duality: bool) -> Odds:
    mine = _results(test)
    even = chance(mine, lambda result: is_impulsion(result.face))
    grades = of_grades(mine) | ({IMPULSION: even, FRICTION: 1 - even} if duality else {})
    return Odds(of_success(mine, against), grades, _with_points(test, lambda each: of_success(each, against)))


def of_contest(test: Test, other: Test) -> Odds:
    mine, theirs = _results(test), _results(other)
    won, lost = of_winning(mine, theirs), of_winning(theirs, mine)
    return Odds(won, {"draw": 1 - won - lost}, _with_points(test, lambda each: of_winning(each, theirs)))
