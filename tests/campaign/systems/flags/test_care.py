import pytest

from tests.campaign.systems.flags.answers import DAY, condition, events, made, totals

PASS, FAIL = "5,5,5", "1,2,2"


@pytest.fixture
def ward(flags):
    flags.given("add Doc HA=1 premiers-soins=3 Médecine=3")
    return flags


def kill(table):
    table.given("add Ann", "hurt Ann 15", "hurt Ann 1")


def test_treating_is_dexterity_and_the_skill_against_ten(ward):
    ward.given("add Ann vit=6/10")
    answer = ward.when(f"treat Doc Ann premiers soins --dice {FAIL}")
    assert (totals(answer), made(answer, "against"), ward.gauge("Ann")) == ([9], [10], 6)


@pytest.mark.parametrize(
    ("vit", "after"), [(7, (8, "healthy")), (2, (3, "wounded")), (4, (5, "wounded")), (-6, (0, "wounded"))]
)
def test_first_aid_in_each_state(ward, vit, after):
    ward.given(f"add Ann vit={vit}/10", f"treat Doc Ann premiers soins --dice {PASS}")
    assert condition(ward, "Ann") == after


@pytest.mark.parametrize(
    ("vit", "face", "after"),
    [
        (7, 6, (10, "healthy")),
        (1, 3, (4, "wounded")),
        (1, 4, (5, "healthy")),
        (-6, 4, (4, "wounded")),
        (-6, 5, (5, "healthy")),
    ],
)
def test_medicine_in_each_state(ward, vit, face, after):
    ward.given(f"add Ann vit={vit}/10", f"treat Doc Ann médecine --dice {PASS},{face}")
    assert condition(ward, "Ann") == after


@pytest.mark.parametrize(
    ("script", "after"),
    [
        (("advance 3d",), (5, "wounded")),
        (("rest Ann --for 1d", "advance 1d"), (6, "healthy")),
        ((f"treat Doc Ann médecine --dice {PASS},1",), (6, "healthy")),
        (("heal Ann 1",), (6, "healthy")),
        (("set Ann vit=10",), (10, "healthy")),
    ],
)
def test_what_ends_the_wound_that_first_aid_leaves(ward, script, after):
    ward.given("add Ann vit=4/10", f"treat Doc Ann premiers soins --dice {PASS}", *script)
    assert condition(ward, "Ann") == after


@pytest.mark.parametrize(("skill", "die"), [("premiers soins", ""), ("médecine", ",1")])
def test_each_succeeds_once_until_vitality_is_lost_again(ward, skill, die):
    ward.given("add Ann vit=5/20", "add Nurse", f"treat Doc Ann {skill} --dice {FAIL}")
    ward.given(f"treat Doc Ann {skill} --dice {PASS}{die}")
    ward.refused(f"treat Nurse Ann {skill}", "no more")
    ward.given("hurt Ann 1", f"treat Doc Ann {skill} --dice {PASS}{die}")
    assert ward.gauge("Ann") == 6


def test_a_full_recovery_forgets_the_treatment(ward):
    ward.given("add Ann vit=9/10", f"treat Doc Ann --dice {PASS},1", "set Ann vit=6")
    ward.given(f"treat Doc Ann médecine --dice {PASS},2")
    assert ward.gauge("Ann") == 8


def test_the_skill_that_is_used_when_none_is_named(ward):
    ward.given("add Ann vit=1/20", "add Bob")

    def skill(line):
        return made(ward.when(line), "traits")[0][1]

    assert skill(f"treat Bob Ann --dice {FAIL}") == "Premiers soins"
    assert skill(f"treat Bob Ann --convalescence --dice {FAIL}") == "Médecine"
    assert skill(f"treat Doc Ann --dice {PASS},1") == "Médecine"
    assert skill(f"treat Doc Ann --dice {PASS}") == "Premiers soins"
    ward.refused("treat Doc Ann escrime", "does not heal")


