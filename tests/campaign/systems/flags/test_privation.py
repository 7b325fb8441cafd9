from tests.campaign.systems.flags.answers import DAY, HOUR, condition, made, successes, totals


def test_example_the_third_test_of_thirst_kills(flags):
    flags.given("add Ann water=none")
    answer = flags.when("advance 78h --through --dice 5,5,6,4,4,3,1,2,3")
    assert made(answer, "time") == [72 * HOUR, 75 * HOUR, 78 * HOUR]
    assert (totals(answer), made(answer, "against")) == ([16, 11, 6], [10, 11, 12])
    assert (successes(answer), flags.sheet("Ann").alive) == ([True, True, False], False)


def test_both_tests_add_endurance(flags):
    flags.given("add Ann EN=2 water=2 food=none")
    assert totals(flags.when("advance 5d --through --dice 3,3,3,3,3,3")) == [11, 11]


def test_the_clock_halts_before_the_first_test_of_thirst(flags):
    flags.given("add Ann water=none")
    answer = flags.when("advance 4d")
    assert (answer["halted"], answer["rolls"], flags.now) == (True, [], 3 * DAY)


def test_thirst_counts_from_the_end_of_the_supply(flags):
    flags.given("add Ann water=2", "advance 30d")
    assert flags.now == 5 * DAY


def test_a_drink_starts_the_count_again_and_alcohol_does_not(flags):
    flags.given("add Ann water=none", "advance 75h --through --outcome success", "drink Ann")
    flags.given("advance 1d", "drink Ann bière")
    assert made(flags.when("advance 2d --through --dice 4,4,4"), "against") == [10]


def test_nobody_thirsts_in_town_or_off_stage(flags):
    flags.given("add Ann", "add Bob water=none food=none away=yes")
    assert flags.when("advance 1y")["rolls"] == []


def test_hunger_is_tested_daily_from_the_fifth_day_and_costs_a_point(flags):
    flags.given("add Ann food=none")
    answer = flags.when("advance 7d --dice 3,3,3,4,4,3,4,4,3")
    assert made(answer, "time") == [5 * DAY, 6 * DAY, 7 * DAY]
    assert (made(answer, "against"), successes(answer)) == ([10, 11, 12], [False, True, False])
    assert flags.gauge("Ann") == 8


def test_hunger_halts_the_clock_only_for_the_dying(flags):
    flags.given("add Ann food=none")
    assert flags.when("advance 30d --outcome failure")["halted"]
    assert (flags.now, condition(flags, "Ann")) == ((5 + 11) * DAY, (-1, "dying"))


def test_there_is_no_recovery_from_the_first_test_until_a_meal(flags):
    flags.given("add Ann vit=5/20 food=none", "advance 7d --outcome success")
    assert flags.gauge("Ann") == 5 + 4
    flags.given("eat Ann", "advance 1d")
    assert flags.gauge("Ann") == 5 + 4 + 1
