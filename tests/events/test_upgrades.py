"""Format 1 has no retired shape, so these tests make some up, and store them as an older release would have."""

import pytest

from campaign import Campaign, Refused
from campaign.commands.table import Note
from campaign.files.export import import_into
from events import upgrades
from events.upgrades import Retired
from tests.events.files import mend_the_chain, query, tamper


def renamed(old, new):
    return lambda stored: {new if name == old else name: value for name, value in stored.items()}


@pytest.fixture
def old_file(flags):
    flags.given("add Ann", "note Rain", "hurt Ann 2")
    tamper(
        flags.path,
        """UPDATE events SET type = 'scribbled', payload = '{"type":"scribbled","who":"table","ink":"Rain"}'
               WHERE record = 2;
           UPDATE records SET act = '{"command":{"type":"scribble","ink":"Rain"}}' WHERE id = 2;""",
    )
    mend_the_chain(flags.path)
    return flags.path


@pytest.fixture
def old_table(old_file, new_table, monkeypatch):
    monkeypatch.setitem(upgrades.RETIRED_EVENTS, "scribbled", Retired("jotted", renamed("ink", "words")))
    monkeypatch.setitem(upgrades.RETIRED_EVENTS, "jotted", Retired("note_written", renamed("words", "text")))
    table = new_table(path=old_file)
    monkeypatch.setitem(table.game.commands.retired, "scribble", Retired("note", renamed("ink", "text")))
    return table


def test_a_shape_that_is_neither_known_nor_retired_is_refused(old_file):
    with Campaign.open(old_file) as game, pytest.raises(Refused, match="scribbled"):
        game.state()


def test_a_retired_event_is_read_and_found_under_its_new_name(old_table):
    (entry,) = old_table.when("log --type note_written")["entries"]
    assert [(event["type"], event["text"]) for event in entry["events"]] == [("note_written", "Rain")]


def test_a_retired_command_is_decided_again_and_nothing_is_rewritten(old_table):
    seal, stored = (
        old_table.game.seal(),
        "SELECT act, payload FROM records JOIN events ON record = id AND id = 2",
    )
    (before,) = query(old_table.path, stored)
    assert old_table.game.commands.read(before[0]).command == Note("Rain")
    old_table.given("amend 1 --yes -- add Ann EN=2")
    assert old_table.gauge("Ann") == 10
    assert query(old_table.path, stored) == [before]
    assert old_table.when(f"verify --seal {seal}")["sealed_entry"] == 3


def test_retired_shapes_keep_their_seal_through_an_export(old_table, tmp_path):
    seal = old_table.when(f"export {tmp_path / 'old.jsonl'}")["seal"]
    import_into(tmp_path / "old.jsonl", tmp_path / "new.campaign")
    with Campaign.open(tmp_path / "new.campaign") as game:
        assert game.seal() == seal
    assert query(tmp_path / "new.campaign", "SELECT type FROM events WHERE record = 2") == [("scribbled",)]
