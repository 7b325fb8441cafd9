from fractions import Fraction

import pytest

from campaign.errors import Refused
from campaign.systems.arpeges.numbers.chances import distribution
from campaign.systems.arpeges.numbers.dice import Sign, read_method

ROCHE, PAPIER, CISEAU = Sign


def thrown(method, *faces):
    left = list(faces)
    throw = read_method(method).throw(lambda sides: left.pop(0))
    assert not left
    return throw


@pytest.mark.parametrize(
    ("method", "faces", "result"),
    [
        ("±d10", (10, 1), 9),
        ("±d10°", (10, 4, 3), 11),
        ("±d10°", (2, 10, 10, 3), -21),
        ("±d10°[1]", (10, 10, 1), 19),
        ("±d10°[0]", (1, 10), -9),
        ("d5°", (6, 6, 1), 10),
        ("d5°", (1,), 0),
        ("±d5°[1]", (6, 6, 3), 8),
        ("diceless", (), 0),
    ],
)
def test_a_throw(method, faces, result):
    assert thrown(method, *faces).result == result


def test_example_1_3():
    assert thrown("chifoumi", ROCHE, CISEAU, CISEAU, PAPIER, ROCHE, PAPIER).result == 6
    drawn = thrown("chifoumi", ROCHE, CISEAU, CISEAU, PAPIER, ROCHE, ROCHE)
    assert (drawn.result, drawn.natural) == (8, True)


def test_chifoumi_counts_against_the_player_when_the_opponent_leads():
    assert thrown("chifoumi", ROCHE, PAPIER, PAPIER, ROCHE).result == -2
    assert thrown("chifoumi", PAPIER, PAPIER).result == 0


def test_three_hands_in_a_row_are_a_natural_ten_at_any_stakes():
    throw = thrown("chifoumi[2/1]", *(ROCHE, CISEAU) * 3, ROCHE, PAPIER)
    assert (throw.result, throw.natural) == (5, True)


@pytest.mark.parametrize(
    ("typed", "spelt"),
    [("d10o", "±d10°"), ("+-d10o1", "±d10°[1]"), ("fermé", "±d10"), ("+-d5o", "±d5°"), ("d5o", "d5°")],
)
def test_any_keyboard_can_name_a_method(typed, spelt):
    assert str(read_method(typed)) == spelt


def test_an_unknown_method_is_refused():
    with pytest.raises(Refused, match="not a way of rolling"):
        read_method("d20")


@pytest.mark.parametrize(
    ("method", "at_least", "chance"),
    [
        ("±d10°", 0, Fraction(6, 11)),
        ("±d10°", 1, Fraction(5, 11)),
        ("±d10°", 11, Fraction(1, 22)),
        ("±d10", 0, Fraction(55, 100)),
        ("±d10°[1]", 19, Fraction(1, 1000)),
        ("d5°", 10, Fraction(1, 36)),
        ("±d5°", 0, Fraction(4, 7)),
        ("chifoumi", 0, Fraction(2, 3)),
        ("chifoumi", 8, Fraction(2, 27)),
        ("diceless", 0, 1),
    ],
)
def test_chances_are_exact(method, at_least, chance):
    assert distribution(read_method(method)).probability(">=", at_least) == chance


@pytest.mark.parametrize(("method", "most"), [("±d10", 9), ("±d10°[1]", 19), ("±d10°[2]", 29)])
def test_a_limited_roll_has_the_range_that_the_book_gives(method, most):
    dice = read_method(method)
    assert (distribution(dice).min_outcome(), distribution(dice).max_outcome()) == (-most, most)
    assert dice.span == (-most, most)
