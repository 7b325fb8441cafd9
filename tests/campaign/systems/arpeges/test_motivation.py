import pytest

from tests.campaign.systems.arpeges.reading import harm, hero, margins


def score(game, name, pool):
    gauge = hero(game, name).gauges[pool]
    return gauge.value, gauge.max


def last_margin(game, entry):
    return margins(next(each for each in game.when("log")["entries"] if each["entry"] == entry))[-1]


def test_example_9_1(game):
    game.given("add Rebelle it=-1 survie=3 altruisme=2 desir=1")
    line = "tempt rebelle survie altruisme --vs -3 --total 0"
    assert margins(game.when(line)) == [-5]
    assert margins(game.when(f"{line} --spend altruisme")) == [0]
    assert margins(game.when(line)) == [-6]
    game.refused(f"{line} --spend survie", "This roll can only draw on Altruisme")


def test_a_new_sheet_is_warned_of_unusual_motivations(game):
    game.text("add Ann")
    assert not game.warnings
    game.text("add Bob fougue=5")
    assert "13" in game.warnings[0]


@pytest.mark.parametrize(
    ("faces", "options", "margin"),
    [
        ("2,6", "--dice 9", 3),
        ("6,9", "--dice 1", 5),
        ("6,10,4", "--dice 2", 4),
        ("2,6", "--to bad-luck --dice 1", 1),
    ],
)
def test_a_point_after_the_roll_throws_one_die_again(game, faces, options, margin):
    entry = game.given("add Ann", f"check ann force --dice {faces}")
    game.given(f"spend ann fougue --on last {options}")
    assert (last_margin(game, entry), score(game, "Ann", "fougue")) == (margin, (1, 2))
    assert "px:cp" not in hero(game, "Ann").gauges
    game.given("undo")
    assert score(game, "Ann", "fougue") == (2, 2)


def test_several_points_but_one_motivation(game):
    entry = game.given("add Ann fougue=3", "check ann force --spend fougue --dice 1,9")
    game.refused(f"spend ann survie --on {entry}", "This roll can only draw on Fougue")
    game.given(f"spend ann fougue --on {entry} --dice 2", f"spend ann fougue --on {entry} --dice 7")
    assert (last_margin(game, entry), score(game, "Ann", "fougue")) == (3, (0, 3))
    game.refused(f"spend ann fougue --on {entry}", "Ann has 0 Fougue, and this takes 1")


def test_a_reroll_undoes_a_death(game):
    game.given("add Ann", "hurt ann 12 --class sabre --dice 1,9")
    assert not game.sheet("Ann").alive
    game.given("spend ann survie --on last --to luck --dice 10,9 --yes")
    assert (game.sheet("Ann").alive, harm(game, "Ann")) == (True, (0, 0))


def test_a_total_has_no_die_to_reroll(game):
    game.given("add Ann", "check ann force --total -3")
    game.refused("spend ann survie --on last", "Ann has no die there that Motivation can re-roll")


@pytest.mark.parametrize(
    ("pool", "roll", "recovery", "margin", "after"),
    [
        ("fougue", 10, 8, 0, 4),  # -10 + 3 - Tempérance 1
        ("fougue", 10, 7, -1, 3),
        ("temperance", 10, 12, 0, 2),  # -10 + 1 - the highest other
        ("fougue", -10, -9, 0, 3),  # +10 - 3 + Survie 2
        ("fougue", -10, -10, -1, 2),
        ("survie", -10, -12, -1, 1),  # +10 - 2 + the highest other
    ],
)
def test_gaining_and_losing_a_point(game, pool, roll, recovery, margin, after):
    game.given("add Ann fougue=3 temperance=1", f"check ann force --spend {pool} --total {roll}")
    assert margins(game.when(f"recover ann --total {recovery}")) == [margin]
    assert score(game, "Ann", pool) == (after, after)
    assert game.when("recover ann")["rolls"] == []


def test_without_a_natural_ten_the_points_just_come_back(game):
    game.given("add Ann", "check ann force --spend fougue --total 9")
    game.refused("recover ann --gain fougue", "No roll of Ann's has put that Motivation at stake")
    assert (game.when("recover ann")["rolls"], score(game, "Ann", "fougue")) == ([], (2, 2))


def test_of_two_rolls_at_stake_the_failure_comes_first(game):
    game.given(
        "add Ann", "check ann force --spend fougue --total 10", "check ann force --spend desir --total -10"
    )
    assert margins(game.when("recover ann --total 0")) == [10]


def test_a_great_deed_raises_a_motivation_even_from_zero(game):
    game.given("add Ann desir=0", "award ann desir 1")
    assert score(game, "Ann", "desir") == (1, 1)
