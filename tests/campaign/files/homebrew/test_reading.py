"""A homebrew file is read whole, or refused with its line, its key and a next step."""

import os
import re
from contextlib import suppress
from random import Random

import pytest

from campaign import Refused, systems
from campaign.files.homebrew.reading import example_text
from cli.flows.homebrew import from_text
from tests.campaign.systems.playing import attempt

ACTION = "[action.A]\n"
FAULTS = [
    ("[conter.A]", "Line 1: conter: “conter” is not a key", "counter"),
    ("[counter.A]\n\nmaks = 1", "Line 3: counter.A.maks", "max"),
    ('[counter.A]\nmax = "{VOO}"', "Line 2: counter.A.max: No value is called “VOO”", "VO"),
    ('[counter.A]\nmax = "1d6"', "No dice", "formula"),
    ('[counter.A]\nmax = "{A.max} + 1"', "cannot follow itself", "another"),
    ("[counter.A]\nmax = 1.5", "1.5 does not fit", "whole number"),
    ("[counter.A]\nmax = 1\nmaximum = 2", "given twice", "Keep one"),
    ("[counter.A]\nrefill = { mornin = 1 }", "not an occasion", "morning"),
    ("[counter.Force]", "already has a meaning", "another name"),
    ("[counter.A]\n[condition.a]", "already has a meaning", "another name"),
    ("[[counter]]\nmax = 1", "does not fit", "[heading]"),
    ('[condition.A]\ndo = "hurt self 1"', "`every`", "Write both"),
    ("[condition.A]\nbonus = { ENN = 1 }", "No value is called", "EN"),
    ("[condition.A]\nbonus = { vit = 1 }", "not an attribute or a skill", "`all`"),
    ("[condition.A]\nadds = { day = 1 }", "Nothing can be added", "maximum"),
    ('[condition.A]\nthen = "hurt target 1"', "Line 2: condition.A.then", "Only an action"),
    (ACTION + 'do = "advance 1h"', "cannot take time", "`then`"),
    (ACTION + 'do = "task self HA"', "cannot take time", "`then`"),
    (ACTION + 'do = "hert self 1"', "no command “hert”", ""),
    (ACTION + 'do = "undo"', "not something that happens", ""),
    (ACTION + 'do = "add --from party.csv"', "No other file", "terminal"),
    (ACTION + 'do = "homebrew other.toml"', "No other file", "terminal"),
    (ACTION + 'do = "switch ville"', "cannot give that command", "yourself"),
    (ACTION + 'do = "hurt self 1d6 --dice 3"', "only --secret and --public", "dice"),
    (ACTION + 'do = "hurt self 1d6+"', "not finished", "2d6"),
    (ACTION + 'do = "hurt self {roll}"', "“roll” stands for nothing", "`roll`"),
    (ACTION + 'do = "spend self monay 1"', "no pool called", "money"),
    (ACTION + 'do = "expose self fir"', "not a hazard", "fire"),
    (ACTION + 'test = "ENN"', "Line 2: action.A.test", "EN"),
    (ACTION + 'success = "heal self 1"', "`success` goes with `test`", "`do`"),
    ('[condition.A]\nbonus = 1\nevery = "1h"\nfailure = "heal self 1"', "`failure` goes with `test`", "`do`"),
    (ACTION + 'tset = "EN"\nsuccess = "heal self 1"', "“tset” is not a key", "test"),
    (ACTION + "cost = { EN = 1 }", "not a pool", "counter"),
    ('[table.Mer]\nrows = ["a"]\n' + ACTION + 'do = "draw Mere"', "no table called", "Mer"),
    ("[condition.Fièvre]\n" + ACTION + 'do = "effect self Fièvr"', "no condition is called", "Fièvre"),
    ('[table.T]\nroll = "1d6"\nrows = [{ on = "1-3" }, { on = "5-6" }]', "result of 4", "Add one"),
    ('[table.T]\nroll = "2d6"\nrows = [{ on = "2-11" }]', "result of 12", "Add one"),
    ('[table.T]\nroll = "1d6"\nrows = [{ on = "1-3" }, { on = "3-6" }]', "Two rows", "Narrow"),
    ('[table.T]\nroll = "1d2"\nrows = ["a", "b", "c"]', "1d2 never gives 3", "Change the roll"),
    (
        '[table.T]\n[[table.T.rows]]\non = 1\n[[table.T.rows]]\non = "deux"',
        "Line 5: table.T.rows.2.on",
        "1-4",
    ),
    ("[trigger.T]\nhalt = true", "needs an occasion", "morning"),
    ('[trigger.T]\non = "morning"\ndo = "hurt self 1"', "`self` is nobody", "party"),
    ('[trigger.T]\non = "empty:Sanite"', "No value is called", ""),
    ('[trigger.T]\non = "0h"', "from a second", "duration"),
    (ACTION + "do = [" + '"note a",' * 101 + "]", "at most 100", "Split"),
    ("".join(f"[condition.C{n}]\n" for n in range(1001)), "at most 1000 rules", "Keep"),
    ("#" * 500_001, "larger than the limit", "right file"),
]


