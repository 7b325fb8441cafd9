from collections import Counter
from math import erfc, exp, sqrt
from random import Random

import pytest

from projections.fairness import chi_square_tail, judge


def d6(*counts):
    return Counter({(6, face): count for face, count in enumerate(counts, 1) if count})


@pytest.mark.parametrize(
    ("statistic", "freedom"), [(3.841, 1), (11.070, 5), (18.307, 10), (30.144, 19), (123.225, 99)]
)
def test_the_five_percent_points_of_the_chi_square_table(statistic, freedom):
    assert chi_square_tail(statistic, freedom) == pytest.approx(0.05, abs=1e-4)


def test_the_tail_at_its_ends():
    assert (chi_square_tail(0, 5), chi_square_tail(10**6, 5)) == (1, 0)
    assert chi_square_tail(3, 2) == pytest.approx(exp(-1.5))


@pytest.mark.parametrize(
    ("faces", "verdict", "leaning"),
    [
        (d6(0, 0, 0, 0, 0, 29), "too_few", None),
        (d6(0, 0, 0, 0, 0, 30), "suspect", "uneven"),
        (d6(8, 9, 10, 10, 11, 12), "fair", "high"),
        (d6(80, 90, 100, 100, 110, 120), "unusual", "high"),
        (d6(1200, 1100, 1000, 1000, 900, 800), "suspect", "low"),
        (d6(40, 10, 10, 10, 10, 40), "suspect", "uneven"),
    ],
)
def test_the_verdict_allows_for_the_number_of_dice(faces, verdict, leaning):
    (found,) = judge([faces])
    assert (found.verdict, found.oddest and found.oddest.leaning) == (verdict, leaning)


def test_the_verdict_allows_for_the_number_of_players():
    lucky, even = d6(80, 90, 100, 100, 110, 120), d6(*[100] * 6)
    one_test = erfc(130 / sqrt(35 / 12 * 600) / sqrt(2))
    assert judge([lucky])[0].oddest.chance == pytest.approx(2 * one_test)
    crowded = judge([lucky, *[even] * 19])[0]
    assert (crowded.oddest.chance, crowded.verdict) == (pytest.approx(40 * one_test), "fair")


def test_tables_of_fair_dice_are_seldom_accused():
    generator = Random(6)

    def hand():
        kinds = ((6, 60), (20, 100))
        return Counter(
            (sides, face) for sides, n in kinds for face in generator.choices(range(1, sides + 1), k=n)
        )

    alarms = sum(
        any(each.verdict != "fair" for each in judge([hand() for _ in range(4)])) for _ in range(1000)
    )
    assert 20 < alarms < 70  # 50, give or take three standard deviations
