"""The exact odds, against a count of all the throws made from the text alone."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from campaign.dice.source import Dice
from campaign.engine.turn import Turn

THROWS = list(product(range(1, 7), repeat=3))
SETS = Counter(tuple(sorted(dice, reverse=True)) for dice in THROWS)


def odds(table, name, **fields):
    def no_dice(*_key):
        raise AssertionError("odds roll no die")

    state = table.state()
    command = getattr(table.game.commands, name)(**fields).bind(state)
    turn = Turn(table.game.system, state, 0, Dice(no_dice))
    return command.odds(turn, *(turn.one(getattr(command, field)) for field in command.people))


def passes(dice, needed):
    return dice.count(1) < 2 and (dice.count(6) >= 2 or sum(dice) >= needed)


def with_a_point(dice, good):
    if good(dice) or 1 not in dice:
        return Fraction(good(dice))
    at = dice.index(1)
    return Fraction(sum(good((*dice[:at], face, *dice[at + 1 :])) for face in (2, 3, 4, 5, 6)), 5)


def test_a_test_at_each_difficulty(flags):
    flags.given("add Ann HA=2 Escrime=3", "hurt Ann 6 --zone bras")
    for against in range(5, 25):
        needed = against - (2 + 3 - 1)
        found = odds(flags, "Check", who="Ann", traits=("HA", "Escrime"), vs=str(against))
        assert found.success == Fraction(sum(passes(dice, needed) for dice in THROWS), 216)
        assert found.grades == {"critical": Fraction(1, 216), "fumble": Fraction(1, 216)}
        rerolled = sum(with_a_point(dice, lambda new, n=needed: passes(new, n)) for dice in THROWS) / 216
        assert found.with_points == {"reroll": rerolled, "take10": against <= 10}


def test_the_plain_test_and_the_million_to_one(flags):
    flags.given("add Ann")
    assert odds(flags, "Check", who="Ann").success == Fraction(135, 216)
    assert odds(flags, "Check", who="Ann", vs="99", million=True).success == Fraction(216 - 16, 216)
    assert odds(flags, "Check", who="Ann", vs="11", bonus=9, take_ten=True).success == 0


@pytest.mark.parametrize("bonus", [-3, 0, 2])
def test_an_opposed_test(flags, bonus):
    flags.given(f"add Ann FO={bonus}", "add Bob")

    def rank(dice, added):
        return sum(dice) + added, added, sorted(dice, reverse=True)

    wins = draws = rerolled = 0
    for (mine, ways), (theirs, other_ways) in product(SETS.items(), repeat=2):
        share, target = Fraction(ways * other_ways, 216**2), rank(theirs, 0)
        wins += share * (rank(mine, bonus) > target)
        draws += share * (rank(mine, bonus) == target)
        rerolled += share * with_a_point(mine, lambda dice, target=target: rank(dice, bonus) > target)
    sides = {"who": "Ann", "traits": ("FO",), "other": "Bob", "other_traits": ("FO",)}
    below_ten = Fraction(sum(sum(dice) < 10 for dice in THROWS), 216)
    assert odds(flags, "Contest", **sides) == (
        wins,
        {"draw": draws},
        {"reroll": rerolled, "take10": below_ten},
    )
    assert odds(flags, "Contest", **sides, take_ten=True)[:2] == (below_ten, {"draw": Fraction(27, 216)})
