"""An advance that insertions have cut is still one entry."""

from random import Random

import pytest

from campaign.calendar.durations import DAY, HOUR
from tests.campaign.systems.playing import attempt


def faces(table, entry):
    return [roll["faces"] for roll in table.when(f"why {entry}")["rolls"]]


def test_an_amendment_can_be_undone_after_the_advance_was_cut(flags):
    flags.given("advance 10d", "amend 1 -- advance 8d", "note x --at start+2d", "undo 2 --yes")
    assert (flags.now, flags.when("why 3")["time"]) == (10 * DAY, 2 * DAY)


def test_redoing_an_amendment_removes_only_the_parts_that_it_does_not_reach(flags):
    flags.given("advance 10d", "note a --at start+2d", "note b --at start+6d")
    flags.given("amend 1 --yes -- advance 4d", "undo", "redo")
    assert flags.now == 4 * DAY


def test_a_point_is_undone_alone_in_whichever_part_its_roll_now_is(flags):
    flags.given("add Ann NAR=2 water=none", "advance 73h --through --dice 1,5,5")
    spent = flags.given("spend ann nar --on last --dice 6")
    flags.given("note x --at start+1h", f"undo {spent} --yes")
    assert (flags.gauge("Ann", "nar"), faces(flags, 2)) == (2, [[1, 5, 5]])


def test_a_cut_leaves_a_point_with_its_roll_after_time_has_shifted(flags):
    flags.given("add Ann NAR=2", "set ann water=none", "advance 73h --through --dice 1,5,5")
    flags.given("spend ann nar --on last --dice 6", "insert --before 2 --yes -- advance 1d")
    flags.given("note x --at start+80h")
    assert (flags.gauge("Ann", "nar"), flags.now) == (1, 97 * HOUR)


@pytest.mark.parametrize("command", ["", "-- advance 76h --through"])
def test_new_dice_run_through_all_the_parts(flags, command):
    flags.given("add Ann water=none", "advance 76h --through --dice 5,5,4,5,5,4", "note x --at start+73h")
    flags.refused(f"amend 2 --dice 6,6,5,6,5,4,1 {command}", "Too many dice")
    flags.given(f"amend 2 --dice 6,6,5,6,5,4 {command}")
    assert faces(flags, 2) == [[6, 6, 5], [6, 5, 4]]


@pytest.mark.parametrize("command", ["", "-- advance 74h --through"])
def test_secrecy_covers_all_the_parts(flags, command):
    flags.given("add Ann water=none", "advance 74h --through --dice 5,5,4", "note x --at start+73h")
    flags.given(f"amend 2 --secret --yes {command}")
    assert "thirst" not in flags.text("log --player")


def test_a_ruling_names_the_advance_once(flags):
    flags.given("advance 2d", "note x --at start+1d")
    assert flags.text("undo 1 --dry-run").count("Entry 1 is undone") == 1


def _step(table, random):
    entry, hours = random.randint(2, table.game.head()), random.randint(0, table.now // HOUR)
    advance = f"advance {random.randint(1, 90)}h" + random.choice(("", " --through"))
    inner = random.choice((advance, advance, "drink ann", "hurt ann 1d3", "check ann EN"))
    sure = "--yes --drop-conflicts"
    return random.choice(
        (
            inner,
            f"amend {entry} {sure} -- {inner}",
            f"amend {entry} {sure} --dice 1,{random.randint(1, 6)},6",
            f"insert --at start+{hours}h {sure} -- {inner}",
            f"insert --at start+{hours}h {sure} -- note cut",
            f"spend ann nar --on {entry} {sure}",
        )
    )


@pytest.mark.parametrize("seed", (5, 41, 53))
def test_undo_walks_back_through_any_corrections_and_redo_forward_again(new_table, seed):
    table, random = new_table("flags", seed=str(seed)), Random(seed)
    table.given("add Ann EN=5 NAR=5 water=none", "advance 80h --through")
    states = [table.state()]
    states += [table.state() for _ in range(16) if attempt(table, _step(table, random))]
    for state in states[-2::-1]:
        table.given("undo")
        assert table.state() == state
    for state in states[1:]:
        table.given("redo")
        assert table.state() == state


@pytest.mark.parametrize("cuts", [(), ("note x --at start+1h", "note y --at start+2h")])
def test_a_point_with_no_roll_left_is_the_conflict_and_the_advance_stays(flags, cuts):
    flags.given("add Ann NAR=1 water=none", "advance 73h --through --dice 2,3,2")
    spent = flags.given("spend ann nar --on last")
    flags.given("note so far", *cuts)
    before = flags.state()
    flags.refused("drink ann --at start+2d --yes", f"{spent} (spend ann nar --on last)")
    drink = flags.given("drink ann --at start+2d --yes --drop-conflicts")
    assert (flags.now, flags.gauge("Ann", "nar")) == (73 * HOUR, 1)
    flags.refused(f"undo {spent} --yes", "already undone")
    assert flags.when("amend 1 --dry-run -- add Ann NAR=2 water=none")["conflicts"] == []
    flags.given(f"undo {drink} --yes")
    assert flags.state() == before
    flags.given("redo")
    assert (flags.now, flags.gauge("Ann", "nar")) == (73 * HOUR, 1)


def test_a_point_follows_its_roll_from_part_to_part_and_back(flags):
    flags.given("add Ann NAR=1 water=none", "advance 74h --through --dice 1,5,5")
    flags.given("spend ann nar --on last --dice 6", "note x --at start+73h", "drink ann --at start+90m --yes")
    assert (flags.gauge("Ann", "nar"), flags.when("why 2")["rolls"][0]["time"]) == (0, 73 * HOUR + 1800)
    flags.given("undo")
    assert (flags.gauge("Ann", "nar"), flags.when("why 2")["rolls"][0]["time"]) == (0, 72 * HOUR)


def test_a_point_that_was_not_there_goes_and_leaves_the_roll(flags):
    flags.given("add Ann NAR=1", "check ann FO --dice 1,3,3", "spend ann nar --on 2 --dice 6")
    answer = flags.when("amend 1 --yes --drop-conflicts -- add Ann")
    assert ([each["entry"] for each in answer["conflicts"]], faces(flags, 2)) == ([3], [[1, 3, 3]])
    flags.given("undo")
    assert flags.when("why 2")["rolls"][0]["total"] == 12
