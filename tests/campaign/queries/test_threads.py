"""Reading a story that is in the order of play: at a time, by group, and from a seat."""

import pytest

from campaign.calendar.durations import DAY
from campaign.story import history


@pytest.fixture
def played(flags):
    """Session 1 takes Wolf to 20 days; session 2 takes the town, from the second day, to the fifth."""
    flags.given("add Wolf player=Al water=30", "add Fil player=Bo water=30", "advance 1d", "note gates")
    flags.given("session start", "split town fil", "note dunes", "advance 19d", "hurt wolf 3", "session end")
    flags.given("session start", "switch town", "advance 3d", "note tavern", "hurt fil 2", "session end")
    return flags


def notes(answer):
    return [event["text"] for entry in answer["entries"] for event in entry["events"] if "text" in event]


@pytest.mark.parametrize("snapshots", [False, True])
def test_at_reads_each_group_at_that_time_or_as_it_stands(request, monkeypatch, snapshots):
    if snapshots:
        monkeypatch.setattr(history, "_FEWEST_EVENTS_BETWEEN", 1)
        monkeypatch.setattr(history, "_MOST_BYTES_AN_EVENT", 10**6)
    played = request.getfixturevalue("played")

    def water(days):
        return [played.sheet(who, at=days * DAY).water.days for who in ("Wolf", "Fil")]

    assert (water(0), water(2), water(10)) == ([30, 30], [28, 28], [20, 26])
    assert played.when("status --at start+10d")["clocks"] == {"main": 10 * DAY, "town": 4 * DAY}
    assert played.when("status --at start+2h")["clocks"] == {"main": 7200}
    played.refused("status --at start+21d", "has not come yet")
    played.given("rejoin main")
    assert water(10) == [20, 20]
    assert played.when("status --at start+10d")["following"] == "main"
    assert played.when("verify")


def test_what_is_shared_comes_from_the_followed_groups_cut(played):
    assert played.when("status --at start+2d")["session"] == 2
    played.given("switch main")
    assert played.when("status --at start+2d")["session"] == 1


def test_a_name_that_is_used_twice_at_one_time_gives_two_groups(flags):
    flags.given(
        "add Ann", "add Bob", "add Cyd", "split town ann", "split sea bob", "switch sea", "advance 9d"
    )
    flags.given("rejoin town", "switch main", "split town cyd", "switch town", "advance 6d")
    assert sorted(flags.when("status --at start+5d")["groups"].values()) == [[], ["Ann"], ["Bob"], ["Cyd"]]


def test_the_log_of_a_group_and_of_a_span(played):
    assert notes(played.when("log --group town")) == ["tavern"]
    assert notes(played.when("log --group main")) == ["gates", "dunes"]
    assert [each["command"] for each in played.when("log --since start+10d --type damage")["entries"]] == [
        "hurt wolf 3"
    ]
    played.given("rejoin main")
    assert notes(played.when("log --group town")) == ["tavern"]
    played.refused("log --group sea", "no group called")


def test_a_recap_falls_on_the_evening_that_was_played(played):
    recap = played.when("recap 2")
    assert (recap["from"], recap["to"], notes(recap)) == (DAY, 4 * DAY, ["tavern"])
    assert [each["name"] for each in recap["characters"]] == ["Fil"]
    changes = {(each["who"], each["name"]): (each["old"], each["new"]) for each in recap["differences"]}
    assert changes["Fil", "vit"] == (10, 8)
    assert changes["Fil", "water"] == (29 * DAY, 26 * DAY)


def test_a_groups_recap_is_of_its_latest_session_and_outlives_it(played):
    assert (played.when("recap --group main")["session"], played.when("recap --who wolf")["session"]) == (
        1,
        1,
    )
    played.given("rejoin main", "note feast")
    recap = played.when("recap --all --group town")
    assert (notes(recap), [each["name"] for each in recap["characters"]]) == (["tavern"], ["Fil"])


def test_a_characters_recap_follows_them_from_group_to_group(played):
    played.given("rejoin main", "note feast")
    assert notes(played.when("recap --all --who fil")) == ["gates", "tavern", "feast"]
    assert notes(played.when("recap --all --who wolf")) == ["gates", "dunes", "feast"]
    assert "Wolf" not in played.text("recap --all --who fil")


def test_a_recap_between_two_times_cuts_every_group(played):
    recap = played.when("recap --since start+2d --until start+3d")
    water = {each["who"]: each["new"] for each in recap["differences"] if each["name"] == "water"}
    assert water == {"Wolf": 27 * DAY, "Fil": 27 * DAY}


def test_a_seat_sees_its_own_group_until_they_meet_again(played):
    status = played.when("status --seat Al")
    assert (status["time"], [each["name"] for each in status["characters"]]) == (20 * DAY, ["Wolf"])
    assert notes(played.when("log --seat Al")) == ["gates", "dunes"]
    assert notes(played.when("log --seat Bo")) == ["gates", "tavern"]
    assert notes(played.when("log --seat Al --group town")) == []
    played.refused("sheet fil --seat Al", "do not see that sheet")
    played.given("rejoin main")
    assert notes(played.when("log --seat Al")) == ["gates", "dunes", "tavern"]


def test_the_players_do_not_learn_of_a_secret_follower(played):
    played.given("add Xyzzy --npc --secret", "schedule Xyzzy-strikes --in 9d --secret")
    played.given("split woods fil,xyzzy,Xyzzy-strikes", "advance 1d", "rejoin woods")
    for line in ("status", "log", "recap --all", "status --at start+4d"):
        assert "Xyzzy" not in played.text(f"{line} --player") + played.text(f"--json {line} --player")


def test_a_seats_brief_takes_no_companion_of_another_group_for_a_foe(flags):
    flags.given(
        "add Brune player=Lea",
        "add Odo",
        "add Orc --npc",
        "fight start party orc",
        "fight end",
        "split town odo",
    )
    assert flags.when("recap --brief --seat Lea")["met"] == ["Orc"]
