from itertools import permutations

import pytest

from tests.campaign.systems.arpeges.reading import hero, margins, timers, wounds

HOUR, DAY = 3600, 86400


@pytest.fixture
def ward(advanced):
    advanced.given("add Doc Médecine=0", "add Ann it=50", "add Nul")
    return advanced


@pytest.mark.parametrize("lines", [*permutations(("rest ann --until healed", "set ann carer=doc"))])
@pytest.mark.parametrize("hurting", ["hurt ann grave", "set ann wound:grave=1"])
def test_the_rest_and_the_carer_come_in_either_order(ward, hurting, lines):
    ward.given(hurting, *lines, "advance --until done --outcome success")
    # A week for the grave wound, 2 days for what is left of it, and the last point of pain.
    assert (ward.sheet("Ann").health, ward.now) == ("healthy", 9 * DAY + 900)


@pytest.mark.parametrize(("hurting", "wait"), [("hurt ann grave", 900), ("set ann wound:grave=1", DAY)])
def test_a_rest_for_which_no_carer_comes_ends_and_says_why(ward, hurting, wait):
    ward.given(hurting, "rest ann --until healed")
    story = " ".join(ward.text("advance --until done --outcome success").split())
    assert "nothing on the clock can heal" in story
    assert (ward.now, hero(ward, "Ann").activity) == (wait, "active")


def test_a_rest_that_was_planned_for_later_waits_too(ward):
    ward.given("set ann wound:legere=1", "work ann --for 1h", "rest ann --until healed --next", "advance 1h")
    assert (hero(ward, "Ann").activity, timers(ward, "Ann")["no_carer"]) == ("rest", DAY)


def test_one_missed_watch_does_not_get_the_patient_out_of_bed(ward):
    ward.given("set ann wound:grave=1 carer=doc", "rest ann --until healed", "advance 11h")
    ward.given("set ann carer=none", "advance 1h --outcome success", "set ann carer=doc")
    assert timers(ward, "Ann") == {"healing_roll": 7 * DAY - 12 * HOUR}


def test_a_rest_that_is_complete_still_counts_once_the_patient_is_up(ward):
    ward.given("set ann wound:legere=1", "rest ann --for 2d", "advance 2d --outcome success")
    assert hero(ward, "Ann").activity == "active"
    # The light wound, and two missed watches.
    assert margins(ward.when("treat doc ann --total 3")) == [0]
    assert wounds(ward, "Ann") == []


def test_a_rest_that_is_cut_short_does_not(ward):
    ward.given("set ann wound:legere=1", "rest ann --for 1d", "advance 2d --outcome success")
    ward.refused("treat doc ann", "Ann's wounds are stable")


@pytest.mark.parametrize("line", ["set ann carer={}", "tend {} ann", "add Bob carer={}"])
def test_a_carer_with_no_medical_skill_is_warned_of(ward, line):
    ward.text(line.format("nul"))
    (warning,) = ward.warnings
    assert "Nul has neither" in warning and "-20" in warning
    ward.given("undo")
    ward.text(line.format("doc"))
    assert not ward.warnings


def test_each_half_of_a_convalescence_names_the_other(ward):
    ward.given("set ann wound:grave=1")
    ward.text("rest ann --until healed")
    assert "carer=" in ward.warnings[0]
    ward.text("set ann carer=doc")
    assert not ward.warnings
    ward.text("set nul wound:grave=1 carer=doc")
    assert "rest Nul" in ward.warnings[0]


def test_under_the_basic_rules_a_carer_is_said_to_make_no_roll(game):
    game.given("add Doc Médecine=0", "add Ann mortalite=2")
    game.text("set ann carer=doc")
    assert "care=" in game.warnings[0]


@pytest.mark.parametrize("leaving", ["advance 2h", "plan doc --clear", "work doc --for 1d"])
def test_the_watches_are_missed_once_the_carer_stops_tending(ward, leaving):
    ward.given("set ann wound:grave=1", "tend doc ann --for 2h")
    assert set(timers(ward, "Ann")) == {"healing_roll"}
    ward.given(leaving)
    assert set(timers(ward, "Ann")) == {"missed_watch", "stable_wound", "no_carer"}
