import zlib

import pytest

from campaign.errors import Refused, Unreadable
from campaign.story.verify import read_seal
from tests.events.files import FORGED_DIE, LONG_SCENE, STORY, cut_after, mend_the_chain, query, tamper

LIGHTER_BLOW = "UPDATE events SET payload = json_set(payload, '$.new', 10) WHERE record = 4 AND \"index\" = 0"
NEW_RECORD = "INSERT INTO records VALUES (900, 4, 9, 1, '00000004', 0, 0, 1, {by}, '');"


@pytest.fixture
def played(flags):
    flags.given(*STORY)
    return flags


@pytest.fixture
def verdict(played, new_table):
    """Why `verify` refuses the file, in a process that has just opened it."""

    def verify(options=""):
        before, fresh = played.path.read_bytes(), new_table(path=played.path)
        with pytest.raises(Refused) as caught:
            fresh.text(f"verify {options}")
        assert played.path.read_bytes() == before
        return caught.value.cause

    return verify


def test_an_honest_ledger_passes(played):
    found = played.when("verify")
    assert (found["entries"], found["seal"]) == (len(STORY), played.game.seal())
    assert [(found["events"],)] == query(played.path, "SELECT count(*) FROM events")
    assert found["dice"] == 3 + 4  # entries 3 and 6; those of entry 10 were typed


def test_every_seal_ever_printed_is_found_at_its_entry(flags):
    seals = [flags.game.seal(), *(flags.when(line)["seal"] for line in STORY)]
    assert [flags.when(f"verify --seal {seal}")["sealed_entry"] for seal in seals] == list(range(len(seals)))


@pytest.mark.parametrize(
    ("script", "entry", "what"),
    [
        ("UPDATE header SET payload = json_set(payload, '$.seed', 'luckier')", 1, "not what was recorded"),
        ("UPDATE header SET payload = json_set(payload, '$.system', 'arpeges')", 1, "not what was recorded"),
        (LIGHTER_BLOW, 4, "not what was recorded"),
        (f"{FORGED_DIE}; {LIGHTER_BLOW}", 4, "not what was recorded"),
        ("UPDATE entries SET payload = replace(payload, 'GM', 'Al') WHERE number = 3", 3, "not what"),
        ("UPDATE entries SET payload = replace(payload, 'misheard', 'x')", 8, "not what was recorded"),
        ("UPDATE entries SET hash = zeroblob(32) WHERE number = 11", 11, "not what was recorded"),
        ("UPDATE records SET position = '00000099' WHERE id = 3", 3, "not what was recorded"),
        ("UPDATE records SET act = replace(act, 'soif', 'faim')", 7, "not what was recorded"),
        ('DELETE FROM events WHERE record = 2 AND "index" = 3', 2, "not what was recorded"),
        ('UPDATE events SET "index" = 99 WHERE record = 2 AND "index" = 0', 2, "not what was recorded"),
        ("DELETE FROM records WHERE id = 6", 6, "not what was recorded"),
        (NEW_RECORD.format(by=9), 9, "not what was recorded"),
        ("DELETE FROM entries WHERE number = 5", 5, "missing"),
        ("UPDATE entries SET number = 1 << 60 WHERE number = 11", 11, "missing"),
        ("UPDATE events SET payload = x'ff' WHERE record = 7", 7, "cannot be read"),
        ("DELETE FROM entries WHERE number = 11", 11, "not recorded with it"),
        (NEW_RECORD.format(by=40), 40, "not recorded with it"),
        (NEW_RECORD.format(by=0) + "INSERT INTO entries VALUES (0, NULL, '{}', x'00')", 0, "not recorded"),
        ("UPDATE events SET who = 'table' WHERE record = 3", 3, "not recorded with it"),
        ("UPDATE entries SET target = NULL WHERE number = 8", 8, "not recorded with it"),
        (
            "INSERT INTO events SELECT 900, 0, type, who, payload FROM events WHERE record = 7",
            12,
            "not recorded",
        ),
        # This would put the amended blow back in force, and changes nothing that is hashed.
        (
            "UPDATE records SET id = 900 WHERE id = 4; UPDATE events SET record = 900 WHERE record = 4",
            4,
            "not recorded",
        ),
    ],
)
def test_tampering_is_named_at_its_first_entry(played, verdict, script, entry, what):
    tamper(played.path, script)
    cause = verdict()
    assert cause.startswith(f"Entry {entry} is the first bad one")
    assert what in cause


def test_a_forged_die_is_caught_even_when_the_chain_is_recomputed(played, verdict):
    tamper(played.path, FORGED_DIE)
    mend_the_chain(played.path)
    assert verdict() == "Entry 6 is the first bad one: a die is not the one that its key gives."


@pytest.mark.parametrize(("forgery", "last_good"), [(LIGHTER_BLOW, 3), (cut_after(6), 6)])
def test_only_a_seal_shows_a_careful_rewrite_or_a_cut_off_tail(flags, new_table, forgery, last_good):
    seals = {number: flags.when(line)["seal"] for number, line in enumerate(STORY, 1)}
    tamper(flags.path, forgery)
    mend_the_chain(flags.path)
    forged = new_table(path=flags.path)
    assert forged.when(f"verify --seal {seals[last_good]}")["sealed_entry"] == last_good
    for later in (last_good + 1, len(STORY)):
        forged.refused(f"verify --seal {seals[later]}", "is not in this ledger")


@pytest.mark.parametrize(
    "change", ["state = x'{richer}'", "state = x'00'", "time = 5", "position = '00000002'"]
)
def test_a_wrong_snapshot_is_caught_and_rebuilt(played, verdict, new_table, change):
    played.given(LONG_SCENE)
    assert played.when("verify")["snapshots"] == 1
    richer = played.state()
    richer.characters["#1.0"].gauges["money"].value = 4000
    tamper(played.path, "UPDATE snapshots SET " + change.format(richer=zlib.compress(richer.pack()).hex()))
    assert "snapshot disagrees" in verdict()
    mended = new_table(path=played.path)
    assert mended.when("verify --rebuild")["seal"] == played.game.seal()
    assert mended.gauge("Ann", "money") == 40


def test_a_seal_is_read_as_people_copy_it():
    assert read_seal(" 5pw1 0cf6-s3n7xev8") == "5PWI-OCF6-S3N7-XEVB"
    for typed in ("", "5PWI-OCF6-S3N7", "5PWI-OCF6-S3N7-XEV9"):
        with pytest.raises(Unreadable, match="is not a seal"):
            read_seal(typed)
