"""A file or a disk at fault: a clear message, and nothing made worse."""

import sqlite3
import time
from contextlib import closing
from itertools import count
from random import Random

import pytest

from events.ledger import database
from tests.events.files import LONG_SCENE, STORY, tamper
from tests.faults.processes import apart, command, prepare, running, share

LINES = ("status", "log", "verify", "note Rain", "undo")
LONG_NOTE = "note " + "x" * 90_000


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """The bytes of a campaign, with a snapshot in the middle, and those of its export."""
    folder = tmp_path_factory.mktemp("sound")
    after = ("hurt Ann 2", "check Ann HA", "advance 2d")
    path = prepare(folder / "saga.campaign", *STORY, LONG_SCENE, *after, f"export {folder / 'saga.jsonl'}")
    return path.read_bytes(), (folder / "saga.jsonl").read_bytes()


@pytest.fixture
def path(sound, tmp_path):
    (tmp_path / "saga.campaign").write_bytes(sound[0])
    return tmp_path / "saga.campaign"


def causes(path, *script, **caps):
    """Every line is refused, and the folder stays as it was."""
    before = {file: file.read_bytes() for file in path.parent.iterdir()}
    outcomes = apart(path, *script, cpu=20, **caps)
    assert {file: file.read_bytes() for file in path.parent.iterdir()} == before
    assert {outcome.code for outcome in outcomes} == {1}
    return {outcome.cause.removeprefix(f"{path} ") for outcome in outcomes}


def test_a_newer_format_is_refused_untouched(path):
    tamper(path, "PRAGMA user_version = 3")
    assert causes(path, *LINES) == {"is in format 3, which is newer than this program."}


def test_a_missing_file_is_not_created(tmp_path):
    assert causes(tmp_path / "absent.campaign", *LINES) == {"does not exist."}


@pytest.mark.parametrize("content", [b"", b"Dear diary,\n" * 500, None])
def test_a_foreign_file_is_left_alone(path, content):
    path.write_bytes(content or b"")
    if content is None:
        tamper(path, "CREATE TABLE recipes (name)")
    assert causes(path, *LINES) == {"is not a campaign file."}


def test_a_read_only_file_can_be_read_and_copied_but_not_written(path, tmp_path):
    path.chmod(0o444)
    assert causes(path, "note Rain", "undo", "verify --rebuild") == {"is read-only."}
    outcomes = apart(path, "status", "log", "verify", "undo --dry-run", f"backup {tmp_path / 'copy'}")
    assert [outcome.err for outcome in outcomes if outcome.code] == []


def test_a_truncated_file_is_refused(path, sound):
    random, size = Random(3), len(sound[0])
    for length in (16, 4096, size - 4096, size - 1, *(random.randrange(size) for _ in range(share(2, 200)))):
        path.write_bytes(sound[0][:length])
        for cause in causes(path, *LINES):
            assert cause.startswith(("is damaged", "is not a campaign file"))


def hold_lock(path, kind):
    with closing(sqlite3.connect(path)) as file:
        file.executescript(f"BEGIN {kind}; SELECT count(*) FROM entries;")
        yield
        time.sleep(300)


@pytest.mark.parametrize(
    ("kind", "refused"), [("EXCLUSIVE", LINES[:1]), ("IMMEDIATE", LINES[3:]), ("DEFERRED", LINES[3:])]
)
def test_a_locked_file_is_refused_and_works_once_it_is_free(path, monkeypatch, kind, refused):
    monkeypatch.setattr(database, "PATIENCE", 0.05)
    with running(hold_lock, path, kind) as holder:
        next(holder)
        assert causes(path, *refused) == {"is locked by another program."}
        assert kind == "EXCLUSIVE" or command(path, "status").code == 0
    assert command(path, "note Rain").code == 0


