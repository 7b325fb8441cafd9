from collections import Counter
from fractions import Fraction

import pytest

from campaign.dice.distribution import EXPLOSION_DEPTH, distribution
from campaign.dice.expression import parse
from campaign.errors import Refused


class OneMoreDie(Exception):
    pass


def enumerated(expression, most_dice):
    """The chance of each total, over every run of at most `most_dice` faces."""
    chances = Counter()
    runs = [((), Fraction(1))]
    while runs:
        faces, chance = runs.pop()
        left = list(faces)

        def die(sides, left=left):
            if not left:
                raise OneMoreDie(sides)
            return left.pop(0)

        try:
            chances[expression.evaluate(die).total] += chance
        except OneMoreDie as wanted:
            [sides] = wanted.args
            if len(faces) < most_dice:
                runs += [((*faces, face), chance / sides) for face in range(1, sides + 1)]
    return chances


@pytest.mark.parametrize(
    "text",
    [
        "7",
        "d%",
        "3d6+2",
        "4d6kh3",
        "4d4kl2",
        "3d6dh1",
        "4d4dl3",
        "2d6k2",
        "-d6/2",
        "d6*d4-d3",
        "(2d4-5)/d3",
        "d6-d6",
        "12/-d4",
        "3d1k2",
        *("2d6r1", "2d4r<3kh1", "2d6min2", "3d6min2max5kl2", "4d6>=5", "4d4kh2>=3", "3d4kl2<2", "4dF+1"),
        *("2d6>=7", "min(d6,d4)", "d6>4 or not d2=1", "2d4r1cs=4"),
    ],
)
def test_odds_are_those_of_every_possible_roll(text):
    odds = distribution(parse(text))
    assert {total: odds.probability(total) for total in odds} == enumerated(parse(text), 4)


@pytest.mark.parametrize(
    "text",
    [
        "d6!",
        "2d4!+1",
        "3d4!kh2",
        "3d4!kl2",
        "3d3!dl1",
        "3d3!dh2",
        "2d2!k1",
        "d4!k1",
        "2d4!!kh1",
        "2d4!cs>=3",
        "2d4!!cs>=6",
        "d4rr1",
    ],
)
def test_exploding_odds_differ_only_by_the_runs_that_are_too_long(text):
    odds = distribution(parse(text))
    chances = enumerated(parse(text), EXPLOSION_DEPTH + 1)
    assert sum(chances.values()) > 0.98
    assert all(odds.probability(total) >= chance for total, chance in chances.items())


def test_the_last_die_of_an_explosion_counts_without_exploding():
    assert dict(distribution(parse("d2!"), depth=2)) == {1: 4, 3: 2, 5: 1, 6: 1}
    assert dict(distribution(parse("d2!kl1"), depth=2)) == {1: 7, 2: 1}


@pytest.mark.parametrize("text", ["1000d1000000", "d1000000", "500d20kh250", "d1000*d1000", "100d6!k50"])
def test_costly_odds_are_refused(text):
    with pytest.raises(Refused, match="too long"):
        distribution(parse(text))
