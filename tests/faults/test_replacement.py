"""A sync program, or a person, puts another copy in the place of a campaign: open, or with a journal left."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from campaign import Campaign, Refused
from campaign.engine.deciding import Request
from events.folders import sqlite_address
from tests.faults.processes import command, prepare


def in_place(source, path):
    path.write_bytes(source.read_bytes())


WAYS = pytest.mark.parametrize("replace", [os.replace, in_place])


@pytest.fixture
def path(tmp_path):
    return prepare(tmp_path / "saga.campaign", "add Ann money=10")


@pytest.fixture
def theirs(path, tmp_path):
    """The same campaign on another machine, one entry further on."""
    copy = shutil.copy(path, tmp_path / "theirs")
    assert command(copy, "set Ann money=77").code == 0
    return copy


@pytest.fixture
def game(path):
    with Campaign.open(path) as game:
        game.told = []
        game.on_replaced = game.told.append
        game.state()
        yield game


def money(game):
    return game.sheet("Ann").gauges["money"].value


def note(game):
    return game.run(game.commands.Note("Rain")).entry


@WAYS
def test_play_goes_on_from_a_later_copy(game, path, theirs, replace):
    replace(theirs, path)
    assert (money(game), note(game)) == (77, 3)
    # Written in place, a later copy is no different from another terminal's entries.
    told = [f"{path} was replaced by a later copy. Play goes on from its entry 2."]
    assert game.told == (told if replace is os.replace else [])
    assert command(path, "--json verify").answer["entries"] == 3


@WAYS
def test_a_copy_of_the_same_length_is_noticed_and_keeps_its_own_entry(game, path, theirs, replace):
    assert note(game) == 2
    plan, ours = game.plan(Request(game.commands.Note("Stale"))), game.seal()
    replace(theirs, path)
    with pytest.raises(Refused, match="Something else was recorded"):
        game.apply(plan)
    assert (note(game), money(game)) == (3, 77)
    [told] = game.told
    assert "lacks some of what was here up to entry 2" in told
    assert command(path, "--json verify").answer["entries"] == 3
    if replace is os.replace:
        [rescued] = path.parent.glob("saga.campaign.replaced-*")
        assert rescued.name in told
        assert command(rescued, "--json verify").answer["seal"] == ours


@WAYS
def test_a_copy_that_arrives_in_the_middle_of_a_write_is_left_whole(game, path, theirs, replace):
    expected = theirs.read_bytes()
    with pytest.raises(Refused, match="replaced by another copy just now"), game.transaction(write=True):
        note(game)
        replace(theirs, path)
    assert path.read_bytes() == expected
    assert money(game) == 77


def test_a_copy_that_is_still_arriving_is_refused_until_it_is_whole(game, path, theirs):
    path.unlink()
    with pytest.raises(Refused, match="does not exist"):
        note(game)
    for size, cause in ((0, "not a campaign"), (5000, "damaged")):
        path.write_bytes(theirs.read_bytes()[:size])
        with pytest.raises(Refused, match=cause):
            note(game)
        assert path.stat().st_size == size
    in_place(theirs, path)
    assert (note(game), money(game)) == (3, 77)


def test_another_campaign_brings_its_own_game_and_a_program_is_warned(path, tmp_path):
    Campaign.create(tmp_path / "other", "Other", "cof").close()
    with Campaign.open(path) as game:
        (tmp_path / "other").replace(path)
        with pytest.warns(UserWarning, match="replaced by another copy"):
            assert game.head() == 0
        assert (game.name, game.system.name) == ("Other", "cof")


@pytest.fixture
def journal(path):
    """What a write that was killed leaves: the file half written, and its journal."""
    left = path.with_name("saga.campaign-journal")
    with closing(sqlite3.connect(path)) as file:
        file.executescript(
            "PRAGMA cache_size = 1; BEGIN; INSERT INTO snapshots VALUES ('9', '', 0, 0, zeroblob(200000));"
        )
        moment = {each: each.read_bytes() for each in (path, left)}
    for each, content in moment.items():
        each.write_bytes(content)
    return left


def test_a_name_that_has_a_journal_is_given_to_no_new_file(theirs, path, journal, tmp_path):
    assert command(theirs, f"export {tmp_path / 'saga.jsonl'}").code == 0
    path.unlink()
    for file, line in (
        (path, "new Saga --system flags"),
        (path, f"import {tmp_path / 'saga.jsonl'}"),
        (theirs, f"backup {path}"),
    ):
        assert command(file, line).cause.startswith("saga.campaign-journal was left by a write")
        assert not path.exists()


def test_a_journal_is_not_played_back_into_another_copy(theirs, path, journal):
    assert command(theirs, "note " + "x" * 90_000).code == 0
    in_place(theirs, path)
    command(path, "--help")
    assert command(path, "status").cause.startswith("saga.campaign-journal was left by a write")
    assert path.read_bytes() == theirs.read_bytes()
    journal.unlink()
    assert command(path, "--json verify").answer["entries"] == 3


def test_a_journal_mends_its_own_file(path, journal):
    assert command(path, "--json verify").answer["entries"] == 1
    assert not journal.exists()


def test_damage_names_the_journal_beside_it(path):
    path.write_bytes(path.read_bytes()[:-1])
    path.with_name("saga.campaign-journal").touch()
    assert "saga.campaign-journal lies beside it" in command(path, "status").err


@pytest.mark.parametrize(
    ("path", "address"),
    [
        (PureWindowsPath(r"\\nas\share\été 1.campaign"), "file:////nas/share/%C3%A9t%C3%A9%201.campaign"),
        (PureWindowsPath(r"Z:\a#1.campaign"), "file:///Z:/a%231.campaign"),
        (PurePosixPath("/home/a?.campaign"), "file:///home/a%3F.campaign"),
    ],
)
def test_an_address_never_names_a_host(path, address):
    assert sqlite_address(path, "rw") == f"{address}?mode=rw"


def test_a_file_that_cannot_be_reached_is_not_called_damaged(path, monkeypatch):
    monkeypatch.setattr("events.ledger.database.sqlite_address", lambda *given: "file://nas/share/saga")
    with pytest.raises(Refused, match="cannot be read or written"):
        Campaign.open(path)


def test_a_commit_is_flushed_through_the_drives_cache(game):
    with game.transaction():
        assert game.ledger.database.connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
