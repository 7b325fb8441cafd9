"""Files as people save them give, through the real commands, the same campaign as clean ones."""

import unicodedata

import pytest

from cli.main import run

PARTY = "name,fo,money,Démolition\nFrançois d'Or,-1,1200,3\n"
SHEET = 'name = "François d\'Or"\nfo = -1\nmoney = 1200\n\n[skills]\n"Démolition" = 3\n'
SCRIPT = '# Winter\nadd "François d\'Or" FO=-1 money=1200 Démolition=3 --reason "a friend"\n'
CALENDAR = 'today = "3 Été 412"\n\n[[months]]\nname = "Été"\ndays = 180\n'

SAVINGS = {
    "clean": str.encode,
    "bom and crlf": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "empty lines": lambda text: ("\n" + text.replace("\n", "\n\n")).encode(),
}
RETYPINGS = SAVINGS | {
    "windows-1252": lambda text: text.encode("cp1252"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
}
FILES = [
    *(
        pytest.param(command, save(text), id=f"{command} {how}")
        for command, text in (
            ("add --from a.csv", PARTY),
            ("add --from a.toml", SHEET),
            ("run a.txt", SCRIPT),
        )
        for how, save in RETYPINGS.items()
    ),
    *(
        pytest.param(command, text.encode(), id=how)
        for how, command, text in (
            (
                "French",
                "add --from a.csv",
                "Groupe;;;\nNOM;FO;Argent;DEMOLITION\nFrançois d’Or ;−1;1\u202f200;3,0\n",
            ),
            (
                "TOML from a word processor",
                "add --from a.toml",
                "nom = “François d’Or”\nFO = −1\nargent = 1200,0  # or\n[Compétences]\n«\xa0Démolition\xa0» = +3",
            ),
            ("curly", "run a.txt", "add “François d’Or” FO=−1 money=1200 Démolition=+3 –reason ‘a friend’\n"),
            (
                "guillemets",
                "run a.txt",
                "$ campaign add «\xa0François d'Or\xa0» FO=-1\xa0money=1200 demolition=3\n",
            ),
        )
    ),
]


@pytest.fixture(autouse=True)
def _here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(("command", "data"), FILES)
def test_sheets_and_scripts(flags, tmp_path, command, data):
    (tmp_path / command.split()[-1]).write_bytes(data)
    flags.text(command)
    sheet = flags.sheet("François d'Or")
    assert (sheet.attributes["fo"], sheet.gauges["money"].value, sheet.skills) == (
        -1,
        1200,
        {"Démolition": 3},
    )


def test_a_number_that_may_be_a_decimal_is_refused(flags, tmp_path):
    (tmp_path / "a.csv").write_text("name;money\nAnn;1,200\n")
    refusal = flags.refused("add --from a.csv", "not a whole number")
    assert refusal.cause == "Line 2, money: “1,200” is not a whole number."


@pytest.mark.parametrize("save", RETYPINGS.values(), ids=RETYPINGS)
def test_a_calendar(tmp_path, capsys, save):
    (tmp_path / "a.toml").write_bytes(save(CALENDAR))
    assert run(["new", "Saga", "--system", "flags", "--calendar", "a.toml"]) == 0
    assert "3 Été 412 08:00" in capsys.readouterr().out


def test_a_calendar_from_a_word_processor(flags, tmp_path):
    text = CALENDAR.replace('"3 Été 412"', "“3 Été −412”").replace('"Été"', "« Été »").replace("180", "180,0")
    (tmp_path / "a.toml").write_text(text, encoding="utf-8")
    flags.given("calendar a.toml", "advance 180d")
    assert flags.when("status")["date"].items() >= {"year": -411, "month": "Été", "day": 3}.items()


def test_a_toml_number_that_may_be_thousands_is_refused(flags, tmp_path):
    (tmp_path / "a.toml").write_text('name = "Ann"\nmoney = 1,200\n')
    flags.refused("add --from a.toml", "Line 2")


@pytest.mark.parametrize("save", SAVINGS.values(), ids=SAVINGS)
def test_an_export(flags, tmp_path, capsys, save):
    flags.given("add François")
    flags.text("export a.jsonl")
    (tmp_path / "b.jsonl").write_bytes(save((tmp_path / "a.jsonl").read_text(encoding="utf-8")))
    assert run(["import", "b.jsonl"]) == 0
    assert flags.game.seal() in capsys.readouterr().out
