import pytest

from tests.campaign.systems.flags.answers import DAY, condition, events


def test_a_point_comes_each_morning_up_to_the_maximum(flags):
    flags.given("add Ann vit=7/10")
    assert [event["time"] for event in events(flags.when("advance 1w"), "healed")] == [DAY, 2 * DAY, 3 * DAY]
    assert (flags.gauge("Ann"), flags.sheet("Ann").timers) == (10, [])


def test_example_the_point_that_ends_a_wound_takes_a_day_of_rest(flags):
    flags.given("add Ann vit=4/7", "advance 1d")
    assert condition(flags, "Ann") == (4, "wounded")
    flags.given("set Ann activity=rest", "advance 1d")
    assert condition(flags, "Ann") == (5, "healthy")


def test_the_rest_must_fill_the_twenty_four_hours(flags):
    flags.given("add Ann vit=4/7", "advance 1m", "set Ann activity=rest", "advance 1d")
    assert flags.gauge("Ann") == 4
    flags.given("advance 1d")
    assert flags.gauge("Ann") == 5


def test_the_wounded_who_stay_on_their_feet_stop_at_four(flags):
    flags.given("add Ann vit=0/10", "add Bob vit=0/10 activity=rest", "advance 1w")
    assert (flags.gauge("Ann"), flags.gauge("Bob")) == (4, 7)


@pytest.mark.parametrize(
    ("hour", "script", "gain"),
    [
        (15, ("hurt Ann 1",), 1),
        (17, ("hurt Ann 1",), 0),
        (17, ("fight start Ann", "fight end"), 0),
        (15, ("set Ann activity=awake",), 0),
    ],
)
def test_the_night_must_be_slept_through_unharmed(flags, hour, script, gain):
    flags.given("add Ann vit=7/10", f"advance {hour}h", *script)
    before = flags.gauge("Ann")
    flags.given(f"advance {24 - hour}h")
    assert flags.gauge("Ann") - before == gain


def test_sleep_moves_the_morning_but_two_sleeps_make_one_night(flags):
    flags.given("add Ann vit=6/10", "advance 12h", "sleep Ann")
    assert flags.gauge("Ann") == 7
    flags.given("sleep Ann")
    assert flags.gauge("Ann") == 7


def test_the_dying_do_not_recover_alone(flags):
    flags.given("add Ann vit=-1/10")
    assert events(flags.when("rest Ann --until healed"), "step_ended")[0]["why"] == "no_further"
    flags.given("set Ann activity=rest", "advance 1y")
    assert condition(flags, "Ann") == (-1, "dying")


def test_a_rest_until_healed_takes_a_day_a_point(flags):
    flags.given("add Ann vit=2/10", "rest Ann --until healed", "advance --until done")
    assert (flags.now, flags.gauge("Ann"), flags.sheet("Ann").activity) == (8 * DAY, 10, "active")
