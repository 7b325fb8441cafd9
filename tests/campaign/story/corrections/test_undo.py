import pytest

from campaign import systems
from tests.campaign.systems.kits import kit_of


def notes(table):
    return [entry["events"][0]["text"] for entry in table.when("log --type note")["entries"]]


def test_undo_is_not_reverse_arithmetic(flags):
    flags.given("add Ann vit=30/80", "hurt ann 50", "undo")
    assert flags.gauge("Ann") == 30


def test_undoing_a_blow_takes_back_its_conditions_and_timers(flags):
    flags.given("add Ann")
    before = flags.state()
    flags.given("drink ann frottis 2 --dice 1,2,2,6,6,6")
    assert (flags.sheet("Ann").conditions, len(flags.sheet("Ann").timers)) == (["drunk", "coma"], 1)
    flags.given("undo")
    assert flags.state() == before


def test_repeated_undos_walk_back_past_what_is_already_undone(flags):
    flags.given("note A", "note B", "note C", "undo", "note E", "undo", "undo")
    assert notes(flags) == ["A"]


def test_redo_brings_back_in_order_until_something_else_is_done(flags):
    flags.given("note A", "note B", "note C", "undo", "undo", "redo")
    assert notes(flags) == ["A", "B"]
    flags.given("note D")
    flags.refused("redo", "nothing to redo")
    assert notes(flags) == ["A", "B", "D"]


def test_there_is_nothing_to_undo_in_a_new_campaign(flags):
    flags.refused("undo", "nothing to undo")


def test_the_turn_passes_again_after_an_undo(flags):
    flags.given(
        "add Ann", "add Bob", "add Cyd", "fight start party --dice 6,6,5,4,4,4,1,2,2", "fight next", "undo"
    )
    assert flags.when("status")["fight"]["turn"] == "Ann"
    flags.given("fight next")
    assert flags.when("status")["fight"]["turn"] == "Bob"


@pytest.mark.parametrize("system", systems.NAMES)
def test_undoing_a_round_gives_it_back_to_an_effect(new_table, system):
    table = new_table(system)
    table.given(f"add Ann {kit_of(system).hero}", "fight start ann", "effect ann blessed --for 3r")
    table.given("fight next", "fight next", "undo")
    (timer,) = table.sheet("Ann").timers
    assert timer.due - table.now == 2 * table.game.system.round.default


def test_undoing_time_does_not_fish_for_better_dice(flags):
    flags.given("add Ann EN=3", "set ann food=none")
    first = flags.when("advance 9d --through")["rolls"]
    flags.given("undo", "note the entry numbers move on")
    assert len(first) == 5
    assert flags.when("advance 9d --through")["rolls"] == first


def test_undoing_a_named_entry_needs_consent(flags):
    entry = flags.given("add Ann", "hurt ann 2")
    assert "--yes" in flags.refused(f"undo {entry}", "This changes the past, and nothing was recorded").hint
    flags.given("hurt ann 3", f"undo {entry} --yes")
    assert flags.gauge("Ann") == 7
    flags.refused(f"undo {entry} --yes", "already undone")


def test_undoing_an_add_conflicts_with_all_that_the_character_did(flags):
    flags.given("add Ann", "add Bob", "hurt ann 1", "hurt party 1", "check ann FO")
    flags.refused("undo 1 --yes", "2 entries")
    answer = flags.when("undo 1 --yes --drop-conflicts")
    assert [conflict["entry"] for conflict in answer["conflicts"]] == [3, 5]
    assert flags.gauge("Bob") == 9
    assert "Ann: VIT 10 → 9" in flags.text("log --all")
    flags.given("redo")
    assert flags.gauge("Ann") == 8


def test_undoing_a_correction_takes_its_faces_from_what_it_displaced(flags):
    flags.given("add Ann", "set ann water=none", "advance 72h --through --dice 2,3,2")
    flags.given('insert --at "day 3 14:00" --yes -- drink ann')
    assert flags.sheet("Ann").alive
    flags.given("undo")
    assert flags.when("why 3")["rolls"][0]["faces"] == [2, 3, 2]
    assert not flags.sheet("Ann").alive


def test_undoing_an_old_correction_leaves_a_later_amendment_its_dice(flags):
    flags.given("add Ann", "check ann FO --dice 3,3,3")
    inserted = flags.given("insert --before 2 --yes -- set ann FO=1")
    flags.given("amend 2 --dice 5,5,4", f"undo {inserted} --yes")
    roll = flags.when("why 2")["rolls"][0]
    assert (roll["faces"], roll["total"]) == ([5, 5, 4], 14)


def test_an_amendment_that_was_amended_cannot_be_undone_alone(flags):
    first = flags.given("add Ann", "hurt ann 1", "amend 2 -- hurt ann 2")
    flags.given("amend 2 -- hurt ann 3")
    flags.refused(f"undo {first} --yes", "changed again")
    flags.given("undo", "undo")
    assert flags.gauge("Ann") == 9


def test_an_entry_that_was_dropped_on_its_way_back_is_not_lost_for_ever(flags):
    flags.given("add Ann", "check ann FO --dice 3,3,3", "undo")
    death = flags.given("amend 1 -- add Ann health=dead")
    dropped = flags.given("undo 3 --yes --drop-conflicts")
    flags.given(f"undo {death} --yes", f"undo {dropped} --yes", "undo 3 --yes")
    assert [entry["entry"] for entry in flags.when("log --type roll")["entries"]] == [2]
