"""Amending and inserting, and deciding again all that follows."""

import pytest

from campaign import Amend, Refused, Request
from campaign.calendar.durations import DAY, HOUR
from campaign.systems.flags import combat


def rolls(table, entry):
    return [(roll["time"], roll["faces"], roll["success"]) for roll in table.when(f"why {entry}")["rolls"]]


@pytest.fixture
def desert(flags):
    flags.given("add Ann", "note setting out", "set ann water=none", "advance 4d")
    return flags


def test_he_drinks_at_the_halt_and_still_lives_after_an_unrelated_amendment(desert):
    desert.given("drink ann", "advance --resume")
    desert.given("amend 2 --yes -- award ann money 3")
    assert (desert.sheet("Ann").alive, desert.now, rolls(desert, 4)) == (True, 4 * DAY, [])


def test_a_thirst_test_that_moves_by_an_hour_is_the_same_roll(desert):
    entry = desert.given("advance --resume --dice 5,4,3")
    desert.given("insert --at start+1h --yes -- drink ann")
    assert rolls(desert, entry) == [(73 * HOUR, [5, 4, 3], True)]
    assert [change["entry"] for change in desert.when("amend 2 -- note again")["changes"]] == [2]
    assert desert.when("verify")["ok"]


def test_a_roll_follows_its_advance_from_one_part_to_the_next(flags):
    entry = flags.given("add Ann", "set ann water=none", "advance 74h --through --dice 5,4,3")
    flags.given("insert --at start+73h -- note cut", "insert --at start+90m --yes -- drink ann")
    assert rolls(flags, entry) == [(73 * HOUR + 1800, [5, 4, 3], True)]
    parts = [(each["entry"], each["part"]) for each in flags.when("log")["entries"]][2:]
    assert parts == [(3, 1), (5, 1), (3, 2), (4, 1), (3, 3)]


@pytest.mark.parametrize("advance", ["advance 72h --through", "advance 5d --through"])
def test_an_insertion_goes_before_the_lethal_timers_of_its_instant(flags, advance):
    flags.given("add Ann", "set ann water=none", f"{advance} --outcome failure")
    flags.given("drink ann --at start+72h --yes")
    assert flags.sheet("Ann").alive


def test_an_insertion_at_a_halt_goes_before_the_resumption(desert):
    desert.given("advance --resume --dice 2,3,2", 'drink ann --at "day 4 08:00" --yes')
    assert [entry["entry"] for entry in desert.when("log")["entries"]] == [1, 2, 3, 4, 6, 5]
    assert desert.sheet("Ann").alive


def test_only_an_advance_can_be_cut(flags):
    flags.given("add Ann", "sleep ann")
    assert "--before 2" in flags.refused("note x --at start+1h", "That time falls inside entry 2").hint
    flags.refused("note x --at start+9h", "not come yet")


