import pytest

from campaign.calendar.durations import DAY, HOUR
from tests.campaign.systems.potter.reading import rolls, wounds


@pytest.mark.parametrize(
    ("activity", "life", "magic"), [("active", 13, 30), ("rest", 16, 30), ("awake", 10, 4)]
)
def test_three_nights(potter, activity, life, magic):
    potter.given(f"set Ann vie=10 magie=4 activity={activity}", "advance 3d")
    assert (potter.gauge("Ann"), potter.gauge("Ann", "magie")) == (life, magic)


def test_each_week_of_rest_lifts_one_wound(potter):
    potter.given("set Ann wounds=2", "rest Ann --until healed", "advance --until done")
    assert (potter.now, wounds(potter, "Ann")) == (14 * DAY, [])


def test_a_fight_breaks_the_week(potter):
    potter.given("set Ann wounds=1", "rest Ann", "advance 6d", "fight start Ann", "fight end", "advance 6d")
    assert wounds(potter, "Ann") == ["injury"]
    potter.given("advance 1d")
    assert wounds(potter, "Ann") == []


def test_rest_ends_when_only_a_burn_is_left(potter):
    potter.given("set Ann burns=1 vie=16", "rest Ann --until healed", "advance --until done")
    assert (potter.now, wounds(potter, "Ann")) == (2 * DAY, ["burn"])


def test_first_aid_gives_a_point_a_success_and_lifts_a_wound_once_a_day(potter):
    potter.given("set Ann vie=5 wounds=2 activity=awake", "add Bob vie=5 Premiers secours=1")
    assert rolls(potter.when("treat Bob Ann --dice 4,6,3")) == [(3, 4, 2, True)]
    assert (potter.gauge("Ann"), wounds(potter, "Ann")) == (7, ["injury"])
    potter.given("advance 23h")
    potter.refused("treat Bob Ann", "Ann has been treated already")
    potter.given("advance 1h", "treat Bob Ann --dice 1,2,3")
    assert (potter.gauge("Ann"), wounds(potter, "Ann")) == (7, ["injury"])


def test_a_carer_treats_each_day(potter):
    potter.given(
        "set Ann wounds=2", "add Bob vie=5", "tend Bob Ann --dice 4,1", "advance --until done --dice 1,1,1,4"
    )
    assert (potter.now, wounds(potter, "Ann")) == (2 * DAY, [])


def test_each_thirst_test_needs_one_more_success_and_stops_recovery(potter):
    potter.given("set Ann water=none")
    answer = potter.when("advance 84h --dice 4,1,4,1,6")
    assert [roll[3] for roll in rolls(answer)] == [True, False, None]
    potter.given("advance 12h --dice 6,6,1")
    assert (potter.gauge("Ann"), wounds(potter, "Ann")) == (13, [])
    potter.given("set Ann water=provided", "advance 1d")
    assert potter.gauge("Ann") == 14


def test_hunger_costs_a_point_and_halts_before_the_last(potter):
    potter.given("set Ann food=none vie=2/2")
    assert (potter.when("advance 2w --dice 1,1")["halted"], potter.now) == (True, 144 * HOUR)
    assert potter.gauge("Ann") == 1


@pytest.mark.parametrize(("dice", "level"), [("4,4,1", 2), ("4,1,1", 1)])
def test_a_course_takes_more_successes_than_the_level(potter, dice, level):
    potter.given("set Ann Saut=1", "add Prof --npc Saut=2", "study Ann saut --teacher Prof --for 7d")
    potter.given(f"advance 7d --dice {dice}")
    assert potter.sheet("Ann").skills == {"Saut": level}


def test_a_course_needs_a_better_teacher(potter):
    potter.given("set Ann Saut=1", "add Prof --npc Saut=1")
    potter.refused("study Ann saut --teacher Prof --for 7d", "Prof knows no more Saut than Ann")
    potter.refused("study Ann saut --for 7d", "A course needs a teacher")


def test_a_course_says_so_when_the_pupil_has_caught_up_with_the_teacher(potter):
    potter.given("add Prof --npc Saut=1", "study Ann saut --teacher Prof --for 7d", "set Ann Saut=1")
    assert "Ann has no more to learn of Saut" in potter.text("advance 7d")
    assert potter.sheet("Ann").skills == {"Saut": 1}


def test_healing_lifts_the_wounds_that_it_names_and_no_burn(potter):
    potter.given("set Ann vie=18 wounds=2 burns=1", "heal Ann 5 --wounds 1")
    assert (potter.gauge("Ann"), wounds(potter, "Ann")) == (20, ["injury", "burn"])
    potter.given("end Ann blessure")
    assert wounds(potter, "Ann") == ["burn"]


def test_recovery_and_first_aid_follow_their_settings(potter):
    potter.given("rule rest_life=3 wound_rest=2d treat_difficulty=6 treat_life=2", "add Bob vie=5")
    potter.given("set Ann vie=5 wounds=2", "treat Bob Ann --dice 5,6", "rest Ann", "advance 2d")
    assert (potter.gauge("Ann"), wounds(potter, "Ann")) == (5 + 2 + 2 * 3, [])


@pytest.mark.parametrize("health", ["healthy", "wounded", "dying"])
def test_the_gm_sets_any_health(potter, health):
    potter.given(f"add Bob health={health}", "hurt Ann 30", f"set Ann health={health}")
    assert [potter.sheet(who).health for who in ("Ann", "Bob")] == [health, health]
    assert (potter.gauge("Ann"), potter.gauge("Bob")) == (1, 10)


def test_an_ambush_ends_the_night_and_the_meal_still_counts(potter):
    potter.given("set ann vie=10 food=none", "advance 12h", "eat ann", "advance 7h")
    potter.given("fight start ann", "fight end", "advance --to morning")
    hunger = next(timer for timer in potter.sheet("Ann").timers if timer.kind == "hunger")
    assert (potter.gauge("Ann"), hunger.due) == (10, (12 + 5 * 24) * 3600)
