"""Corrections before, inside and across a split, and of its three commands."""

import pytest

from campaign import Insert, Request
from campaign.calendar.durations import DAY
from campaign.systems.flags import combat


@pytest.fixture
def played(flags):
    flags.given("add Wolf", "add Fil", "advance 1d")  # 1 to 3
    flags.given("split town fil", "advance 19d", "switch town", "advance 3d")  # 4 to 7
    return flags


def clocks(table):
    status = table.when("status")
    return status["following"], {name: time / DAY for name, time in status["clocks"].items()}


def lasts(table, number):
    """For each part of an entry, its first and last day."""
    entries = table.when("log --limit 0")["entries"]
    return [(each["time"] / DAY, each["end"] / DAY) for each in entries if each["entry"] == number]


def test_a_correction_before_the_split_moves_every_clock(played):
    played.given("amend 3 --yes -- advance 2d")
    assert clocks(played) == ("town", {"main": 21, "town": 5})


def test_a_correction_inside_a_group_leaves_the_others_entries_alone(played):
    answer = played.when("amend 5 --yes -- advance 9d")
    assert clocks(played) == ("town", {"main": 10, "town": 4})
    assert 7 not in [change["entry"] for change in answer["changes"]]


def test_undoing_a_switch_hands_no_advance_to_another(played):
    before = played.state()
    assert "The table follows: town → main" in played.text("undo 6 --yes")
    assert clocks(played) == ("main", {"main": 20, "town": 4})
    played.given("amend 7 --yes -- advance 5d")
    assert clocks(played) == ("main", {"main": 20, "town": 6})
    played.given("undo --yes", "undo 8 --yes")
    assert played.state().same_as(before)


def test_an_entry_whose_group_is_gone_is_a_conflict(played):
    conflicts = played.when("undo 4 --dry-run")["conflicts"]
    assert [(each["entry"], "no group town" in each["cause"]) for each in conflicts] == [(6, True), (7, True)]
    played.given("undo 4 --yes --drop-conflicts")
    assert clocks(played) == ("main", {"main": 20})


def test_a_split_is_amended_to_take_others(played):
    played.given("amend 4 --yes -- split town wolf")
    assert played.when("status")["groups"] == {"main": ["Fil"], "town": ["Wolf"]}
    played.refused("amend 4 --yes -- split town wolf --secret", "cannot be secret")


def test_an_insertion_goes_to_the_group_of_whoever_it_names(played):
    played.given("hurt wolf 9 --at start+18d --yes", "hurt fil 9 --at start+2d --yes")
    assert (played.gauge("Wolf"), played.gauge("Fil")) == (1 + 2, 1 + 2)
    assert (lasts(played, 5), lasts(played, 7)) == ([(1, 18), (18, 20)], [(1, 2), (2, 4)])
    assert clocks(played) == ("town", {"main": 20, "town": 4})
    played.refused("hurt fil 1 --at start+9d --yes", "not come yet for town")


def test_an_insertion_that_names_nobody_goes_to_the_followed_group(played):
    played.given("note late --at start+2d --yes", "note early --at start+2h --yes")
    groups = {each["command"][:6]: each["group"] for each in played.when("log --type note")["entries"]}
    assert groups == {"note l": "town", "note e": "main"}


def test_an_insertion_at_the_time_where_a_waiting_group_stands(played):
    played.given("hurt wolf 2 --at start+20d")
    assert (played.gauge("Wolf"), clocks(played)[0]) == (8, "town")


def test_an_insertion_before_another_groups_entry(played):
    played.given("insert --before 5 --yes -- hurt fil 9")
    assert played.gauge("Fil") == 1 + 3


def test_a_rejoin_works_its_span_out_again(played):
    rejoin = played.given("switch main", "rejoin town")
    assert lasts(played, rejoin) == [(4, 20)]
    played.given("amend 7 --yes -- advance 9d")
    assert (lasts(played, rejoin), clocks(played)) == ([(10, 20)], ("main", {"main": 20}))
    played.given("undo 5 --yes")
    assert (lasts(played, rejoin), clocks(played)) == ([(1, 10)], ("main", {"main": 10}))


@pytest.mark.parametrize("lines", [("rejoin main",), ("switch main", "rejoin town")])
def test_a_rejoin_is_cut_as_an_advance_is(played, lines):
    rejoin = played.given(*lines)
    whole = played.state()
    blow = played.given("hurt fil 9 --at start+17d --yes")
    assert (lasts(played, rejoin), played.gauge("Fil")) == ([(4, 17), (17, 20)], 1 + 3)
    played.given(f"amend {rejoin} --yes -- {lines[-1]}", f"amend {rejoin} --yes -- {lines[-1]} --through")
    assert (lasts(played, rejoin), played.gauge("Fil")) == ([(4, 17), (17, 20)], 1 + 3)
    shortened = played.given("amend 5 --yes -- advance 9d")
    assert (lasts(played, rejoin), clocks(played)) == ([(4, 10), (10, 10)], ("main", {"main": 10}))
    played.given(f"undo {shortened} --yes", f"undo {blow} --yes")
    assert played.state().same_as(whole)
    assert played.when("verify")


def test_undoing_a_rejoin_leaves_later_time_with_main(played):
    rejoin = played.given("rejoin main")
    played.given("advance 2d", f"undo {rejoin} --yes")
    assert clocks(played) == ("town", {"main": 22, "town": 4})


def test_a_halted_rejoin_survives_a_correction(played):
    played.given("set fil water=none", "rejoin main", "set fil water=provided", "advance --resume")
    played.given("amend 5 --yes -- advance 29d")
    assert clocks(played) == ("main", {"main": 30})
    assert played.sheet("Fil").alive


def test_an_entry_that_only_has_to_go_to_its_group_keeps_what_it_recorded(played, monkeypatch):
    played.given("add Bob", "attack fil bob --dice 6,6,6,1,2,2")
    before, blow = played.state(), played.gauge("Bob")
    monkeypatch.setattr(combat, "DAMAGE", (0, 0, 0, 0, 0, 1))
    assert played.when("undo 6 --yes")["rules_changed"] == []
    assert (played.gauge("Bob"), clocks(played)[0]) == (blow, "main")
    assert played.when("insert --before 7 --yes -- advance 1h")["rules_changed"] == []
    assert (played.gauge("Bob"), played.when("status")["clocks"]["town"]) == (blow, 4 * DAY + 3600)
    played.given("undo --yes", "undo 10 --yes")
    assert played.state().same_as(before)


def test_as_of_a_line_of_a_scene_is_as_of_the_whole_scene(flags):
    flags.given("add Wolf", "add Bob", "split town bob", "switch town", "advance 1d", "rejoin")
    flags.game.correct(
        Insert(
            (Request(flags.game.commands.Rejoin("town")), Request(flags.game.commands.Note("x"))), before=4
        ),
        drop_conflicts=True,
    )
    assert flags.when("status --as-of 7") == flags.when("status")
    assert flags.when("diff entry:7 entry:8")["differences"] == []
