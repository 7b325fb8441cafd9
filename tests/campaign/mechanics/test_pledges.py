"""Points spent before a roll that the clock makes, and the options that every test of FLAGS takes."""

import pytest


def test_flags_takes_ten_on_a_halted_roll(flags):
    flags.given("add Al water=none NAR=2 EN=-3", "advance 4d", "spend al nar --on next")
    answer = flags.when("advance --resume")
    assert [(roll["total"], roll["success"]) for roll in answer["rolls"]] == [(10, True)]
    assert flags.gauge("Al", "nar") == 1
    assert [roll["against"] for roll in flags.when("status")["awaited"]] == [11]


def test_a_promise_that_cannot_be_kept_lapses(flags):
    flags.given("add Al water=none NAR=1", "advance 4d", "spend al nar --on next", "spend al nar")
    assert flags.when("advance --resume --dice 6,5,4")["rolls"][0]["total"] == 15


def test_motivation_adds_five_to_a_roll_of_the_clock(new_table):
    table = new_table("arpeges")
    table.given("add Ann water=none", "advance 71h")
    [plain] = table.when("advance 1h --through --dry-run")["rolls"]
    table.given("spend ann survie --on next")
    [helped] = table.when("advance 1h --through")["rolls"]
    assert (helped["total"] - plain["total"], table.gauge("Ann", "survie")) == (5, 1)


def test_magic_buys_dice_for_a_roll_of_the_clock(new_table):
    table = new_table("potter")
    table.given("add Ann water=none cœur=2 magie=9", "advance 71h", "spend ann magie 4 --on next")
    answer = table.when("advance 1h --through")
    assert len(answer["rolls"][0]["faces"]) == 4
    assert [each["old"] - each["new"] for each in answer["events"] if each["type"] == "points_spent"] == [4]


@pytest.mark.parametrize(
    ("system", "line", "cause"),
    [
        ("flags", "spend ann money --on next", "Only Narrativium"),
        ("flags", "spend ann nar 2 --on next", "worth one point"),
        ("flags", "spend ann nar --on next", "has 0"),
        ("potter", "spend ann magie 3 --on next", "1 to 4 dice"),
        ("arpeges", "spend ann survie 2 --on next", "Only one point"),
        ("cof", "spend ann money --on next", "no point helps"),
    ],
)
def test_what_cannot_help_is_refused_at_once(new_table, system, line, cause):
    table = new_table(system)
    table.given("add Ann")
    table.refused(line, cause)
