"""What a line said when it was typed, and what it would say now."""

import pytest

from campaign import Amend, Redo, Request, Typed, Undo
from campaign.calendar.durations import DAY, HOUR


def faces(table, entry):
    return [roll["faces"] for roll in table.when(f"why {entry}")["rolls"]]


@pytest.mark.parametrize("line", ["advance 74h", "advance 3d2h", "avancer 74h --yes"])
def test_an_advance_that_halted_does_not_pass_its_remainder_twice(flags, line):
    flags.given("add Ann water=none", "advance 74h", "advance --resume --dice 2,3,2")
    flags.given("drink ann --at start+2d --yes", f"amend 2 -- {line}")
    assert flags.now == 74 * HOUR


@pytest.fixture
def rerolled(flags):
    flags.given("add Wolf NAR=1", "check wolf HA --dice 1,3,4", "spend wolf nar --on last --dice 6")
    return flags


@pytest.mark.parametrize(("bonus", "total"), [("", 13), ("--bonus 2", 15)])
def test_the_die_that_a_point_bought_is_not_typed_again(rerolled, bonus, total):
    rerolled.given(f"amend 2 -- check wolf HA --dice 1,3,4 {bonus}")
    assert (rerolled.when("why 2")["rolls"][0]["total"], rerolled.gauge("Wolf", "nar")) == (total, 0)


def test_nor_by_a_program(rerolled):
    before, check = rerolled.state(), rerolled.game.commands.Check("wolf", ("HA",))
    rerolled.game.correct(Amend(2, Request(check, Typed.parse(["wolf=1,3,4"]))))
    assert (rerolled.state(), faces(rerolled, 2)) == (before, [[3, 4, 6]])


def test_the_first_faces_come_back_when_they_are_typed_after_others(rerolled):
    rerolled.given("amend 2 --dice 1,2,4,3", "amend 2 -- check wolf HA --dice 1,3,4,6")
    assert faces(rerolled, 2) == [[3, 4, 6]]


def test_an_entry_keeps_its_own_line_though_the_name_is_no_longer_known(flags):
    flags.given("add Ann", "hurt ann 2", "insert --before 2 -- set ann name=Zoé", "amend 2 -- hurt ann 2")
    assert flags.gauge("Zoé") == 8


def test_the_log_says_that_an_inserted_entry_has_moved(flags):
    flags.given("add Bob", "advance 1d", "advance 3d", 'work bob --for 1d --at "day 3 12:00" --yes')
    assert "moved" not in flags.text("log")
    flags.given("undo 2 --yes")
    assert (
        '4 day 2 12:00 work bob --for 1d --at "day 3 12:00" --yes [revision 2, since moved 1 day earlier]'
        in " ".join(flags.text("log").split())
    )
    (moved,) = [each for each in flags.when("log")["entries"] if "moved_from" in each]
    assert (moved["entry"], moved["moved_from"], moved["time"]) == (4, 2 * DAY + 4 * HOUR, DAY + 4 * HOUR)


@pytest.mark.parametrize(
    ("correction", "word", "now"),
    [
        ("amend 3 -- set Bob group=g", "g", ["Bob"]),
        ("amend 3 -- note nobody", "g", []),
        ("insert --before 4 -- set Bob group=g", "g", ["Ann", "Bob"]),
        ("insert --before 4 -- add Anna", "an*", ["Ann", "Anna"]),
    ],
)
def test_the_preview_says_that_a_group_would_now_be_others(flags, correction, word, now):
    flags.given("add Ann", "add Bob", "set Ann group=g", f"hurt {word} 3", "hurt ann 1")
    (said,) = flags.when(f"{correction} --dry-run")["regrouped"]
    assert said == {"entry": 4, "command": said["command"], "word": word, "was": ["Ann"], "now": now}
    told = f"“{word}” would now be {', '.join(now) or 'nobody'}; it still applies to Ann"
    assert told in " ".join(flags.text(correction).split())
    assert flags.gauge("Ann") == 6


def test_undoing_that_amendment_warns_of_nothing(flags):
    flags.given("add Ann", "add Bob", "set Ann group=g", "hurt g 3", "amend 3 -- set Bob group=g")
    assert flags.when("undo")["regrouped"] == []


@pytest.mark.parametrize("word", ["undo", "redo"])
def test_each_of_many_undos_or_redos_in_a_row_reads_as_much_as_the_first(flags, word):
    with flags.game.transaction(write=True):
        for number in range(30):
            flags.game.run(flags.game.commands.Note(str(number)))
        for _ in range(30 * (word == "redo")):
            flags.game.correct(Undo())
    statements, counts = [], []
    flags.game.ledger.database.connection.connection.set_trace_callback(statements.append)
    for _ in range(29):
        statements.clear()
        flags.game.correct(Undo() if word == "undo" else Redo())
        counts.append(len(statements))
    assert max(counts[1:]) == counts[1]


def test_bare_undos_do_not_pass_over_what_a_named_one_left(flags):
    flags.given("note A", "note B", "note C", "undo 1 --yes", "undo", "redo", "undo", "undo")
    assert flags.when("log")["entries"] == []
