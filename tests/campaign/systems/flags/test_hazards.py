import pytest

from tests.campaign.systems.flags.answers import HOUR, condition, made, roll, successes


def test_example_a_fall_of_eight_metres(flags):
    flags.given("add Ann armour=plastacier")
    assert "[2 5] -5 harmless = 2" in flags.text("expose Ann fall 8m --dice 2,5")
    assert flags.gauge("Ann") == 8


def test_a_die_for_each_whole_three_metres(flags):
    flags.given("add Ann vit=99")
    for height, dice in (("2,9 m", []), ("3", [1]), ("8.99m", [2]), ("9 mètres", [3])):
        assert [len(each["faces"]) for each in flags.when(f"expose Ann chute {height}")["rolls"]] == dice


def test_each_pip_above_three_costs_a_point(flags):
    flags.given("add Ann", "expose Ann fall 18m --dice 1,2,3,4,5,6")
    assert flags.gauge("Ann") == 10 - (1 + 2 + 3)


def test_example_the_wall_of_fire(flags):
    flags.given("add Ann", "expose Ann fire --for 1r --dice 6")
    assert flags.when("advance 1m")["rolls"] == []
    assert (flags.gauge("Ann"), flags.sheet("Ann").conditions) == (7, [])


def test_example_the_rope_under_water(flags):
    flags.given("add Ann", "expose Ann asphyxie --dice 2")
    assert flags.gauge("Ann") == 10
    flags.given("advance 5s --dice 4", "end Ann asphyxie", "advance 1m")
    assert flags.gauge("Ann") == 9


def test_example_the_amazon(flags):
    flags.given("add Ann vit=9/10 FO=1 Athlétisme=3")
    first = flags.when("expose Ann drowning --dice 1,2,2,5")
    assert (first["rolls"][0]["total"], flags.gauge("Ann")) == (9, 7)
    assert made(flags.when("advance 5s --dice 2,2,3,4"), "against") == [12, None]
    last = flags.when("advance 1m --dice 3,3,3")
    assert (made(last, "against"), successes(last), flags.sheet("Ann").conditions) == ([13], [True], [])


def test_a_new_drowning_starts_from_ten_again(flags):
    flags.given("add Ann", "expose Ann drowning --dice 2,2,2,6", "end Ann drowning")
    assert made(flags.when("expose Ann drowning --dice 4,4,4"), "against") == [10]


def test_the_clock_halts_only_once_the_flames_can_kill(flags):
    flags.given("add Ann vit=4/10", "expose Ann fire --dice 6")
    assert flags.when("advance 1m --dice 6")["halted"]
    assert (flags.now, condition(flags, "Ann")) == (10, (-2, "dying"))
    assert flags.when("advance --resume --dice 3")["halted"]
    flags.given("advance --resume --dice 4")
    assert not flags.sheet("Ann").alive


def test_no_hazard_runs_off_stage(flags):
    flags.given("add Ann", "expose Ann fire --dice 1", "set Ann away=yes")
    assert flags.when("advance 1d")["rolls"] == []


def test_a_new_exposure_replaces_the_terms_of_the_last(flags):
    flags.given("add Ann", "expose Ann fire --for 1r --dice 1", "expose Ann fire --dice 1")
    assert len(flags.when("advance 15s --dice 1,1,1")["rolls"]) == 3
    flags.given("expose Ann fire --every 1h --for 10m")
    assert flags.when("advance 1h")["rolls"] == []


def test_example_the_mad_scientists_drug(flags):
    flags.given("add Ann EN=1")
    result = roll(flags, "expose Ann poison 13 hallucinations --for 3h --dice 3,4,4")
    assert (result["total"], result["success"]) == (12, False)
    assert flags.sheet("Ann").conditions == ["hallucinations"]
    flags.given("advance 3h")
    assert flags.sheet("Ann").conditions == []


def test_example_influenza_is_resisted_and_curare_is_not(flags):
    flags.given("add Ann", "expose Ann maladie grippe 8 --dice 2,3,3", "expose Ann poison 20 --dice 5,5,6")
    assert flags.sheet("Ann").conditions == ["poison"]


def test_a_poison_is_ended_by_the_name_it_was_given(flags):
    flags.given("add Ann", "expose Ann poison 20 ivresse --dice 2,2,2", "end Ann ivresse")
    assert flags.sheet("Ann").conditions == []


def test_example_the_south_pole(flags):
    flags.given("add Ann")
    assert flags.when("expose Ann cold --every 1h")["rolls"] == []
    answer = flags.when("advance 2h --dice 2,2,2,4,4,4,4")
    assert made(answer, "time") == [HOUR, HOUR, 2 * HOUR]
    assert (made(answer, "against"), flags.gauge("Ann")) == ([10, None, 10], 9)


def test_the_last_hour_of_an_exposure_counts(flags):
    flags.given("add Ann", "expose Ann heat --every 1h --for 2h")
    assert len(flags.when("advance 5h --outcome success")["rolls"]) == 2


@pytest.mark.parametrize("hazard", ["froid", "chaleur"])
def test_turn_by_turn_cold_and_heat_allow_no_test(flags, hazard):
    flags.given("add Ann", f"expose Ann {hazard} --for 2r --dice 5", "advance 1m --dice 6")
    assert flags.gauge("Ann") == 5


def test_a_troll_grows_clever_below_minus_forty(flags):
    flags.given("add Detritus troll=yes", "add Ann")
    for degrees, bonus in ((30, 0), (-40, 0), (-41, 1), (-49, 1), (-50, 2), (-70, 4)):
        flags.given(f"set party temperature={degrees}")
        answer = flags.when("check party ER --dice 3,3,3,3,3,3")
        assert [each["total"] for each in answer["rolls"]] == [9 + bonus, 9]


def test_a_trolls_brain_stops_above_forty_until_it_cools(flags):
    flags.given("add Detritus troll=yes temperature=40", "check Detritus FO")
    flags.given("expose Detritus heat 41°C --every 1d --for 3h")
    flags.refused("check Detritus FO", "brain")
    flags.given("advance 3h")
    assert flags.sheet("Detritus").conditions == []


@pytest.mark.parametrize(
    ("hazard", "cause"),
    [
        ("boredom", "not a hazard"),
        ("fall", "height"),
        ("fall high", "not a distance"),
        ("fall 8m --for 1d", "--for"),
        ("poison curare", "virulence"),
        ("poison 12 --every 1h", "--every"),
        ("fire 3", "means nothing"),
    ],
)
def test_an_exposure_that_cannot_be_read(flags, hazard, cause):
    flags.given("add Ann")
    flags.refused(f"expose Ann {hazard}", cause)
