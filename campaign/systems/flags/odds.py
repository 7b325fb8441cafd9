"""Exact chances, from the same `judge` and `contest_verdict` that play uses."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from campaign.commands.actions import Odds
from campaign.dice.chances import chance, pools
from campaign.systems.flags.narrativium import REROLL, TAKE_TEN, TEN
from campaign.systems.flags.opposed import Standing, contest_verdict, standing
from campaign.systems.flags.testing import CRITICAL, FUMBLE, Test, judge

Faces = tuple[int, ...]


def _with_reroll(succeeds: Callable[[Faces], bool], faces: Faces) -> Fraction:
    """One point is spent, and only on a failure that shows a 1. The die then shows 2 to 6."""
    if succeeds(faces) or faces[0] != 1:
        return Fraction(succeeds(faces))
    return Fraction(sum(succeeds((face, *faces[1:])) for face in range(2, 7)), 5)


def of_test(test: Test, against: int, *, million: bool) -> Odds:
    def result(faces: Faces) -> tuple[bool, str]:
        return judge(faces, sum(faces) + test.bonus, against, million=million)

    def succeeds(faces: Faces) -> bool:
        return result(faces)[0]

    def graded(grade: str) -> Fraction:
        return chance(three, lambda faces: result(faces)[1] == grade)

    ten = Fraction(judge((), TEN, against)[0])
    if test.takes_ten:
        return Odds(ten)
    three = pools(3, 6)
    with_points = {REROLL: chance(three, partial(_with_reroll, succeeds))}
    return Odds(
        chance(three, succeeds),
        {grade: graded(grade) for grade in (CRITICAL, FUMBLE)},
        with_points if million else {**with_points, TAKE_TEN: ten},
    )


def of_contest(test: Test, other: Test) -> Odds:
    def rank(faces: Faces, of: Test) -> Standing:
        return standing(faces, sum(faces), of.bonus)

    def wins(mine: Standing) -> Fraction:
        return chance(theirs, lambda each: contest_verdict(mine, each)[0])

    def draws(mine: Standing) -> Fraction:
        return chance(theirs, lambda each: not any(contest_verdict(mine, each)))

    def wins_with_reroll(each: Standing) -> Fraction:
        """The player sees both rolls before spending the point."""
        return chance(three, partial(_with_reroll, lambda faces: contest_verdict(rank(faces, test), each)[0]))

    three, ten = pools(3, 6), standing((), TEN, 0)
    theirs = {ten: Fraction(1)} if other.takes_ten else {rank(each, other): three[each] for each in three}
    if test.takes_ten:
        return Odds(wins(ten), {"draw": draws(ten)})
    mine = {rank(faces, test): odds for faces, odds in three.items()}
    return Odds(
        chance(mine, wins),
        {"draw": chance(mine, draws)},
        {REROLL: chance(theirs, wins_with_reroll), TAKE_TEN: wins(ten)},
    )
