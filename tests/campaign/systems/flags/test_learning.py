import pytest

from tests.campaign.systems.flags.answers import DAY, made, totals

BOTCH = "--dice 1,1,3"


def test_example_wolfgang_learns_from_the_catapult(flags):
    flags.given("add Wolfgang HA=2 Démolition=3", f"check Wolfgang HA démolition {BOTCH}")
    assert flags.sheet("Wolfgang").marks == ["Démolition"]
    assert totals(flags.when("session end --dice 1,2,2")) == [8]
    assert (flags.sheet("Wolfgang").skills, flags.sheet("Wolfgang").marks) == ({"Démolition": 6}, [])


@pytest.mark.parametrize(
    ("line", "marks"),
    [
        ("check Ann HA survie --dice 1,1,1", ["Survie"]),
        ("check Ann HA survie --total 4", ["Survie"]),
        ("check Ann HA survie --dice 1,2,2", []),
        ("check Ann HA survie --outcome failure", []),
        (f"check Ann HA {BOTCH}", []),
        (f"check Ann HA escrime {BOTCH}", []),
        (f"contest Ann survie vs Bob {BOTCH},3,3,3", ["Survie"]),
        ("contest Ann survie vs Bob --dice 1,1,6,2,2,2", []),
        ("attack Bob Ann --dice 3,3,3,1,1,3", ["Esquive"]),
    ],
)
def test_only_a_failure_with_two_ones_marks_a_skill_below_six(flags, line, marks):
    flags.given("add Ann Escrime=6", "add Bob", line)
    assert flags.sheet("Ann").marks == marks


@pytest.mark.parametrize(
    ("keys", "skill", "dice", "total", "level"),
    [
        ("", "Survie", "3,3,3", 9, 3),
        ("", "Survie", "3,3,4", 10, None),
        ("Survie=3", "Survie", "2,2,3", 10, 3),
        ("Survie=3", "Survie", "1,1,6", 11, 6),
        ("", "Médecine", "4,4,4", 9, 3),
        ("", "Médecine", "6,6,1", 10, None),
    ],
)
def test_the_check_is_the_skill_alone_and_failure_raises_it(flags, keys, skill, dice, total, level):
    flags.given(f"add Ann HA=3 ER=3 {keys}", "hurt Ann 6 --zone tête", f"mark Ann {skill}")
    assert totals(flags.when(f"session end --dice {dice}")) == [total]
    assert (flags.sheet("Ann").skills.get(skill), flags.sheet("Ann").marks) == (level, [])


def test_marks_are_tested_once_each_in_the_order_earned(flags):
    flags.given("add Ann", "add Bob")
    for who, skill in (("Bob", "zoologie"), ("Ann", "survie"), ("Bob", "zoologie"), ("Bob", "escrime")):
        flags.given(f"check {who} {skill} {BOTCH}")
    assert made(flags.when("session end"), "traits") == [["Zoologie"], ["Survie"], ["Escrime"]]
    assert flags.when("session end")["rolls"] == []


def test_whoever_is_away_keeps_their_marks(flags):
    flags.given("add Ann", "mark Ann survie", "set Ann away=yes")
    assert flags.when("session end")["rolls"] == []
    assert flags.sheet("Ann").marks == ["Survie"]


def test_a_mark_outlasts_a_secret_roll_of_its_skill(flags):
    flags.given("add Ann", f"check Ann survie {BOTCH}", f"check Ann survie {BOTCH} --secret")
    assert flags.when("sheet Ann --player")["marks"] == ["Survie"]


def test_a_secret_mark_is_tested_in_secret(flags):
    flags.given("add Ann", f"check Ann survie {BOTCH} --secret", "session end --dice 5,5,5")
    assert "Survie" not in flags.text("log --player")


def test_a_specialist_cannot_be_marked(flags):
    flags.given("add Ann Survie=6")
    flags.refused("mark Ann survie", "specialist")


def test_example_the_hunter_teaches_four_skills_against_thirteen(flags):
    flags.given("add Ann PE=3", "add Hunter --npc combat-à-distance=3 Survie=3 Furtivité=3 Zoologie=3")
    flags.given("study Ann combat à distance survie furtivité zoologie --teacher Hunter --for 3w")
    answer = flags.when("advance --until done --dice 4,4,4,4,4,5,1,1,2,5,5,5")
    assert (made(answer, "against"), flags.now) == ([13] * 4, 21 * DAY)
    assert (flags.sheet("Ann").skills, flags.sheet("Ann").marks) == (
        {"Combat à distance": 3, "Furtivité": 3},
        [],
    )


@pytest.mark.parametrize(("before", "after"), [(0, 3), (3, 6)])
def test_a_specialist_teaches_against_sixteen_one_step_at_a_time(flags, before, after):
    flags.given(
        f"add Ann Survie={before}", "add Sage --npc Survie=6", "study Ann survie --teacher Sage --for 7d"
    )
    assert made(flags.when("advance 7d --dice 4,4,4"), "against") == [16]
    assert flags.sheet("Ann").skills == {"Survie": after}


@pytest.mark.parametrize(
    ("course", "cause"),
    [
        ("survie --teacher Sage --for 7d", "knows no more"),
        ("escrime --teacher Sage --for 7d", "knows no more"),
        ("zoologie --for 7d", "needs a teacher"),
        ("zoologie --teacher Sage --for 6d", "at least"),
    ],
)
def test_a_course_from_which_nothing_could_come(flags, course, cause):
    flags.given("add Ann Survie=3", "add Sage --npc Survie=3 Zoologie=3")
    flags.refused(f"study Ann {course}", cause)


def test_a_pupil_who_has_caught_up_is_not_tested(flags):
    flags.given("add Ann", "add Sage --npc Survie=3", "study Ann survie --teacher Sage --for 7d")
    flags.given("set Ann Survie=3")
    assert flags.when("advance 7d")["rolls"] == []


@pytest.mark.parametrize("obstacle", ["set Sage away=yes", "set Sage health=dead", "set Ann money=1"])
def test_a_course_is_paid_by_the_day_and_pauses_at_an_obstacle(flags, obstacle):
    flags.given("add Ann money=20", "add Sage --npc Survie=3")
    flags.given("study Ann survie --teacher Sage --for 10d --fee 2", "advance 4d")
    assert flags.gauge("Ann", "money") == 12
    flags.given(obstacle, "advance 30d")
    assert flags.sheet("Ann").agenda[0].done == 4 * DAY
