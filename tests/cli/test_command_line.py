"""The process: files, options, exit codes, and what reaches the terminal."""

import errno
import io
import json
import subprocess
import sys

import pytest

from campaign import Campaign
from cli.main import run
from cli.parser import lines


@pytest.fixture
def campaign(tmp_path, monkeypatch, capsys):
    """Gives (exit code, stdout, stderr)."""
    monkeypatch.chdir(tmp_path)

    def call(line, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode()), encoding="utf-8"))
        code = run(lines.split(line))
        return code, *capsys.readouterr()

    return call


@pytest.fixture
def begun(campaign):
    assert campaign('new "Ankh-Morpork" --system flags --seed s')[0] == 0
    assert campaign("add Wolfgang HA=2 EN=1 Démolition=3 NAR=2 weapon:Épée=2 armour=mailles")[0] == 0
    return campaign


def test_new_never_overwrites(begun, tmp_path):
    before = (tmp_path / "ankh-morpork.campaign").read_bytes()
    code, _, error = begun("new Ankh-Morpork --system flags")
    assert (code, (tmp_path / "ankh-morpork.campaign").read_bytes()) == (1, before)
    assert "already exists" in error


def test_the_file_is_the_option_then_the_variable_then_the_only_one(begun, monkeypatch):
    begun("new Lancre --system flags")
    assert "several campaigns" in begun("status")[2]
    monkeypatch.setenv("CAMPAIGN_FILE", "lancre.campaign")
    assert begun("status")[1].startswith("Lancre")
    assert begun("status -f ankh-morpork.campaign")[1].startswith("Ankh")


def test_a_demo_does_not_hide_the_real_campaign(begun):
    assert begun("demo")[0] == 0
    assert json.loads(begun("status --json")[1])["time"] == 0


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("check wolf HA --dice 1,1,1", 0),
        ("check nobody HA", 1),
        ("spend wolf nar 3", 1),
        ("-f missing.campaign hurt wolf 1 --zone torse", 1),
        ("chek wolf", 2),
        ("check wolf --loud", 2),
        ("hurt wolf", 2),
        ("advance soon", 2),
        ("advance --to 20h", 2),
        ("rest wolf --for 6s", 2),
        ("spend wolf nar 3 --force", 2),
        ("short-rest wolf", 2),
    ],
)
def test_exit_codes_and_errors(begun, line, code):
    found, out, error = begun(f"{line} --json")
    assert found == code
    if code:
        assert set(json.loads(out)) == {"error", "hint"}
        assert json.loads(out)["hint"] in error
        assert len(json.loads(begun("log --json")[1])["entries"]) == 1


def test_the_gm_may_pass_over_a_rule(begun):
    assert begun('spend wolf nar 3 --force --reason "on credit"')[0] == 0


def test_negative_numbers_work_anywhere(begun):
    assert json.loads(begun("roll -1 + d6 --dice 4 --json")[1])["rolls"][0]["total"] == 3
    assert json.loads(begun("check wolf --bonus −2 --dice 3,3,4 --json")[1])["rolls"][0]["total"] == 8
    assert "-3 gold" in begun('note "-3 gold"')[1]


def test_after_two_dashes_an_option_is_text(begun):
    assert "--json" in begun("note -- --json")[1]


def test_roll_needs_no_campaign(campaign, tmp_path):
    code, out, _ = campaign("roll 2d6+1 --dice 3,4")
    assert (code, out, list(tmp_path.iterdir())) == (0, "2d6+1: [3 4] = 8\n", [])


def test_control_codes_never_reach_the_terminal(begun):
    begun('note "\x1b[2J[bold]loud\x07\x9b\u202e"')
    for line in ("log", "why last", "log --json"):
        out = begun(line)[1]
        assert "[bold]loud" in out
        assert not {"\x1b", "\x07", "\x9b"} & set(out)


def test_status_fits_80_columns_and_has_no_colour_in_a_pipe(begun):
    begun(f"add {'Bartholomew' * 9} money=123456789 water=2 food=none")
    for line in (
        "hurt party 7 --zone tête",
        "expose wolf cold --every 1d",
        "rest party --for 3w",
        "fight start party",
    ):
        assert begun(line)[0] == 0
    out = begun("status")[1]
    assert max(map(len, out.splitlines())) <= 80
    assert "\x1b" not in out
    assert "████░░░░░░ VIT 4/11" in out


