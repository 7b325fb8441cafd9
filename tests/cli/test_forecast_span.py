"""Plans are compared at one date, or the forecast says that they are not."""

import pytest

DAY = 86400
PLANS = '--try "" --try "advance 10d" --trials 5 --workers 1'


@pytest.fixture
def camp(flags):
    flags.given("add Ann water=35")
    return flags


def test_up_to_a_time_the_days_that_a_plan_takes_are_part_of_the_span(camp):
    told = camp.when(f'forecast --to "day 31 08:00" {PLANS}')
    assert [plan["end"] - told["time"] for plan in told["plans"]] == [30 * DAY, 30 * DAY]
    assert [plan["characters"]["Ann"]["alive"] for plan in told["plans"]] == [1, 1]
    assert "different dates" not in camp.text(f'forecast --to "day 31 08:00" {PLANS}')


def test_a_duration_follows_each_plan_and_the_columns_are_then_dated(camp):
    said = " ".join(camp.text(f"forecast 30d {PLANS}").split())
    assert "A B Until day 31 08:00 day 41 08:00" in said
    assert "The plans end on different dates" in said


def test_a_plan_that_passes_the_date_is_played_whole_and_said_to(camp):
    said = " ".join(camp.text(f'forecast --to "day 6 08:00" {PLANS}').split())
    assert "Until day 6 08:00 day 11 08:00" in said


@pytest.mark.parametrize(
    ("line", "cause"),
    [("forecast", "How far"), ("forecast 3d --to noon", "How far"), ("forecast --to start", "has passed")],
)
def test_the_span_is_given_once_and_lies_ahead(camp, line, cause):
    camp.given("advance 1d")
    camp.refused(line, cause)


@pytest.mark.parametrize(
    ("options", "hours"),
    [
        ('--at "day 1" --try "advance --to noon"', 4),
        ('--as-of 1 --try "advance --to noon"', 4),
        ('--try "advance 2d; advance --to evening"', 4 * 24 + 12),
        ('--player --try "advance 2d; advance --to evening; advance --to +1h"', 4 * 24 + 13),
        ('--try "advance 2d; advance (1d3)h; advance --to evening"', 4 * 24 + 12),
    ],
)
def test_a_plans_times_are_read_from_its_own_clock(camp, options, hours):
    camp.given("add Guard --npc", "advance 2d")
    assert camp.when(f"forecast 1h {options} --trials 5 --workers 1")["end"] == (hours + 1) * 3600


def test_a_varied_plans_times_are_read_from_its_own_clock(camp):
    plan = "advance {days}d; advance --to evening"
    assert "days" in camp.text(f'forecast 1h --try "{plan}" --vary days=1..2 --trials 5 --workers 1')


@pytest.mark.parametrize(
    ("first", "cause"), [("split town ann", "cannot split"), ("drink nobody", "Nobody is called")]
)
def test_a_refused_line_is_named_though_the_next_reads_the_clock(camp, first, cause):
    refusal = camp.refused(f'forecast 1h --try "{first}; advance --to noon"', cause)
    assert ("Line 1" in refusal.cause, "Line 2" in refusal.cause) == (True, False)