def test_a_disk_that_fills_at_any_point_of_a_write_loses_nothing(path, sound):
    """The cap on the size of files stops the journal or the ledger, wherever it falls."""
    random, size = Random(4), len(sound[0])
    for room in (0, 5000, size, *(random.randrange(size + 90_000) for _ in range(share(3, 100)))):
        (outcome,) = apart(path, LONG_NOTE, fsize=room)
        assert outcome.code == 1
        assert "free space" in outcome.err or "is full" in outcome.cause
        assert command(path, "verify").code == 0
        assert path.read_bytes() == sound[0]
    assert command(path, LONG_NOTE).code == 0


def test_a_copy_that_does_not_fit_leaves_no_file(path, sound, tmp_path):
    (tmp_path / "saga.jsonl").write_bytes(sound[1])
    new = tmp_path / "new"
    found = causes(path, f"backup {new}", f"export {new}", fsize=20_000)
    found |= causes(new, "new Other --system flags", f"import {tmp_path / 'saga.jsonl'}", fsize=20_000)
    assert all("written" in cause for cause in found)


def test_when_sqlite_says_that_the_disk_is_full_the_open_campaign_goes_on(flags):
    flags.given("add Ann")
    pragma = flags.game.ledger.database.connection.exec_driver_sql
    pragma("PRAGMA max_page_count = 1")  # it cannot go below the present size
    assert flags.refused(LONG_NOTE, "is full").cause == f"The disk that holds {flags.path} is full."
    pragma("PRAGMA max_page_count = 100000")
    assert flags.given(LONG_NOTE) == flags.when("verify")["entries"] == 2


def use_and_watch(path, export):
    for line in (
        "verify",
        f"export {export}",
        "status",
        "log --all",
        "why 4",
        "sheet Ann --at start+1h",
        "undo 3 --yes",
        "check Ann HA",
    ):
        before = path.read_bytes()
        yield line, command(path, line), path.read_bytes() == before


@pytest.mark.parametrize("seed", range(share(10, 600)))
def test_a_flipped_bit_is_reported_or_harmless(path, sound, tmp_path, seed):
    random, flipped = Random(seed), bytearray(sound[0])
    # The crowd fills most of the file: so aim at the start of the file, or of a page, as often as anywhere.
    used = [at for at, byte in enumerate(flipped) if byte and (at < 40_000, at % 4096 < 40, True)[seed % 3]]
    flipped[random.choice(used)] ^= 1 << random.randrange(8)
    path.write_bytes(flipped)
    with running(use_and_watch, path, tmp_path / "saga.jsonl") as user:
        told = list(user)
    assert len(told) == 8
    for line, outcome, unchanged in told:
        assert outcome.code == 0 or (outcome.cause and unchanged), line
    if told[0][1].code == 0:
        assert (tmp_path / "saga.jsonl").read_bytes() == sound[1]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE entries SET payload = CAST(payload AS BLOB) WHERE number = 4",
        "UPDATE entries SET hash = 'text' WHERE number = 4",
        "UPDATE entries SET hash = 'text' WHERE number = 15",
        "UPDATE entries SET payload = json_set(payload, '$.recorded_at', '2026-01-t1') WHERE number = 4",
        "DELETE FROM entries WHERE number = 4",
        "UPDATE records SET start = 'text', \"end\" = x'00' WHERE number = 9",
        "UPDATE records SET position = CAST(position AS BLOB) WHERE number = 4",
        "UPDATE records SET act = CAST(act AS BLOB) WHERE number = 4",
        "UPDATE events SET payload = CAST(payload AS BLOB) WHERE record = 4",
        "UPDATE events SET payload = json_set(payload, '$.cause', 70, '$.rule', 'x') WHERE record = 8",
        "UPDATE events SET payload = json_set(payload, '$.who', '#7.0') WHERE record IN (3, 8)",
    ],
    ids=count(),
)
def test_the_rare_flips_that_change_a_type_or_a_reference_are_blamed_on_the_file(path, tmp_path, damage):
    tamper(path, damage)
    told = list(use_and_watch(path, tmp_path / "saga.jsonl"))
    assert told[0][1].code == 1
    for line, outcome, unchanged in told:
        assert outcome.code == 0 or (outcome.cause and unchanged), line
