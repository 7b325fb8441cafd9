import pytest

from campaign.calendar.durations import DAY, HOUR

COURSE = "study ann escrime --teacher lu --for 10d --fee 2"


@pytest.fixture
def school(flags):
    flags.given("add Ann Escrime=3 money=30", "add Lu --npc Escrime=6")
    return flags


def step(table, who="Ann"):
    return table.sheet(who).agenda[0]


def endings(answer):
    return [(event["why"], event["time"]) for event in answer["events"] if event["type"] == "step_ended"]


def test_four_days_of_a_ten_day_course_cost_eight_coins(school):
    school.given(COURSE, "advance 4d")
    assert (step(school).done, step(school).length, step(school).ends) == (4 * DAY, 10 * DAY, 10 * DAY)
    assert (school.gauge("Ann", "money"), school.gauge("Lu", "money")) == (22, 8)
    for line in ("status", "plan"):
        assert "4 of 10 days, ends day 11 08:00" in " ".join(school.text(line).split())


def test_part_of_a_day_costs_nothing_yet(school):
    school.given(COURSE, "advance 47h")
    assert school.gauge("Ann", "money") == 28


def test_a_course_pauses_without_money_and_goes_on_with_some(school):
    school.given("set ann money=7", COURSE)
    assert "paused, no money for the fee" in " ".join(school.text("advance 20d").split())
    assert (step(school).done, step(school).ends, school.gauge("Ann", "money")) == (3 * DAY, None, 1)
    school.given("award ann money 13")
    assert endings(school.when("advance --until done")) == [("done", 27 * DAY)]
    assert school.gauge("Ann", "money") == 0


@pytest.mark.parametrize(
    ("line", "why", "back"),
    [
        ("set lu away=yes", "partner_away", "set lu away=no"),
        ("set lu health=dead", "partner_dead", "set lu health=healthy"),
        ("effect lu coma", "partner_unable", "end lu coma"),
        ("set ann away=yes", "away", "set ann away=no"),
        ("effect ann coma", "unable", "end ann coma"),
        ("set ann activity=rest", "busy", "set ann activity=active"),
    ],
)
def test_a_course_keeps_its_progress_through_a_pause(school, line, why, back):
    school.given(COURSE, "advance 2d6h", line)
    assert step(school).paused == why
    school.given("advance 1h", back)
    assert step(school).ends == 10 * DAY + HOUR
    school.given("advance --until done")
    assert (school.now, school.gauge("Ann", "money")) == (10 * DAY + HOUR, 10)


def test_steps_follow_one_another(school):
    school.given("work ann --wage 3 --for 5d", f"{COURSE} --next", "travel ann Ephebe --for 36h --next")
    assert [each.ends for each in school.sheet("Ann").agenda] == [5 * DAY, 15 * DAY, 16 * DAY + 12 * HOUR]
    school.given("advance --until done")
    assert (school.now, school.gauge("Ann", "money")) == (16 * DAY + 12 * HOUR, 30 + 15 - 20)
    assert school.sheet("Ann").agenda == []


def test_a_step_begun_now_goes_before_the_one_under_way(school):
    school.given("project ann catapult --for 10d --fee 1", "advance 4d", "rest ann --for 2d")
    assert school.sheet("Ann").activity == "rest"
    assert endings(school.when("advance --until done")) == [("done", 6 * DAY), ("done", 12 * DAY)]
    assert (school.sheet("Ann").activity, school.gauge("Ann", "money")) == ("active", 20)


def test_until_done_waits_for_the_longest_agenda_and_not_for_an_endless_step(school):
    school.given(
        "add Bo", "add Cy", "work cy --wage 1", "travel bo --for 12d", COURSE, "advance --until done"
    )
    assert (school.now, school.gauge("Cy", "money")) == (12 * DAY, 12)
    school.refused("advance --until done", "Nobody has a step")


def test_rest_until_healed_then_work(flags):
    flags.given("add Ann vit=6/10", "rest ann --until healed", "work ann --for 2d --wage 5 --next")
    assert endings(flags.when("advance --until done")) == [("healed", 4 * DAY), ("done", 6 * DAY)]


def test_rest_ends_when_nothing_can_heal(flags):
    flags.given("add Ann vit=-2/10")
    assert endings(flags.when("rest ann --until healed")) == [("no_further", 0)]


def test_care_ends_with_the_patient(flags):
    flags.given("add Ann vit=1/10", "add Bo", "tend bo ann --for 20d")
    assert endings(flags.when("set ann health=dead")) == [("patient_dead", 0)]


def test_upkeep_is_paid_by_player_characters_on_stage(school):
    school.given("add Bo money=30 away=yes", "set lu money=30", "rule upkeep=4")
    assert "cannot pay the upkeep" in school.text("advance 10d")
    assert [school.gauge(who, "money") for who in ("Ann", "Bo", "Lu")] == [0, 30, 30]


def test_clearing_gives_up_every_step(school):
    school.given(COURSE, "rest ann --for 1d", "plan ann --clear", "advance 20d")
    assert (school.sheet("Ann").agenda, school.sheet("Ann").activity) == ([], "active")
    assert school.gauge("Ann", "money") == 30


def test_agendas_come_out_the_same_however_time_is_split(new_table):
    whole, split = new_table("flags"), new_table("flags")
    for table in (whole, split):
        table.given("add Ann Escrime=3 money=25 vit=7/10", "add Lu --npc Escrime=6", "rule upkeep=1")
        table.given("advance 5h", "rest ann --until healed", "work ann --wage 2 --for 3d --next")
        table.given(f"{COURSE} --next")
    whole.given("advance 18d")
    split.given(*["advance 16h"] * 27)
    assert whole.state() == split.state()


def test_a_public_course_stays_public_when_a_secret_lets_it_go_on(school):
    school.given("set ann money=0", COURSE, "award ann money 20 --secret", "advance 10d --dice 1,2,3")
    assert school.sheet("Ann", player=True).skills == {"Escrime": 6}


def test_a_secret_course_stays_secret(school):
    school.given(f"{COURSE} --secret", "advance 4d")
    assert school.sheet("Ann", player=True).agenda == []
    school.given("advance 6d --dice 1,2,3")
    assert [school.sheet("Ann", player=seen).skills["Escrime"] for seen in (False, True)] == [6, 3]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("study ann escrime --teacher lu --for 6d", "at least 7 days"),
        ("study ann escrime --teacher lu --for 7d12h", "whole days"),
        ("study ann escrime --teacher lu --for 0d", "at least 7 days"),
        ("study ann escrime --teacher lu", "how long"),
        ("study ann HA --teacher lu --for 7d", "not attributes"),
        ("tend ann ann", "both"),
        ("travel ann --for 0d", "that little"),
        ("project ann catapult", "how long"),
    ],
)
def test_steps_that_make_no_sense(school, line, cause):
    school.refused(line, cause)


def test_nothing_can_follow_an_endless_step(school):
    school.given("rest ann")
    school.refused("work ann --for 1d --next", "no end")
