"""Forecasts of homebrew, held to arithmetic."""

from math import comb, sqrt

import pytest

TRIALS = 400


def near(chance):
    return pytest.approx(chance, abs=4 * sqrt(chance * (1 - chance) / TRIALS))


def forecast(table, span):
    return table.when(f"forecast {span} --trials {TRIALS} --seed sums --workers 1")


def test_rows_and_the_conditions_that_they_give(desert):
    desert.given("travel party --for 30d")
    found = forecast(desert, "3d")
    rows = {row["text"]: row for row in found["rows"]}
    assert rows["Une caravane"]["share"] == near(1 - (5 / 6) ** 3)
    assert rows["Une caravane"]["mean"] == pytest.approx(3 / 6, abs=4 * sqrt(3 * 5 / 36 / TRIALS))
    assert found["characters"]["Bob"]["met"]["Incubation"] == near(1 - (11 / 12) ** 3)
    assert "Désert: Une caravane" in desert.text("forecast 3d --trials 30")


def test_a_condition_that_ends_on_a_test(new_table):
    table = new_table("dagger")
    table.brew('[condition.Mal]\nevery = "1h"\ntest = "CON --save --vs 11+{times}"\nsuccess = "end self Mal"')
    table.given("add Ann", "effect ann Mal")
    assert forecast(table, "3h")["characters"]["Ann"]["conditions"]["Mal"] == near(
        10 / 20 * 11 / 20 * 12 / 20
    )


def test_counters_that_run_out_and_fill_up(flags):
    flags.brew('[counter.Culte]\nwho = "table"\nstart = 0\nmax = 3\nrefill = { 1d = "(1d2) = 1" }')
    flags.given('add Ann counter:Huile=6/6 "refill:Huile=2d -1d4"')
    found = forecast(flags, "4d")
    assert found["table"]["filled"]["Culte"] == near((comb(4, 3) + comb(4, 4)) / 2**4)
    assert found["characters"]["Ann"]["emptied"]["Huile"] == near((3 + 2 + 1) / 16)
    assert found["table"]["gauges"]["Culte"]["mean"] == pytest.approx(2 - 1 / 16, abs=4 / sqrt(TRIALS))