@pytest.mark.parametrize(("text", "cause", "hint"), FAULTS, ids=[cause for _text, cause, _hint in FAULTS])
def test_a_fault_is_refused_with_its_place(flags, text, cause, hint):
    refusal = flags.refused(flags.homebrew_line(text), cause)
    assert hint in refusal.hint and "\n" not in refusal.cause


def _places(table, text):
    refusal = table.refused(table.homebrew_line(text), "faults were found")
    return re.findall(r"^Line (\d+): ([\w.]+):.*\n  \S", refusal.cause, re.MULTILINE)


def test_all_the_keys_that_cannot_be_read_come_at_once_in_the_order_of_the_file(flags):
    text = (
        '[trigger.T]\nhalt = true\n[action.A]\ndo = ["hert self 1", "undo"]\ntset = "EN"\n'
        '[counter.C]\nmax = 1.5\n[table.T]\nrows = [{ on = "x" }, "a", { txt = "b" }]\n[conter.D]'
    )
    assert _places(flags, text) == [
        ("1", "trigger.T"),
        ("4", "action.A.do"),
        ("4", "action.A.do"),
        ("5", "action.A.tset"),
        ("7", "counter.C.max"),
        ("9", "table.T.rows.1.on"),
        ("9", "table.T.rows.3.txt"),
        ("10", "conter"),
    ]


def test_a_rule_is_not_blamed_for_the_fault_of_one_that_it_names(flags):
    text = (
        '[counter.C]\nmax = "{VOO}"\n[counter.D]\nmax = "{D.max}"\n[condition.B]\nadds = { EN = "{ENN}" }\n'
        '[action.A]\ndo = ["set self C=1 D=1", "award self D 1", "effect self B"]\nif = "{HAA}"\ntest = "ENN"'
    )
    assert [place for _line, place in _places(flags, text)] == [
        "counter.C.max",
        "counter.D.max",
        "condition.B.adds",
        "action.A.if",
        "action.A.test",
    ]


def test_the_search_stops_at_twenty_faults(flags):
    assert len(_places(flags, "".join(f"[counter.C{n}]\nmaks = 1\nmni = 0\n" for n in range(50)))) == 20


def test_a_line_that_takes_time_in_one_game_only_is_refused_there(new_table):
    table = new_table("cof")
    table.refused(table.homebrew_line(ACTION + 'test = "FOR --take-10"'), "cannot take time")


@pytest.mark.parametrize("system", systems.NAMES)
def test_the_example_fits_every_game(new_table, system):
    table = new_table(system)
    table.brew(table.text("homebrew --example"))
    table.given("add Ann Baguette=1", "effect ann Fièvre", "advance 1d --through", "use ann Soin ann")
    assert table.warnings == []


