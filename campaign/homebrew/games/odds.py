"""Exact chances, from the same `judge` that play uses. Importing this module loads icepool."""

from collections import defaultdict
from fractions import Fraction

from campaign.commands.actions import Odds
from campaign.dice.chances import chance
from campaign.dice.distribution import distribution, with_end_faces
from campaign.engine.turn import Turn
from campaign.homebrew.games.judging import Judged, Standing, Test, Thrown, beats, judge, standing
from campaign.homebrew.games.model import game_of
from campaign.homebrew.games.terms import OF_FACES, reads


def _results(turn: Turn, test: Test) -> list[tuple[Judged, Fraction]]:
    game, dice, against = game_of(turn.system), test.dice(turn), test.against(turn)
    formulas = (*(grade.condition for grade in game.test.grades), *game.opposed.rank, game.opposed.needs)
    if reads((*formulas, game.test.worth), *OF_FACES):
        ways = {Thrown(*outcome): odds for outcome, odds in with_end_faces(dice).items()}
    else:
        die = distribution(dice)
        ways = {Thrown(total): Fraction(count, die.denominator()) for total, count in die.items()}
    return [(judge(turn, test, thrown, against), odds) for thrown, odds in ways.items()]


def of_test(turn: Turn, test: Test) -> Odds:
    results = _results(turn, test)
    grades = {
        grade.name: sum((odds for result, odds in results if result.grade is grade), Fraction(0))
        for grade in game_of(turn.system).test.grades
    }
    return Odds(
        sum((odds for result, odds in results if result("success")), Fraction(0)),
        {name: odds for name, odds in grades.items() if odds},
    )


def _standings(turn: Turn, test: Test) -> dict[Standing, Fraction]:
    found: dict[Standing, Fraction] = defaultdict(Fraction)
    for result, odds in _results(turn, test):
        found[standing(turn, result)] += odds
    return found


def of_contest(turn: Turn, test: Test, other: Test) -> Odds:
    mine, theirs = _standings(turn, test), _standings(turn, other)
    wins = chance(mine, lambda first: chance(theirs, lambda second: beats(first, second)))
    loses = chance(mine, lambda first: chance(theirs, lambda second: beats(second, first)))
    return Odds(wins, {"draw": 1 - wins - loses})
