import json
from fractions import Fraction
from itertools import product

import pytest

from cli.main import run

THREE_DICE = list(product(range(1, 7), repeat=3))


def test_an_average_character_succeeds_5_times_in_8(flags):
    flags.given("add Ann")
    before = flags.path.read_bytes(), flags.state()
    answer = flags.when("odds ann EN")
    assert (answer["success"], answer["exact"], answer["against"]) == (0.625, "5/8", 10)
    assert "success 62.5% 5 in 8" in " ".join(flags.text("odds ann EN").split())
    assert (flags.path.read_bytes(), flags.state()) == before


def test_level_0_against_difficulty_0_succeeds_6_times_in_11(new_table):
    arpeges = new_table("arpeges")
    arpeges.given("add David")
    assert arpeges.when("odds david ag mn --vs 0")["exact"] == "6/11"


def test_a_group_that_rolls_once_has_one_chance(new_table):
    arpeges = new_table("arpeges")
    arpeges.given("add David", "add Saül")
    answer = arpeges.when("odds party force --together")
    assert ("characters" in answer, answer["success"] > 6 / 11) == (False, True)


def test_the_present_modifiers_count_and_are_named(flags):
    flags.given("add Ann HA=2 Escrime=3")
    answer = flags.when("odds ann HA escrime --bonus -5")
    assert answer["success"] == 0.625
    assert [each["value"] for each in answer["modifiers"]] == [2, 3, -5]
    assert "+2 HA +3 Escrime -5 bonus against 10" in flags.text("odds ann HA escrime --bonus -5")


def test_the_systems_own_options_are_taken(flags):
    flags.given("add Ann")
    two_ones = sum(faces.count(1) >= 2 for faces in THREE_DICE)
    assert flags.when("odds ann HA --million")["exact"] == str(1 - Fraction(two_ones, 216))
    assert "--million" in flags.text("odds --help")
    assert "--dice" not in flags.text("odds --help")


def test_what_a_point_would_add(flags):
    flags.given("add Ann NAR=1")
    assert flags.when("odds ann HA")["with_points"]["take10"] == 1
    assert "+37.5" in flags.text("odds ann HA")
    assert "no help" in flags.text("odds ann HA --vs 11")


def test_an_opposed_test_between_equals_is_even(flags):
    flags.given("add Ann", "add Bo")
    answer = flags.when("odds ann FO vs bo")
    assert 2 * answer["success"] + answer["grades"].get("draw", 0) == pytest.approx(1)
    assert flags.when("odds ann FO vs bo --other-bonus 16")["success"] == 0
    assert "Ann wins" in flags.text("odds ann FO vs bo")


def test_several_characters(flags):
    flags.given("add Ann", "add Bo EN=1")
    answer = flags.when("odds party EN")
    assert [(each["who"], each["exact"]) for each in answer["characters"]] == [
        ("Ann", "5/8"),
        ("Bo", "20/27"),
    ]


def test_the_past_and_the_players_view(flags):
    flags.given("add Ann", "add Guard --npc", "advance 1h", "set ann EN=1 --secret")
    options = ("", "--player", "--at start", "--as-of=2")
    assert [flags.when(f"odds {each} ann EN")["exact"] for each in options] == ["20/27", "5/8", "5/8", "5/8"]
    flags.refused("odds ann FO vs guard --player", "do not see")


@pytest.mark.parametrize(
    ("roll", "exact"),
    [("3d6 --vs 10", "5/8"), ("2d20kh1 --vs 11", "3/4"), ("d6! --vs 8", "5/36"), ("1d4 - 3 --vs -1", "3/4")],
)
def test_any_roll(flags, roll, exact):
    assert flags.when(f"odds --roll {roll}")["exact"] == exact


def test_a_roll_needs_no_campaign(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert run(["--json", "odds", "--roll", "2d6"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert (answer["success"], answer["mean"], answer["results"]["7"]) == (None, 7, 1 / 6)


def test_the_campaign_is_the_one_that_is_named(new_table, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    chosen, _other = new_table("flags"), new_table("flags")
    chosen.given("add Ann")
    assert run(["-f", str(chosen.path), "--json", "odds", "ann", "EN"]) == 0
    assert json.loads(capsys.readouterr().out)["exact"] == "5/8"


def test_a_long_histogram_is_grouped(flags):
    assert "45 to 49 5%" in " ".join(flags.text("odds --roll d100").split())
    assert len(flags.text("odds --roll 60d6").splitlines()) <= 25


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("odds", "of what"),
        ("odds nobody HA", "Nobody"),
        ("odds ghost HA", "dead"),
        ("odds ann HA vs ann", "both"),
        ("odds ann HA --dice 1,2,3", "--dice"),
        ("odds --roll 3d6 --million", "no option"),
        ("odds --roll 3d6 --vs hard", "whole number"),
        ("odds --roll 1000d1000", "too long"),
    ],
)
def test_refusals(flags, line, cause):
    flags.given("add Ann", "add Ghost", "set ghost health=dead")
    flags.refused(line, cause)


@pytest.mark.parametrize(("roll", "exact"), [("±d10°", "6/11"), ("±d10", "11/20"), ("d10-6", "1/2")])
def test_the_odds_of_a_systems_own_roll(new_table, roll, exact):
    assert new_table("arpeges").when(f"odds --roll {roll} --vs 0")["exact"] == exact