def test_ask_says_what_each_roll_is_for_and_enter_lets_the_program_roll(begun):
    begun("add Ysa")
    _, out, asked = begun("check party HA démolition --ask --json", stdin="1 1 9\n1 1 3\n\n")
    assert [(roll["typed"], roll["who"]) for roll in json.loads(out)["rolls"]] == [
        (True, "Wolfgang"),
        (False, "Ysa"),
    ]
    assert "Wolfgang, test HA + Démolition against 10. Faces of 3d6" in asked
    assert "not the faces of 3d6" in asked


def test_a_declined_correction_records_nothing(begun, monkeypatch):
    monkeypatch.setattr("cli.app.App.interactive", property(lambda _: True, lambda *_: None))
    assert begun("undo 1", stdin="n\n")[0] == 1
    code, out, asked = begun("undo 1", stdin="y\n")
    assert (code, "[y/N]" in asked, out.splitlines()[-1]) == (0, True, "Recorded as entry 2.")


def test_a_script_is_all_or_nothing_and_names_the_line(begun):
    code, out, error = begun("run -", stdin="hurt wolf 1\n# a comment\nhurt nobody 1\n")
    assert (code, out) == (1, "")
    assert error.startswith("Line 3: ")
    code, out, _ = begun("run - --json", stdin="add d'Artagnan\nhurt d'Art 1  # ouch\nsheet d'Artagnan\n")
    answers = [json.loads(line) for line in out.splitlines()]
    assert ([answer.get("entry") for answer in answers], answers[2]["gauges"]["vit"]["value"]) == (
        [2, 3, None],
        9,
    )


def test_a_dry_run_of_a_script_records_nothing(begun):
    assert "VIT 11 → 10" in begun("run - --dry-run", stdin="hurt wolf 1\n")[1]
    assert "VIT 11/11" in begun("status")[1]


@pytest.mark.parametrize(("ending", "code"), [("", 0), ("advance --resume --through", 0), ("drink wolf", 1)])
def test_a_halt_fails_a_script_unless_it_is_resumed_or_last(begun, ending, code):
    found, _, error = begun("run -", stdin=f"set wolf water=none\nadvance 4d\n{ending}\n")
    assert (found, "Line 2" in error) == (code, bool(code))


@pytest.mark.parametrize(
    "line", ["export out.jsonl", "add --from party.csv", "status -f other.campaign", "run more.txt", "demo"]
)
def test_a_script_opens_no_other_file(begun, tmp_path, line):
    assert begun("run -", stdin=line)[0] in (1, 2)
    assert [path.name for path in tmp_path.iterdir()] == ["ankh-morpork.campaign"]


def test_a_fault_of_the_program_is_no_traceback(begun, monkeypatch):
    monkeypatch.setattr(Campaign, "record", lambda *_: 1 / 0)
    code, _, error = begun("note x")
    assert (code, "ZeroDivisionError" in error, "Traceback" in error) == (1, True, False)


@pytest.mark.parametrize("words", [["--help"], ["--version"], ["check", "--help"]])
def test_help_loads_no_heavy_library(begun, words):
    program = (
        "import sys; from cli.main import run; run(sys.argv[1:]);"
        "print({'sqlmodel', 'sqlalchemy', 'structlog', 'icepool', 'jinja2', 'prompt_toolkit'} & set(sys.modules))"
    )
    done = subprocess.run([sys.executable, "-c", program, *words], capture_output=True, text=True, check=True)
    assert done.stdout.splitlines()[-1] == "set()"


class _FullDisk(io.StringIO):
    def write(self, text):
        raise OSError(errno.ENOSPC, "No space left on device")


@pytest.mark.parametrize(
    ("line", "script", "code", "said"),
    [
        ("run -", "note Rain", 0, "Entry 2 was recorded"),
        ("run - --dry-run", "note Rain", 1, "Nothing was recorded"),
        ("run - --json", "note Rain\nhurt nobody 1", 1, "Nothing was recorded"),
        ("forecast 1h --trials 5 --workers 1 --html f.html", "", 0, "The file was written"),
    ],
)
def test_a_lost_answer_says_what_was_done(begun, monkeypatch, line, script, code, said):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", _FullDisk())
        found, _, error = begun(line, stdin=script)
    assert (found, said in error) == (code, True)


def test_a_demo_reads_a_tilde_as_the_home_folder(campaign, tmp_path, monkeypatch):
    (home := tmp_path / "home").mkdir()
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(home))
    assert campaign("demo --file=~/d.campaign")[0] == 0
    assert (home / "d.campaign").exists()
