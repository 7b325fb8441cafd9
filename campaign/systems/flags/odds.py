"""Exact chances, from the same `judge` and `wins_contest` that play uses."""

from fractions import Fraction

from campaign.commands.actions import Odds
from campaign.dice.chances import chance, pools
from campaign.systems.flags.opposed import wins_contest
from campaign.systems.flags.testing import NORMAL, REROLL, judge, standing

Faces = tuple[int, ...]


def of_test(bonus: int, against: int, *, million: bool, take_ten: bool) -> Odds:
    def result(faces: Faces) -> tuple[bool, str]:
        return judge(faces, sum(faces) + bonus, against, million=million)

    def with_reroll(faces: Faces) -> Fraction:
        """The point is spent only on a failure that shows a 1. The die then shows 2 to 6."""
        if result(faces)[0] or faces[0] != 1:
            return Fraction(result(faces)[0])
        return Fraction(sum(result((face, *faces[1:]))[0] for face in range(2, 7)), 5)

    ten = Fraction(against <= NORMAL)
    if take_ten:
        return Odds(ten)
    three = pools(3, 6)
    grades = {
        "critical": chance(three, lambda faces: result(faces)[1] == "critical"),
        "fumble": chance(three, lambda faces: result(faces)[1] == "fumble"),
    }
    return Odds(
        chance(three, lambda faces: result(faces)[0]),
        grades,
        {REROLL: chance(three, with_reroll), "take10": ten},
    )


def of_contest(bonus: int, other_bonus: int, *, take_ten: bool) -> Odds:
    three = pools(3, 6)
    theirs = {standing(faces, other_bonus, sum(faces) + other_bonus): odds for faces, odds in three.items()}

    def beats(mine: Faces) -> Fraction:
        return chance(theirs, lambda other: wins_contest(mine, other))

    def draws(mine: Faces) -> Fraction:
        return chance(theirs, lambda other: not wins_contest(mine, other) and not wins_contest(other, mine))

    ten = standing((), 0, NORMAL)
    rolled = {standing(faces, bonus, sum(faces) + bonus): odds for faces, odds in three.items()}
    mine = {ten: Fraction(1)} if take_ten else rolled
    return Odds(
        chance(mine, beats), {"draw": chance(mine, draws)}, {} if take_ten else {"take10": beats(ten)}
    )
