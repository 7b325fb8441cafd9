import sqlite3
import time
from contextlib import closing

import pytest
from freezegun import freeze_time

from campaign import Campaign, Refused
from events import faults
from events.ledger import creation
from events.records import Record
from events.table import NoteWritten
from tests.events.files import STORY, query, tamper

TABLES = ("header", "entries", "records", "events")


def rows(path):
    return {table: query(path, f"SELECT * FROM {table}") for table in TABLES}


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize(
    "statement",
    ["UPDATE {0} SET {1} = {1}", "DELETE FROM {0}", "INSERT OR REPLACE INTO {0} SELECT * FROM {0}"],
)
def test_triggers_refuse_any_change_to_a_recorded_row(flags, table, statement):
    flags.given("note Rain")
    before = rows(flags.path)
    with closing(sqlite3.connect(flags.path)) as file, pytest.raises(sqlite3.IntegrityError, match="never"):
        file.executescript(statement.format(table, "act" if table == "records" else "payload"))
    assert rows(flags.path) == before


def test_every_command_and_correction_only_adds_rows(flags):
    for number, line in enumerate(STORY, 1):
        before = rows(flags.path)
        assert flags.given(line) == number
        assert {table: found[: len(before[table])] for table, found in rows(flags.path).items()} == before


def test_the_file_says_what_it_is_and_stands_alone_between_commands(tmp_path):
    path = tmp_path / "saga.campaign"
    with Campaign.create(path, "Saga", "flags") as game:
        game.run(game.commands.Note("Rain"))
        pragma = game.ledger.database.connection.exec_driver_sql
        assert pragma("PRAGMA synchronous").scalar() == 3  # EXTRA
        assert pragma("PRAGMA journal_mode").scalar() == "delete"
        assert list(tmp_path.iterdir()) == [path]
    start = path.read_bytes()
    assert (start[60:64], start[68:72]) == (b"\0\0\0\2", b"CAMP")


def test_a_command_reads_decides_and_appends_in_one_transaction(flags):
    flags.given("add Ann")
    statements = []
    flags.game.ledger.database.connection.connection.set_trace_callback(statements.append)
    flags.game.run(flags.game.commands.Check(who="Ann", traits=("HA",)))
    assert (statements[0], statements[-1]) == ("BEGIN IMMEDIATE", "COMMIT")
    assert not [each for each in statements[1:-1] if each.startswith(("BEGIN", "COMMIT", "ROLLBACK"))]
    assert {each.split()[2] for each in statements if each.startswith("INSERT")} == set(TABLES[1:])


@pytest.mark.parametrize("interruption", [KeyboardInterrupt, MemoryError])
def test_an_interrupted_transaction_leaves_the_file_and_the_state_alone(flags, interruption):
    flags.given("add Ann")
    before = flags.path.read_bytes(), flags.state()
    with pytest.raises(interruption), flags.game.transaction(write=True):
        flags.given("hurt Ann 3", "advance 1h")
        raise interruption
    assert (flags.path.read_bytes(), flags.state()) == before
    assert flags.given("note Rain") == 2


def test_an_open_campaign_catches_up_with_another_writer(flags, new_table):
    flags.given("add Ann NAR=1")
    new_table(path=flags.path).given("spend Ann nar 1")
    flags.refused("spend Ann nar 1", "Ann has 0 NAR, and this takes 1")
    assert flags.given("note Rain") == 3


def test_an_event_that_could_not_be_read_back_is_not_stored(flags):
    ledger = flags.game.ledger
    record = Record(1, 1, 1, "00000001", 0, 0, True, 1, "{}", "")
    with pytest.raises(faults.Damaged), ledger.database.transaction(write=True):
        ledger.append(flags.game.new_entry("command", ""), [(record, [NoteWritten("table", 1.5)])])
    assert flags.game.head() == 0


def test_a_long_story_reads_the_same_both_ways_across_pages(flags):
    with flags.game.transaction(write=True):
        for number in range(1, 601):
            flags.game.run(flags.game.commands.Note(str(number)))
    flags.given("undo 32 --yes", "amend 569 --yes -- note changed")
    story, kept = flags.game.ledger.story, [number for number in range(1, 601) if number != 32]
    with flags.game.transaction():
        assert [record.number for record in story.forwards(602)] == kept
        assert [record.number for record in story.backwards(602)] == kept[::-1]
        assert len(list(story.backwards(602, replaced_too=True))) == 602
        for as_of, texts in (
            (600, [str(number) for number in range(1, 601)]),
            (602, ["changed" if number == 569 else str(number) for number in kept]),
        ):
            assert [event.text for *_, page in story.events(as_of) for event in page] == texts


def test_creating_never_overwrites_and_leaves_nothing_when_it_fails(tmp_path):
    path = tmp_path / "saga.campaign"
    with pytest.raises(KeyboardInterrupt), creation.new_file(path) as scratch:
        scratch.write_text("half")
        raise KeyboardInterrupt
    assert not list(tmp_path.iterdir())
    with pytest.raises(faults.AlreadyThere), creation.new_file(path):
        path.write_text("someone was quicker")
    with pytest.raises(Refused, match="already exists"):
        Campaign.create(path, "Saga", "flags")
    assert path.read_text() == "someone was quicker"


def test_a_file_that_a_newer_program_took_over_is_no_longer_written(flags):
    flags.given("note Rain")
    tamper(flags.path, "PRAGMA user_version = 3")
    before = flags.path.read_bytes()
    for line in ("note Snow", "status"):
        with pytest.raises(Refused, match="format 3"):
            flags.text(line)
    assert flags.path.read_bytes() == before


def test_a_later_format_marks_the_file_only_when_it_records(flags, new_table):
    tamper(flags.path, "PRAGMA user_version = 1")
    later = new_table(path=flags.path)
    later.text("status")
    later.refused("hurt Nobody 1", "Nobody is called “Nobody”")
    assert query(flags.path, "PRAGMA user_version") == [(1,)]
    later.given("note Rain")
    assert query(flags.path, "PRAGMA user_version") == [(2,)]


@pytest.fixture
def utc(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "UTC")
        time.tzset()
        yield
    time.tzset()


def test_entries_carry_real_time_and_the_game_never_reads_it(new_table, utc, tmp_path):
    with freeze_time("2031-03-04 20:15:00") as clock:
        table = new_table("flags", path=tmp_path / "new.campaign")
        table.given("add Ann")
        clock.move_to("2041-01-01 00:00:07")
        table.given("--by Zoé hurt Ann 2")
        clock.move_to("1999-12-31 23:59:59")  # a clock that is set back reorders nothing
        table.given("amend 2 --yes -- hurt Ann 3")
    assert table.game.ledger.header.created == "2031-03-04T20:15:00+00:00"
    assert [(entry.author, entry.recorded_at) for entry in map(table.game.entry, (1, 2, 3))] == [
        ("GM", "2031-03-04T20:15:00+00:00"),
        ("Zoé", "2041-01-01T00:00:07+00:00"),
        ("GM", "1999-12-31T23:59:59+00:00"),
    ]
    assert (table.now, table.gauge("Ann")) == (0, 7)


def test_the_same_commands_at_the_same_real_time_give_the_documented_seal(tmp_path, new_table, utc):
    with freeze_time("2026-01-01"):
        Campaign.create(tmp_path / "vector", "Vector", "flags", seed="the turtle moves").close()
        assert new_table(path=tmp_path / "vector").when("note été")["seal"] == "FGPP-OSD5-V4QC-P3GX"
