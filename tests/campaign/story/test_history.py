"""Snapshots are only a cache: with them, without them or with unreadable ones, every answer is the same."""

import pytest

from campaign.story import history
from tests.events.files import query, tamper

LOOKS = (
    "status",
    "sheet Ann --at start+30h",
    "sheet Ann --at start+5d",
    "status --as-of 9",
    "status --as-of 22",
)


@pytest.fixture
def played(flags, monkeypatch):
    monkeypatch.setattr(history, "_FEWEST_EVENTS_BETWEEN", 5)
    flags.given("add Ann money=100", *("hurt Ann 2", "spend Ann money 3", "advance 1d") * 7)
    flags.given("amend 6 --yes -- spend Ann money 10", "undo 11 --yes")
    assert flags.when("verify")["snapshots"] > 2
    return flags


def test_the_present_is_the_full_fold(played):
    with played.game.transaction():
        assert history.fold_all(played.game.ledger, played.game.head()).same_as(played.state())
    assert played.gauge("Ann", "money") == 100 - 6 * 3 - 10


@pytest.mark.parametrize(
    "script",
    ["DELETE FROM snapshots", "UPDATE snapshots SET state = x'0102'", "UPDATE snapshots SET key = '0.1/0'"],
)
def test_answers_do_not_depend_on_snapshots_and_reading_writes_none(played, new_table, script):
    answers = [played.when(line) for line in LOOKS]
    tamper(played.path, script)
    before, reader = played.path.read_bytes(), new_table(path=played.path)
    assert [reader.when(line) for line in LOOKS] == answers
    assert played.path.read_bytes() == before


def test_the_next_recording_command_replaces_those_of_another_version(played, new_table):
    tamper(played.path, "UPDATE snapshots SET key = '0.1/0'")
    new_table(path=played.path).given("note Rain")
    assert query(played.path, "SELECT DISTINCT key FROM snapshots") == [(history.KEY,)]
    assert played.when("verify")["ok"]
