import csv
import io
import os
import subprocess
import sys

import pytest


@pytest.fixture
def export(flags, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    flags.given("add François HA=2 FO=-1 Démolition=3", "add Ogre --npc")

    def export(options="", separator=",", name="out.csv"):
        flags.text(f"export {name} --overwrite {options}")
        data = (tmp_path / name).read_bytes()
        assert data.startswith(b"\xef\xbb\xbf") and data.endswith(b"\r\n")
        text = io.StringIO(data.decode("utf-8-sig"), newline="")
        # Read this way, a cell is a float exactly if it was written as a number.
        return list(csv.DictReader(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC))

    return export


def test_a_roll_says_what_was_attempted_and_how_it_came_out(flags, export):
    flags.given("check fran HA démolition --dice 6,5,1 --vs 14", "roll 1d6-9 --dice 2")
    check, free = export("--what rolls")
    assert check == {
        "entry": 3,
        "date": "day 1 08:00",
        "seconds": 0,
        "character": "François",
        "attempt": "HA + Démolition",
        "dice": "3d6",
        "faces": "[6 5 1]",
        "modifiers": "HA +2, Démolition +3",
        "total": 17,
        "against": 14,
        "outcome": "success",
        "physical dice": "yes",
        "secret": "no",
    }
    assert free["total"] == -7


@pytest.mark.parametrize("text", ["=1+1", "+SUM(A1)", "-2+3", "@x", "7/11", "007"])
def test_text_is_never_a_formula_a_date_or_a_number(flags, export, new_table, text):
    flags.given(f"add -- {text} player={text}", f"note --reason={text} -- {text}")
    row = export()[-1]
    assert row["what happened"] == row["reason"] == f"'{text}"
    row = export("--what sheets")[-1]
    assert row["name"] == row["player"] == f"'{text}"
    other = new_table("flags")
    other.given("add --from out.csv")
    assert other.sheet(text).values == {"player": text}


def test_a_note_keeps_its_lines_and_quotes_and_loses_its_control_codes(flags, export):
    flags.given('note "one; \\"two\\",\nthree\x1b"')
    assert export()[-1]["what happened"] == 'one; "two",\nthree\\x1b'


def test_sheets_hold_numbers_and_come_back(flags, export, new_table):
    flags.given("hurt fran 3")
    row = export("--what sheets")[0]
    assert [row[key] for key in ("fo", "vit", "vit max", "skill:Démolition")] == [-1, 7, 10, 3]
    other = new_table("flags")
    other.given("add --from out.csv")
    assert other.when("status")["characters"] == flags.when("status")["characters"]


def test_the_separator_follows_the_language_unless_it_is_given(export):
    for options, separator, name in [
        ("--lang fr", ";", "out.csv"),
        ("--lang fr --separator comma", ",", "out.csv"),
        ("", "\t", "OUT.TSV"),
    ]:
        assert export(f"--what sheets {options}", separator, name)[0]["name"] == "François"


@pytest.mark.parametrize("what", ["log", "rolls", "sheets"])
def test_the_players_tables_hold_no_trace_of_a_secret(flags, export, what):
    flags.given("check fran HA --reason why")
    before = export(f"--what {what} --player")
    flags.given("roll 9d6 --secret", "note --secret the butler", "set fran HA=3 --secret", "hurt ogre 1")
    assert export(f"--what {what} --player") == before
    assert not {"entry", "command", "reason", "secret"} & set(before[0])


def test_looking_back(flags, export):
    flags.given("advance 1h", "hurt fran 3", "undo", "hurt fran 1")
    assert [row["entry"] for row in export()] == [1, 2, 3, 6]
    assert export("--what sheets --as-of 4")[0]["vit"] == 7
    assert export("--what sheets --at 08:30")[0]["vit"] == 10
    assert [row["entry"] for row in export("--at 08:30")] == [1, 2, 3]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("x.jsonl --player", "JSON Lines holds the whole ledger, secrets and all"),
        ("x.txt --what rolls", "JSON Lines holds the whole ledger, secrets and all"),
        ("x.jsonl --as-of 0", "JSON Lines holds the whole ledger, secrets and all"),
        ("x.xlsx", "Workbooks are not written"),
    ],
)
def test_only_a_table_can_be_cut_down(flags, export, tmp_path, words, cause):
    assert ".csv" in flags.refused(f"export {words}", cause).hint
    assert not list(tmp_path.glob("x.*"))


def test_francois_is_intact_under_a_locale_that_is_not_utf8(flags, export, tmp_path):
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    script = "export a.csv\nexport a.jsonl\nsheet François --toml a.toml\nrecap --html a.html\nrecap --md\n"
    command = [sys.executable, "-m", "cli", "play"]
    done = subprocess.run(command, input=script.encode(), env=os.environ | locale, capture_output=True)
    assert done.stderr == b""
    written = [path.read_bytes() for path in tmp_path.glob("a.*")]
    assert ["François".encode() in data for data in (*written, done.stdout)] == [True] * 5


def test_fate_dice_have_the_faces_that_were_typed(flags, export):
    assert flags.when("roll 4dF --dice=-1,0,1,1")["rolls"][0]["faces"] == [-1, 0, 1, 1]
    [roll] = export("--what rolls")
    assert (roll["dice"], roll["faces"], roll["total"]) == ("4dF", "[-1 0 1 1]", 1)