def test_medicine_against_twenty_revives_within_a_minute(ward):
    kill(ward)
    ward.given("advance 60s", "treat Doc Ann --dice 5,5,5")
    assert not ward.sheet("Ann").alive
    ward.given("treat Doc Ann --dice 5,5,6")
    assert condition(ward, "Ann") == (-1, "dying")


def test_a_revival_is_the_one_success_of_medicine(ward):
    kill(ward)
    ward.given("treat Doc Ann --dice 5,5,6")
    ward.refused("treat Doc Ann médecine", "no more")
    ward.given(f"treat Doc Ann --dice {PASS}")
    assert condition(ward, "Ann") == (0, "wounded")


def test_the_dead_are_beyond_first_aid_and_soon_beyond_medicine(ward):
    kill(ward)
    ward.refused("treat Doc Ann premiers soins", "is dead")
    ward.given("advance 61s")
    ward.refused("treat Doc Ann médecine", "is dead")
    ward.given("rule revival=2m", "treat Doc Ann --dice 6,6,1")
    assert ward.sheet("Ann").alive


@pytest.mark.parametrize(("rule", "option"), [("off", "--convalescence"), ("on", "")])
def test_convalescence_gives_a_point_a_morning_on_top_of_the_nights(ward, rule, option):
    ward.given("add Ann vit=5/20", f"rule convalescence={rule}", f"treat Doc Ann {option} --dice {PASS},2")
    assert ward.gauge("Ann") == 5
    for vit in (7, 9, 10):
        ward.given("advance 1d")
        assert ward.gauge("Ann") == vit


@pytest.mark.parametrize("activity", ["active", "awake"])
def test_convalescence_needs_no_rest_even_to_end_a_wound(ward, activity):
    ward.given(f"add Ann vit=4/5 activity={activity}", f"treat Doc Ann --convalescence --dice {PASS},3")
    ward.given("advance 1d")
    assert (condition(ward, "Ann"), ward.sheet("Ann").timers) == ((5, "healthy"), [])


def test_convalescence_ends_the_wound_that_first_aid_left_after_it(ward):
    ward.given("add Ann vit=4/10", f"treat Doc Ann --convalescence --dice {PASS},1")
    ward.given(f"treat Doc Ann premiers soins --dice {PASS}", "advance 1d")
    assert condition(ward, "Ann") == (7, "healthy")


def test_a_dying_convalescent_goes_to_zero_at_once(ward):
    ward.given("add Ann vit=-4/10", f"treat Doc Ann --convalescence --dice {PASS},3")
    assert (condition(ward, "Ann"), ward.sheet("Ann").values["convalescence"]) == ((0, "wounded"), 3)


def test_convalescence_waits_out_privation(ward):
    ward.given("add Ann food=none", "advance 5d --outcome success", "hurt Ann 5")
    ward.given(f"treat Doc Ann --convalescence --dice {PASS},2", "advance 2d --outcome success")
    assert ward.gauge("Ann") == 5
    ward.given("eat Ann", "advance 1d")
    assert ward.gauge("Ann") == 7


def test_a_secret_convalescence_stays_secret(ward):
    ward.given("add Ann vit=5/20", f"treat Doc Ann --convalescence --secret --dice {PASS},2", "advance 3d")
    assert "convalescence" not in ward.text("log --player") + ward.text("--json log --player")


def test_a_carer_tries_each_day_until_each_skill_has_succeeded(ward):
    ward.given("add Ann vit=-2/10", f"tend Doc Ann --dice {FAIL},{FAIL}", "rest Ann --until healed")
    ward.given(f"advance --until done --dice {PASS},{PASS},6")
    assert (condition(ward, "Ann"), ward.now) == ((10, "healthy"), (1 + 4) * DAY)


def test_a_rest_does_not_wait_for_a_carer_who_never_rolls(ward):
    ward.given("add Ann vit=-2/10 carer=Doc")
    assert events(ward.when("rest Ann --until healed"), "step_ended")[0]["why"] == "no_further"
