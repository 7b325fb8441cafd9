"""Half rations: what they save, and what they cost."""

import pytest

from campaign import systems
from campaign.calendar.durations import DAY
from campaign.systems.dagger.sheet import EXHAUSTION


def modifiers(table, line):
    events = table.when(line)["events"]
    return {each[0]: each[1] for event in events for each in event.get("modifiers", ())}


@pytest.mark.parametrize("name", systems.NAMES)
def test_what_is_left_lasts_twice_as_long(new_table, name):
    table = new_table(name)
    table.given("add Ann water=4 food=4", "advance 1d", "set ann half_rations=water")
    assert (table.sheet("Ann").water.days, table.sheet("Ann").food.days) == (6, 3)
    table.given("advance 2d")
    assert table.sheet("Ann").conditions == ["parched"]
    assert "half rations of water" in table.text("status")
    table.given("set ann half_rations=none")
    assert (table.sheet("Ann").water.days, table.sheet("Ann").conditions) == (2, [])


def test_a_shared_supply_counts_half_mouths(new_table):
    table = new_table("flags")
    table.given("supply cart food=12", "add Ann food=cart", "add Bob food=cart half_rations=yes")
    assert "food for 8 days for 2 people (1 on half rations)" in table.text("status")
    assert [timer.due for timer in table.sheet("Ann").timers] == [(8 + 5) * DAY]
    table.given("advance 2d", "set ann half_rations=food")
    assert table.sheet("Bob").food.days == 9


@pytest.mark.parametrize(
    ("name", "trait", "penalty"),
    [
        *(("flags", "FO", 1), ("arpeges", "cp", 1), ("potter", "bras", 1), ("cof", "FOR", 1)),
        *(("dagger", "FOR", 1), ("percentile", "con", 5), ("d20", "con", 1), ("2d6", "might", 1)),
    ],
)
def test_after_a_day_every_test_suffers_until_a_full_ration(new_table, name, trait, penalty):
    table, check = new_table(name), f"check ann {trait}"
    table.given("add Ann half_rations=water", "advance 23h")
    assert "parched" not in modifiers(table, check)
    table.given("advance 1h")
    assert modifiers(table, check)["parched"] == -penalty
    table.given("rule half_penalty=2")
    assert modifiers(table, check)["parched"] == -2
    table.given("drink ann", "advance 23h")
    assert "parched" not in modifiers(table, check)
    table.given("advance 1h", "set ann half_penalty=0")
    assert table.sheet("Ann").conditions == []


def test_in_dagger_half_the_food_is_the_daily_save_while_it_lasts(new_table):
    table = new_table("dagger")
    table.given("add Ann food=1.5 half_rations=food", "advance 7d --outcome failure")
    assert (table.gauge("Ann", EXHAUSTION), table.sheet("Ann").conditions) == (3, [])
    assert [timer.due for timer in table.sheet("Ann").timers] == [(3 + 5) * DAY]


def test_a_forecast_shows_both_sides(new_table):
    table = new_table("flags")
    table.given("add Ann food=6")
    plans = table.when('forecast 4d --try "" --try "set ann half_rations=food"')["plans"]
    found = [plan["characters"]["Ann"] for plan in plans]
    assert [each["supplies"]["food"]["median"] for each in found] == [2, 4]
    assert [each["conditions"] for each in found] == [{}, {"underfed": 1}]


@pytest.mark.parametrize("source", ["6", "cart"])
def test_in_secret_the_players_see_only_the_true_level(new_table, source):
    table = new_table("flags")
    table.given("supply cart food=6", f"add Ann food={source}", "set ann half_rations=food --secret")
    table.given("advance 2d")
    assert (table.sheet("Ann").food.days, table.sheet("Ann", player=True).food.days) == (10, 5)
    seen = "".join(table.text(f"{line} --player") for line in ("status", "sheet ann", "log"))
    assert "half" not in seen
    assert "underfed" not in seen


def test_a_label_of_the_same_name_is_the_gms(new_table):
    table = new_table("flags")
    table.given("add Ann", "effect ann underfed", "eat ann")
    assert table.sheet("Ann").conditions == ["underfed"]
    table.refused("set ann half_rations=wine", "is not known here")
