from fractions import Fraction
from math import comb
from random import Random

import pytest

from campaign.forecast import Chance, Spread
from campaign.forecast.figures import HIGH, LOW, MEDIAN, MOST_VALUES


def spread_of(values):
    spread = Spread()
    for value in values:
        spread.add(value)
    return spread


def test_the_ends_of_the_interval_solve_the_score_equation():
    for bound in Chance(81, 263).interval:
        assert abs(81 / 263 - bound) == pytest.approx(1.959964 * (bound * (1 - bound) / 263) ** 0.5)


def test_what_never_happened_may_still_happen_unless_no_die_was_thrown():
    assert Chance(0, 100).interval == (0, pytest.approx(3.8415 / 103.8415, abs=1e-5))
    assert Chance(100, 100).interval[1] == 1
    assert Chance(0, 100, certain=True).interval == (0, 0)


@pytest.mark.parametrize("truth", [0.02, 15 / 128, 0.5])
def test_the_interval_holds_the_truth_about_95_times_in_100(truth):
    holding = (hits for hits in range(501) if (bounds := Chance(hits, 500).interval)[0] <= truth <= bounds[1])
    covered = sum(comb(500, hits) * truth**hits * (1 - truth) ** (500 - hits) for hits in holding)
    assert covered == pytest.approx(0.95, abs=0.015)


def test_quantiles():
    spread = spread_of(range(1, 101))
    assert [spread.quantile(share) for share in (LOW, MEDIAN, HIGH)] == [10, 50, 90]
    assert spread.mean == 50.5


def test_a_quantile_counts_the_trials_in_which_the_moment_never_came():
    spread = spread_of(range(1, 61))
    assert [spread.quantile(share, among=100) for share in (LOW, MEDIAN, HIGH)] == [10, 50, None]


def test_many_values_fit_in_bounded_memory_whatever_their_order():
    values = Random(1).sample(range(-(10**6), 10**6), 30_000)
    whole, merged = spread_of(values), Spread()
    for part in (values[29_000:], values[:100], values[100:29_000]):
        merged.merge(spread_of(part))
    assert merged == whole
    assert len(whole.counts) <= MOST_VALUES
    assert 0 <= sorted(values)[14_999] - whole.quantile(Fraction(1, 2)) < whole.grain <= 512
    assert whole.mean == sum(values) / 30_000
