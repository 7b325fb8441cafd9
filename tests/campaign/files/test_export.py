import json
from random import Random

import pytest

from campaign import Refused
from campaign.files.export import import_into
from tests.events.files import FORGED_DIE, LONG_SCENE, STORY, mend_the_chain, query, tamper


@pytest.fixture
def export(flags, tmp_path):
    flags.given(
        *STORY, 'note "a \\"quote\\", a \u2028 break and a 🎲"', "insert --at start+30h --yes -- eat Bob"
    )
    flags.text(f"export {tmp_path / 'saga.jsonl'}")
    return tmp_path / "saga.jsonl"


def refusal(export):
    before = set(export.parent.iterdir())
    with pytest.raises(Refused) as caught:
        import_into(export, export.with_suffix(".campaign"))
    assert set(export.parent.iterdir()) == before
    return caught.value.cause


def test_an_export_is_a_head_a_line_for_each_entry_and_the_seal(flags, export):
    head, *entries, last = map(json.loads, export.read_bytes().splitlines())
    assert (head["format"], head["campaign"]["seed"]) == (2, "tests")
    assert [line["entry"] for line in entries] == list(range(1, 14))
    assert last == {"entry": 13, "seal": flags.game.seal()}
    assert entries[6]["records"][0]["events"] == [
        {"type": "note_written", "who": "table", "text": "François a soif"}
    ]
    assert entries[10]["records"][0]["act"] is None


def test_an_import_has_the_same_rows_and_goes_on_with_the_same_dice(flags, export, new_table, tmp_path):
    flags.given(LONG_SCENE)
    flags.text(f"export {export} --overwrite")
    import_into(export, tmp_path / "copy.campaign")
    copy = new_table(path=tmp_path / "copy.campaign")
    for table in ("header", "entries", "records", "events"):
        assert query(copy.path, f"SELECT * FROM {table}") == query(flags.path, f"SELECT * FROM {table}")
    copy.text(f"export {tmp_path / 'again.jsonl'}")
    assert (tmp_path / "again.jsonl").read_bytes() == export.read_bytes()
    assert copy.when("roll 9d100")["rolls"] == flags.when("roll 9d100")["rolls"]
    assert copy.state() == flags.state()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_what_windows_does_to_a_text_file_is_forgiven(flags, export, new_table, encoding):
    export.write_text(export.read_text("utf-8") + "\n", encoding, newline="\r\n")
    import_into(export, export.with_suffix(".campaign"))
    assert new_table(path=export.with_suffix(".campaign")).game.seal() == flags.game.seal()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("a soif", "a faim", "line 8: entry 7 is altered"),
        ('"seed":"tests"', '"seed":"other"', "line 2: entry 1 is altered"),
        ('"reason":"misheard"', '"reason": "misheard"', "line 9: entry 8 is altered"),
        ('{"entry":3,', '{"entry":3,"extra":1,', "line 4: this is not"),
        ('"seal":"', '"seal":"A', "line 15: entry 14 is altered or missing"),
        ('"format":2', '"format":3', "format 3, which is newer"),
        ('"format":2', '"format":0', "line 1: this is not"),
        ('"system":"flags"', '"system":"chess"', "no game system"),
    ],
)
def test_an_altered_export_is_refused(export, old, new, cause):
    export.write_bytes(export.read_bytes().replace(old.encode(), new.encode()))
    assert cause in refusal(export)


@pytest.mark.parametrize(
    ("rearrange", "cause"),
    [
        (lambda lines: lines[:-1], "cut short"),
        (lambda lines: lines[:1], "cut short"),
        (lambda lines: lines[:5] + lines[-1:], "entry 5 is altered or missing"),
        (lambda lines: lines[:3] + lines[4:], "entry 3 is altered or missing"),
        (lambda lines: [*lines[:3], lines[4], lines[3], *lines[5:]], "entry 3 is altered or missing"),
        (lambda lines: lines + lines[-1:], "line 16"),
        (lambda lines: [], "not a campaign's export"),
        (lambda lines: [b"[" * 100_000], "not a campaign's export"),
    ],
)
def test_lines_that_are_lost_or_moved_are_refused(export, rearrange, cause):
    export.write_bytes(b"".join(rearrange(export.read_bytes().splitlines(keepends=True))))
    assert cause in refusal(export)


def test_no_changed_byte_gets_in(export):
    random, whole = Random(1), export.read_bytes()
    for _ in range(25):
        altered = bytearray(whole)
        altered[random.randrange(len(whole))] ^= 1 << random.randrange(8)
        export.write_bytes(altered)
        assert refusal(export)


def test_a_forged_die_is_refused_even_with_a_sound_chain(flags, export):
    tamper(flags.path, FORGED_DIE)
    mend_the_chain(flags.path)
    flags.text(f"export {export} --overwrite")
    assert "Entry 6" in refusal(export)


def test_a_damaged_ledger_does_not_replace_a_good_export(flags, export):
    good = export.read_bytes()
    tamper(flags.path, FORGED_DIE)
    flags.refused(f"export {export} --overwrite", "Entry 6")
    assert export.read_bytes() == good


def test_nothing_is_overwritten(flags, export):
    before = flags.path.read_bytes(), export.read_bytes()
    with pytest.raises(Refused, match="already exists"):
        import_into(export, flags.path)
    for line, cause in (
        (f"export {export}", "already exists"),
        (f"export {flags.path} --overwrite", "is a campaign or another database"),
        (f"backup {export}", "already exists"),
        (f"backup {flags.path}", "already exists"),
    ):
        flags.refused(line, cause)
    assert (flags.path.read_bytes(), export.read_bytes()) == before


def test_what_is_not_an_export_is_refused(flags, tmp_path):
    (tmp_path / "folder").mkdir()
    assert "cannot be read" in refusal(tmp_path / "absent.jsonl")
    assert "cannot be read" in refusal(tmp_path / "folder")
    assert "not a campaign's export" in refusal(flags.path)