def test_a_file_as_people_type_it_gives_the_same_rules(flags):
    def rules(text):
        return [(rule.kind, rule.name, rule.bodies()) for rule in from_text(flags.game, text).book]

    clean = (
        '[condition."Béni"]\nadds = { "vit.max" = 2 }\n[table.T]\nrows = [{ on = "1-99" }, { on = 100 }]\n'
    )
    typed = (
        '[État.Béni]\nAjoute = { vit.max = 2 }\n[Tables.T]\nlignes = [{ sur = “01 – 99” }, { sur = "00" }]\n'
    )
    assert rules(typed) == rules(clean)
    book = from_text(flags.game, typed).book
    assert (book.conditions[0].adds, book.tables[0].roll) == ((("vit.max", "2"),), "1d100")


_VALUES = (
    *(
        "0",
        "-1",
        "true",
        "1e400",
        "nan",
        "[]",
        "{}",
        '""',
        '" "',
        "[[1]]",
        "{ a = { b = { c = 1 } } }",
        "1979-05-27",
    ),
    *(
        '"{"',
        '"{}"',
        '"{target.table.x}"',
        '"1d0"',
        '"1/{Fièvre}"',
        '"9999999999999"',
        '"1000d1000!"',
        '"\\u0000"',
    ),
    *(
        '"hurt"',
        '"--help"',
        '"end"',
        '"draw Désert"',
        '"use self Soin self"',
        '"all"',
        '"1s"',
        '"hurt party 99"',
    ),
    *(
        '"{.max}"',
        '"{skill:}"',
        '"{name}"',
        '"table"',
        '"empty:"',
        '"full:Baguette"',
        '"{Sanité}d{Baguette}"',
    ),
)
_KEYS = (
    "max",
    "who",
    "start",
    "refill",
    "bonus",
    "adds",
    "lasts",
    "then",
    "every",
    "test",
    "do",
    "if",
    "roll",
    "on",
)


def _mutated(random):
    lines = [line.partition("  #")[0] for line in example_text().splitlines() if line and line[0] != "#"]
    for _ in range(random.randint(1, 2)):
        place = random.randrange(len(lines))
        line, cut = lines[place], random.randrange(len(lines[place]) + 1)
        lines[place] = random.choice(
            (
                re.sub(r"= .*", lambda _found: f"= {random.choice(_VALUES)}", line),
                re.sub(r'"[^"]*"', lambda _found: random.choice(_VALUES), line, count=1),
                f"{line}\n{random.choice(_KEYS)} = {random.choice(_VALUES)}",
                line[:cut] + random.choice('{}[]".-9 é') + line[cut + 1 :],
                "",
            )
        )
    return "\n".join(lines)


def test_a_mangled_file_is_refused_or_can_be_played(flags):
    random, accepted = Random("mangled"), 0
    flags.given("add Ann", "add Bob", "travel party --for 1y")
    for _ in range(80 * int(os.environ.get("PROPERTY_SEEDS", "1"))):
        start = flags.game.head()
        with suppress(Refused):
            flags.brew(_mutated(random))
            accepted += 1
            for line in (
                "set ann Baguette=2",
                "effect party Béni",
                "effect ann Fièvre",
                "use ann Soin bob",
                "advance 1h",
            ):
                attempt(flags, line)
            attempt(flags, "draw Désert")
        for _entry in range(flags.game.head() - start):
            flags.given("undo")
    assert accepted > 8
    assert flags.when("verify")["ok"]


def test_a_faulty_effect_in_a_script_is_refused_with_its_line(flags, tmp_path):
    (tmp_path / "script").write_text("add Ann\neffect ann X --bonus ENN=1\n")
    flags.refused(f"run {tmp_path / 'script'}", "Line 2: bonus: No value is called “ENN”")
