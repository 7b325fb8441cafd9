"""Taking 10 on any test, the million-to-one attack, a hazard's terms, and the weapon in hand."""

import pytest


@pytest.fixture
def pair(flags):
    flags.given("add Ann NAR=2 VIT=40 weapon:Épée=1 weapon:Arc=0", "add Bob NAR=2 VIT=40")
    return flags


def totals(answer):
    return [roll["total"] for roll in answer["rolls"]]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("attack bob ann --defence-take-10 --dice 2,3,4", [9, 10]),
        ("contest bob FO vs ann FO --other-take-10 --dice 2,3,4", [9, 10]),
        ("task ann HA --successes 1 --take-10", [10]),
        ("task ann HA --vs 12 --tries 2 --take-10 --dice 2,3,4", [10, 9]),
        ("expose ann drowning --take-10", [10]),
        ("expose ann poison 8 --take-10", [10]),
        ("drink ann --notice --take-10", [10]),
    ],
)
def test_ten_is_taken_for_one_point(pair, line, expected):
    assert totals(pair.when(line)) == expected
    assert pair.gauge("Ann", "nar") == 1


def test_a_task_is_rolled_once_the_points_are_gone(pair):
    assert totals(pair.when("task ann HA --take-10 --dice 3,4,5")) == [10, 10, 12]


def test_ten_on_a_slow_hazard_is_for_its_first_test(pair):
    pair.given("expose ann cold --every 1h --take-10")
    assert totals(pair.when("advance 2h --dice 3,4,5")) == [10, 12]


@pytest.mark.parametrize(("faces", "hits"), [("1,2,3", True), ("1,1,6", False)])
def test_a_million_to_one_attack_fails_only_on_two_ones(pair, faces, hits):
    [roll] = pair.when(f"attack ann bob --million --bonus -9 --dice {faces}")["rolls"]
    assert roll["success"] is hits


def test_the_odds_of_a_million_do_not_advise_taking_ten(pair):
    assert "take10" in str(pair.when("odds ann HA"))
    assert "take10" not in str(pair.when("odds ann HA --million"))


def test_a_drowning_keeps_its_difficulty_and_its_bonus(pair):
    first, _harm = pair.when("expose ann drowning --vs 14 --bonus 2 --dice 2,3,4,5")["rolls"]
    [second] = pair.when("advance 1r --dice 4,5,6")["rolls"]
    assert [(roll["total"], roll["against"]) for roll in (first, second)] == [(11, 14), (17, 16)]


def test_heat_takes_a_difficulty(pair):
    pair.given("expose ann heat --every 1h --vs malaisé --bonus -1")
    [roll] = pair.when("advance 1h --dice 4,5,6")["rolls"]
    assert (roll["total"], roll["against"]) == (14, 14)


@pytest.mark.parametrize(
    ("weapon", "total"), [("", 9), ("--weapon ann=arc", 11), ("--weapon ann=poings", 10)]
)
def test_initiative_counts_the_weapon_in_hand(pair, weapon, total):
    assert totals(pair.when(f"fight start ann {weapon} --dice 2,3,4")) == [total]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("attack ann bob --million --take-10", "must be rolled"),
        ("attack ann bob --million --defence parry", "No defence stops"),
        ("attack ann bob --defence none --defence-take-10", "makes no defence"),
        ("expose ann fire --vs 14", "“--vs” means nothing"),
        ("expose ann cold --bonus 1", "“--bonus” means nothing"),
        ("fight start bob --weapon ann=Arc", "Ann is not in the fight"),
        ("fight start ann --weapon Arc", "which weapon in hand"),
    ],
)
def test_an_option_that_would_do_nothing_is_refused(pair, line, cause):
    pair.refused(line, cause)
