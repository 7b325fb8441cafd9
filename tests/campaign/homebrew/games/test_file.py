import json
import re
from pathlib import Path
from random import Random

import pytest

from campaign import Refused, systems
from cli.flows.games import game_from
from cli.main import run
from tests.tools import games

SMALLEST = '[attribute]\nbody = 1\n[test]\nroll = "2d6"\nagainst = 7\n'


@pytest.mark.parametrize("name", games.WRITTEN)
def test_a_shipped_game_is_stored_as_its_file_reads(name):
    stored = systems.file_of(name, ".json").read_text(encoding="utf-8")
    assert stored == games.stored(name), "run `python -m tests.tools.games`"


def test_the_interpreter_is_smaller_than_the_largest_game():
    def size(*folders):
        root = Path(systems.__file__).parents[1]
        return sum(
            len(each.read_bytes().splitlines()) for name in folders for each in (root / name).rglob("*.py")
        )

    assert size("homebrew/games", "files/games") < size("systems/arpeges")


def test_the_campaign_needs_the_file_no_more(write, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert run(["new", "Saga", "--system", str(write(SMALLEST))]) == 0
    (tmp_path / "mine.toml").unlink()
    lines = ("add Ann", "hurt ann 3", "export all.jsonl", "-f copy.campaign import all.jsonl")
    assert [run(line.split()) for line in lines] == [0] * 4
    capsys.readouterr()
    assert run(["-f", "copy.campaign", "game"]) == 0
    assert capsys.readouterr().out == SMALLEST
    assert run(["-f", "copy.campaign", "--json", "check", "ann", "body", "--dice", "3,3"]) == 0
    assert json.loads(capsys.readouterr().out)["rolls"][0]["success"] is True


def test_a_printed_game_begins_a_campaign(flags, table_of):
    assert "percentile" in flags.text("systems")
    flags.refused("systems cof", "written in Python")
    table = table_of(flags.text("systems d20"))
    assert table.when("status")["system"] == "d20"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[attribute]\nbody = 1", "`test` is missing"),
        ('[tset]\nroll = "2d6"', "Line 1: tset: “tset” is not a key"),
        ('[test]\nroll = "2d6"', "test: `against` is missing"),
        ('[test]\nroll = "2d"\nagainst = 7', "Line 2: test.roll"),
        ('[test]\nroll = "7"\nagainst = 7', "nothing to roll"),
        ('[test]\nkind = "pool"\nroll = "3d6>=5"', "where its number of dice goes"),
        (SMALLEST + '[gauge]\nlife = "2 * {bdy}"', "gauge.life.max: No value is called “bdy”"),
        (SMALLEST + "[gauge.life]\nstart = 3", "needs a maximum"),
        (SMALLEST + '[gauge]\nlife = "1d6"', "No dice"),
        (SMALLEST + '[value]\na = "{b}"\nb = 1', "not worked out yet"),
        (SMALLEST + "[value]\nbody = 2", "already has a meaning"),
        (SMALLEST + "[value]\nmoney = 2", "already has a meaning"),
        (SMALLEST + '[grade.good]\nif = "{rank} > 2"', "grade.good.if: “rank” stands for nothing"),
        (SMALLEST + '[spend.x]\npool = "lcuk"\nadds = 1', "no pool called “lcuk”"),
        (SMALLEST + '[spend.x]\npool = "xp"', "does not say what the point does"),
        (SMALLEST + '[attack]\ntest = "boddy"', "attack.test: “boddy” is not an attribute"),
        (SMALLEST + '[thirst]\nafter = "1d"\ndo = ["advance 1h"]', "thirst.do"),
        (SMALLEST + '[thirst]\nafter = "1d"\nelse = "hurt self 1"', "`else` goes with `if`"),
        (SMALLEST + '[dying]\nevery = "1h"', "go together"),
        (SMALLEST + '[labels.fr]\nbdy = "corps"', "Nothing in this file is called “bdy”"),
    ],
    ids=lambda value: value[-25:],
)
def test_a_fault_is_named_and_no_campaign_is_made(text, cause, write, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert run(["new", "Saga", "--system", str(write(text))]) == 1
    assert cause in capsys.readouterr().err
    assert list(tmp_path.glob("*.campaign")) == []


@pytest.mark.parametrize(
    ("text", "places"),
    [
        (
            "[gauge]\nlife = true\n[attack]\nsok = 1\n[grade.g]\nlevel = 1",
            "gauge.life.max attack.sok grade.g",
        ),
        ('[health]\ngauge = "lfe"\n[improve]\npool = "px2"', "health.gauge improve.pool"),
        (
            '[gauge]\nlife = "{bdy}"\n[health]\ndead = "1d6"\nwounded = "{x}"',
            "gauge.life.max health.dead health.wounded",
        ),
    ],
)
def test_independent_faults_come_at_once(text, places, write):
    with pytest.raises(Refused, match="faults were found") as refusal:
        game_from(write(SMALLEST + text))
    assert re.findall(r"Line \d+: ([\w.]+):", refusal.value.cause) == places.split()


def test_a_mangled_file_is_read_or_cleanly_refused(write):
    random, refused = Random(1), 0
    lines = systems.file_of("2d6").read_text(encoding="utf-8").split("\n")
    for _trial in range(40):
        mangled, place = list(lines), random.choice([n for n, line in enumerate(lines) if " = " in line][:45])
        value = random.choice(
            ["0", "-1", "[]", "{}", '""', '"{x}"', '"1/0"', "true", '["a", 1]', '"1d6"', "9999999"]
        )
        mangled[place] = f"{lines[place].partition(' = ')[0]} = {value}"
        try:
            game_from(write("\n".join(mangled)))
        except Refused as refusal:
            assert refusal.hint
            refused += 1
    assert 0 < refused < 40


def test_a_later_version_holds_from_its_entry_on_and_can_be_put_in_the_past(table_of, write):
    table = table_of(SMALLEST)
    table.given("add Ann", "check ann body --dice 3,3")
    later = write(SMALLEST.replace("7", "9").replace("body = 1", "body = 1\nmind = 4"))

    def outcomes():
        return [roll["success"] for entry in table.when("log")["entries"] for roll in entry["rolls"]]

    assert "new: mind; changed: [test]" in table.text(f"game {later}")
    table.given("check ann body --dice 3,3")
    assert (outcomes(), table.sheet("Ann").attributes["mind"]) == ([True, False], 4)
    table.given("undo", "undo")
    table.refused("check ann mind", "not an attribute")
    table.given(f"insert --before 2 --yes -- game {later}")
    assert outcomes() == [False]


def test_a_version_without_thirst_stops_its_timers(table_of, write):
    table = table_of(SMALLEST + '[thirst]\nafter = "1d"\ndo = ["hurt self 1"]')
    table.given("add Ann water=none", "advance 1d", f"game {write(SMALLEST, 'later.toml')}", "advance 9d")
    assert table.gauge("Ann") == 9


def test_a_marked_skill_has_its_french_label(new_table):
    table = new_table("percentile")
    table.given("add Ann")
    assert "Brawl" not in table.text("--lang fr check ann Brawl --dice 20") + table.text("--lang fr status")