def test_an_amended_advance_keeps_the_cuts_that_it_still_reaches(flags):
    flags.given("advance 10d", "note early --at start+2d", "note late --at start+6d")
    flags.given("amend 1 --yes -- advance 4d")
    times = [(each["entry"], each["time"] // DAY) for each in flags.when("log")["entries"]]
    assert (times, flags.now) == ([(1, 0), (2, 2), (1, 2), (3, 4)], 4 * DAY)
    flags.given("undo")
    assert (flags.now, flags.when("why 3")["time"]) == (10 * DAY, 6 * DAY)


def test_a_pool_that_grows_gains_dice_and_one_that_shrinks_keeps_its_first(flags):
    flags.given("roll 2d6+1d8 --dice 5,2,7")
    grown = flags.when("amend 1 -- roll 3d6+1d8")["rolls"][0]["faces"]
    assert (grown[:2], grown[3]) == ([5, 2], 7)
    assert flags.when("amend 1 -- roll 1d6")["rolls"][0]["faces"] == [5]
    assert not flags.when("amend 1 -- roll 1d12")["rolls"][0]["typed"]


def test_new_dice_win_and_an_undo_brings_the_old_ones_back(flags):
    flags.given("add Ann", "check ann FO --dice 1,2,3", "amend 2 -- check ann FO --dice 6,5,4")
    assert rolls(flags, 2) == [(0, [6, 5, 4], True)]
    flags.given("undo")
    assert rolls(flags, 2) == [(0, [1, 2, 3], False)]


def test_the_faces_follow_a_roll_that_was_typed_under_the_wrong_name(flags):
    flags.given("add Ann", "add Bob FO=2", "check ann FO --dice 3,3,2")
    roll = flags.when("amend 3 -- check bob FO")["rolls"][0]
    assert (roll["who"], roll["faces"], roll["total"]) == ("Bob", [3, 3, 2], 10)


def test_a_total_and_an_outcome_carry_over(flags):
    flags.given("add Ann", "check ann FO --total 9", "check ann FO --outcome failure")
    flags.given("amend 1 --yes -- add Ann FO=9")
    assert (rolls(flags, 2), rolls(flags, 3)) == ([(0, None, True)], [(0, None, False)])


def test_party_stays_symbolic(flags):
    flags.given("add Ann", "hurt party 2", "insert --before 2 --yes -- add Bob")
    assert flags.gauge("Bob") == 8


def test_a_stored_command_survives_a_change_of_name(flags):
    flags.given("add Ann", "hurt ann 2", "insert --before 2 --yes -- set ann name=Zoé")
    assert flags.gauge("Zoé") == 8


def test_a_point_that_is_gone_is_a_conflict(flags):
    flags.given("add Ann NAR=1", "note x", "spend ann nar")
    refusal = flags.refused("insert --before 2 --yes -- spend ann nar", "1 entry could no longer happen")
    assert "3 (spend ann nar): Ann has 0 NAR" in refusal.cause
    flags.given("insert --before 2 --yes --drop-conflicts -- spend ann nar")
    assert [entry["entry"] for entry in flags.when("log")["entries"]] == [1, 4, 2]
    flags.given("undo")
    assert [entry["entry"] for entry in flags.when("log")["entries"]] == [1, 2, 3]


def test_keep_pins_an_outcome_through_later_corrections_until_it_is_undone(flags):
    flags.given("add Ann", "note x", "check ann FO --dice 3,3,4")
    flags.given("amend 1 --yes --keep 3 -- add Ann FO=-2", "amend 2 --yes -- set ann FO=-3")
    roll = flags.when("why 3")["rolls"][0]
    assert (roll["total"], roll["success"]) == (7, True)
    flags.given("undo", "undo", "amend 1 --yes -- add Ann FO=-2")
    assert rolls(flags, 3) == [(0, [3, 3, 4], False)]


def test_a_rule_that_changed_since_does_not_rewrite_the_record(flags, monkeypatch):
    flags.given("add Ann", "add Bob", "attack ann bob --dice 6,6,6,1,2,2")
    monkeypatch.setattr(combat, "DAMAGE", (0, 0, 0, 0, 0, 1))
    answer = flags.when("insert --before 3 -- award ann money 1")
    assert ([change["entry"] for change in answer["changes"]], flags.gauge("Bob")) == ([4], 6)


def test_deciding_again_stops_once_the_stories_meet(flags, monkeypatch):
    flags.given("add Ann", "hurt ann 1", "heal ann 5", *["check ann FO"] * 5)
    monkeypatch.setattr(flags.game.commands.Check, "decide", lambda *_: pytest.fail("it was decided again"))
    assert [change["entry"] for change in flags.when("amend 2 --yes -- hurt ann 2")["changes"]] == [2, 3]


def test_a_preview_is_not_applied_if_the_ledger_has_moved(flags, new_table):
    flags.given("add Ann", "hurt ann 1")
    plan = flags.game.preview(Amend(2, Request(flags.game.commands.Hurt("ann", "4"))))
    new_table(path=flags.path).given("note meanwhile")
    with pytest.raises(Refused, match="in the meantime"):
        flags.game.apply(plan)
    assert (flags.gauge("Ann"), flags.game.head()) == (9, 3)


def test_a_correction_that_is_interrupted_leaves_the_ledger_as_it_was(flags, monkeypatch):
    flags.given("add Ann", "hurt ann 1", "hurt ann 1")
    before = flags.game.seal(), flags.state()

    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(flags.game.ledger.snapshots, "discard", interrupt)
    with pytest.raises(KeyboardInterrupt):
        flags.game.correct(Amend(2, Request(flags.game.commands.Hurt("ann", "4"))))
    assert (flags.game.seal(), flags.state()) == before


def test_the_preview_reads_like_a_ruling(desert):
    desert.given("advance --resume --dice 2,3,2")
    seal = desert.game.seal()
    preview = desert.text('insert --at "day 3 14:00" --dry-run -- drink ann')
    assert "Ann's roll for thirst (EN) on day 4 08:00 no longer happens" in preview
    assert "the typed faces 2 3 2 fall away" in preview
    assert "Ann: dead → healthy" in preview
    assert desert.game.seal() == seal


def test_a_forgotten_scene_is_one_entry_a_line(flags, tmp_path):
    flags.given("add Ann", "hurt ann 1")
    script = tmp_path / "scene.txt"
    script.write_text("add Bob  # he was there\nattack bob ann --dice 6,6,6,1,2,2\n")
    flags.when(f"run {script} --before 2 --yes")
    assert [entry["entry"] for entry in flags.when("log")["entries"]] == [1, 3, 4, 2]
    assert flags.gauge("Ann") == 5


def test_snapshots_hold_through_corrections(flags):
    flags.given(
        "add Ann", "set ann money=1", *["roll d6 --who party", "award party money 1", "advance 1h"] * 150
    )
    assert flags.when("verify")["snapshots"] >= 2
    flags.given("amend 2 --yes -- set ann money=11")
    assert flags.when("verify")["snapshots"] >= 2
    assert flags.sheet("Ann", at=140 * HOUR).gauges["money"].value == 11 + 141
    assert flags.sheet("Ann", at=140 * HOUR, as_of=452).gauges["money"].value == 1 + 141


@pytest.mark.parametrize(
    ("correction", "now"),
    [
        ("amend 1 --yes -- advance --to 20:00", 3 * DAY + 12 * HOUR),
        ("amend 1 --secret", 4 * DAY),
        ("insert --before 2 --yes -- advance --to 09:00", 4 * DAY + HOUR),
        ("insert --at start+2d --yes -- advance --to 10:00", 4 * DAY + 2 * HOUR),
        ("advance --to 10:00 --at start+2d --yes", 4 * DAY + 2 * HOUR),
    ],
)
def test_a_line_that_goes_into_the_past_reads_its_times_from_there(flags, correction, now):
    flags.given("advance --to morning", "advance 3d", correction)
    assert flags.now == now


def test_each_line_of_a_scene_reads_its_times_from_the_one_before(flags, tmp_path):
    flags.given("add Ann", "advance 3d")
    script = tmp_path / "scene.txt"
    script.write_text("advance --to 20:00\nsleep ann\nadvance --to 06:00\n")
    flags.when(f"run {script} --before 2 --yes")
    assert flags.now == 3 * DAY + 22 * HOUR


def test_new_dice_alone_leave_the_stored_command_as_it_is(flags):
    flags.given("add Ann", "check ann FO --total 5", "insert --before 2 -- set ann name=Zoé")
    flags.given("amend 2 --dice 6,5,4")
    assert (rolls(flags, 2), flags.when("why 2")["command"]) == (
        [(0, [6, 5, 4], True)],
        "check ann FO --dice 6,5,4",
    )


@pytest.mark.parametrize(("after", "now"), [((), 75 * HOUR), (("note later",), 4 * DAY)])
def test_new_dice_let_an_advance_halt_again_only_if_it_ends_the_story(desert, after, now):
    desert.given("advance --resume --dice 1,2,2", *after, "amend 5 --yes --dice 6,6,5")
    assert desert.now == now


def test_what_run_is_told_holds_for_each_line_of_its_script(flags, tmp_path):
    flags.given("add Ann", "hurt ann 1")
    script = tmp_path / "fixes.txt"
    script.write_text("undo 2\nnote done --reason mine\n")
    assert "--yes" in flags.refused(f"run {script}", "Line 1: This changes the past").hint
    flags.text(f"run {script} --yes --reason tidying")
    flags.given("note after")
    assert [flags.when(f"why {entry}")["reason"] for entry in (3, 4, 5)] == ["tidying", "mine", ""]


@pytest.mark.parametrize("secrecy", ["--secret", "--tell Lea"])
def test_a_change_of_secrecy_keeps_a_pinned_outcome(flags, secrecy):
    flags.given("add Wolf EN=5 water=none player=Lea", "advance 73h --through --dice 2,2,2")
    flags.given("amend 1 --keep all -y -- add Wolf EN=0 water=none player=Lea", f"amend 2 {secrecy}")
    assert flags.sheet("wolf").alive


def test_an_insertion_can_be_told_to_a_player_who_was_named_later(flags):
    flags.given(
        "add Wolf", "advance 1d", "set wolf player=Lea", "insert --before 2 -y -- note psst --tell Lea"
    )
    assert ["psst" in flags.text(f"log {view}") for view in ("--seat Lea", "--player")] == [True, False]


def test_as_of_tells_two_like_insertions_apart(flags):
    flags.given("add Ann", "note end", *["insert --before 2 -y -- award ann money 1"] * 2)
    assert [flags.sheet("ann", as_of=entry).gauges["money"].value for entry in (3, 4)] == [1, 2]
