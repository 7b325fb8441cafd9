"""What is stored as a number or as an id is told in coins, or by its name."""

import re

import pytest


@pytest.fixture
def coined(flags):
    flags.given('rule coins="po=100 pa=10 pc=1"', "add Ann")
    return flags


def test_statistics_count_money_in_coins(coined):
    coined.given("award ann money 250", "spend ann money 30")
    assert "money +2 po 5 pa -3 pa" in coined.text("stats")


def test_a_forecast_draws_money_in_coins(coined):
    said = coined.text('forecast 1h --try "award ann money 1d6*100" --trials 60 --workers 1')
    assert re.search(r"\b1 po\b", said.partition("money at the end")[2])
    assert "100" not in said.partition("money at the end")[2]


def test_a_forecast_counts_the_tables_money_in_coins(coined):
    assert "2 po 5 pa" in coined.text('forecast 1h --try "award table money 250" --trials 5 --workers 1')


@pytest.mark.parametrize("options", ["", "--player"])
def test_why_names_a_carer(flags, options):
    flags.given("add Wolf", "add Ysa", "set wolf carer=ysa")
    assert flags.when(f"why wolf carer {options}")["value"] == "Ysa"
    for line in ("why wolf carer", "sheet wolf", "status", "log", "recap --all", "diff start", "plan"):
        assert not re.search(r"#\d", flags.text(f"{line} --json {options}")), line
