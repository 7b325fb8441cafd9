from fractions import Fraction
from itertools import product

import pytest

from campaign.dice.source import Dice
from campaign.engine.turn import Turn


def odds(table, kind, *names, **fields):
    state = table.state()
    turn = Turn(table.game.system, state, 0, Dice(lambda key, sides, index: 1))
    command = table.game.commands.by_name[kind](**fields)
    return command.odds(turn, *(hero for name in names for hero in state.cast() if hero.name == name))


def test_a_test_with_each_affordable_spend(potter):
    potter.given("set Ann magie=7")
    found = odds(potter, "Check", "Ann", who="Ann", traits=("tete",), vs="5")
    assert found.success == 1 - Fraction(2, 3) ** 2
    assert found.grades == {"at_least:2": Fraction(1, 9)}
    assert found.with_points == {"magic_1": 1 - Fraction(2, 3) ** 3, "magic_2": 1 - Fraction(2, 3) ** 4}


def test_both_combined_actions_must_succeed(potter):
    assert odds(potter, "Check", "Ann", who="Ann", traits=("tete",), also="saut", also_vs="6").success == (
        Fraction(1, 2) * Fraction(1, 6)
    )


@pytest.mark.parametrize(("arms", "bonus"), [(2, 0), (2, 1), (3, 0), (1, 0)])
def test_a_duel_against_every_throw_counted_out(potter, arms, bonus):
    potter.given(f"add Bob vie=5 bras={arms}")

    def rank(faces, attribute):
        return sum(face > 3 for face in faces), attribute, sorted(faces, reverse=True)

    throws = list(product(range(1, 7), repeat=2 + arms + bonus))
    ranks = [(rank(faces[:2], 2), rank(faces[2:], arms)) for faces in throws]
    wins = sum(mine[0] > 0 and mine > theirs for mine, theirs in ranks)
    losses = sum(theirs[0] > 0 and theirs > mine for mine, theirs in ranks)
    sides = {"who": "Ann", "other": "Bob", "traits": ("bras",), "other_traits": ("bras",)}
    found = odds(potter, "Contest", "Ann", "Bob", **sides, other_bonus=bonus)
    assert found.success == Fraction(wins, len(throws))
    assert found.grades["draw"] == 1 - Fraction(wins + losses, len(throws))
