"""Homebrew is as real as the book: the file's entry, `why`, corrections, secrets, groups, French, the API."""

import json

from campaign.calendar.durations import DAY
from campaign.files.homebrew.reading import example_text
from campaign.homebrew.book import Action, Body, Book, Line
from cli.flows.homebrew import from_text
from cli.main import run

WAND = '[counter.Baguette]\nmax = {}\nwho = "party"\nrefill = {{ morning = {} }}\n'


def test_the_answer_says_what_changed_and_what_has_no_rule_now(desert):
    desert.given("effect ann Béni")
    said = desert.text(desert.homebrew_line(WAND.format(3, 1) + "[condition.Las]"))
    assert "new: Las; changed: Baguette; gone: Sanité, Béni" in " ".join(said.split())
    assert "“Béni” is in use and now has no rule: Ann." in desert.warnings
    assert desert.gauge("ann", "Baguette") == 3
    assert "Béni" not in desert.text("check ann EN")


def test_the_rules_in_force_read_back_and_need_the_file_no_more(desert):
    desert.path.with_suffix(".toml").unlink()
    assert desert.text("homebrew") == example_text().strip()
    desert.given("effect ann Las --bonus -1")
    assert desert.brew(desert.text("homebrew"))["events"][0].get("changed", []) == []
    assert desert.text("homebrew --as-of 0").startswith("# The table has no file")


def test_a_file_is_corrected_like_any_entry(flags):
    entry = flags.brew(WAND.format(7, 1))["entry"]
    flags.given("add Ann", "spend ann Baguette 6", "advance 2d")
    flags.given(f"amend {entry} --yes -- {flags.homebrew_line(WAND.format(7, 2))}")
    assert flags.gauge("ann", "Baguette") == 1 + 2 + 2
    flags.brew(WAND.format(7, 0), "--at start+36h --yes")
    assert flags.gauge("ann", "Baguette") == 1 + 2
    flags.given("undo", "undo")
    assert flags.gauge("ann", "Baguette") == 1 + 1 + 1


def test_why_quotes_the_rule_as_it_stood(desert):
    entry = desert.given("hurt bob 5", "use ann Soin bob")
    desert.brew("")
    (rule,) = [each for each in desert.when(f"why {entry}")["rules"] if each["origin"] == "homebrew"]
    assert (rule["id"], "heal target 1d8" in rule["summary"]) == ("homebrew.action.Soin", True)
    assert {
        event["rule"] for event in desert.when(f"why {entry}")["events"] if event["type"] == "healed"
    } == {rule["id"]}
    assert [each["id"] for each in desert.when("rules soin --as-of 1")["rules"]] == [rule["id"]]


def test_players_see_what_a_rule_does_and_never_the_file(flags):
    flags.brew(
        '[counter.Xyzzy]\nwho = "party"\nmax = 9\nstart = 0\nsecret = true\nrefill = { morning = "1d2" }\n'
        '[condition.Xyzzy2]\nsecret = true\nlasts = "1d"\nbonus = -1\nthen = "effect self Toux --public"\n'
        '[condition.Toux]\nevery = "1d"\ndo = ["spend self money 1", "award self Xyzzy 1", "draw Xyzzy3"]\n'
        '[table.Xyzzy3]\nsecret = true\nrows = ["Xyzzy"]\n'
        '[trigger.Xyzzy4]\non = "morning"\nwho = "party"\ndo = "award self xp 1"\nhalt = true'
    )
    flags.given(
        "add Ann money=5", "effect ann Xyzzy2", "check ann EN", "spend ann Xyzzy 1d4", "set ann Xyzzy=2"
    )
    flags.given("advance 3d --through", "advance 1d", "session end")
    lines = (
        "status",
        "sheet ann",
        "log",
        "recap",
        "stats",
        "rules",
        "why ann xp",
        "why ann money",
        "forecast 3d",
    )
    seen = " ".join(flags.text(f"{line} --player {form}") for line in lines for form in ("", "--json"))
    assert "xyzzy" not in seen.lower()
    sheet = flags.sheet("ann", player=True)
    assert (sheet.conditions, sheet.gauges["money"].value, sheet.gauges["xp"].value) == (["Toux"], 2, 4)
    assert flags.when("forecast 1d --player")["characters"]["Ann"]["gauges"]["money"]["mean"] == 1
    flags.refused("homebrew --player", "do not see")


def test_a_split_party_meets_a_groups_trigger_twice_and_the_tables_once(flags):
    flags.brew(
        '[counter.Jours]\nwho = "table"\n[counter.Routes]\nwho = "table"\n'
        '[trigger.A]\non = "morning"\nwho = "table"\ndo = "award table Jours 1"\n'
        '[trigger.B]\non = "morning"\ndo = ["award table Routes 1", "roll 1d1000000"]\n'
        '[trigger.C]\non = "session-end"\nwho = "party"\ndo = "award self xp 1"'
    )
    flags.given("add Ann", "add Bob", "split ville bob")
    first = flags.when("advance 3d")["rolls"]
    flags.given("switch ville")
    second = flags.when("advance 2d")["rolls"]
    assert first[0]["total"] != second[0]["total"]
    flags.given("session end", "rejoin main", "advance 1d")
    gauges = flags.when("status")["gauges"]
    assert (flags.now, gauges["Jours"]["value"], gauges["Routes"]["value"]) == (4 * DAY, 4, 3 + 3 + 1)
    assert (flags.gauge("ann", "xp"), flags.gauge("bob", "xp")) == (1, 1)


def test_it_is_written_and_played_in_french(flags):
    flags.brew(
        '[compteur.Élan]\nmax = 3\nqui = "groupe"\nrecharge = { matin = "tout" }\n'
        '[action.Bond]\ncoût = { Élan = 2 }\nsi = "{Élan} > 1 et non {Las}"\nfaire = ["effet self Las --pendant 1h"]'
    )
    flags.given("add Ann")
    assert "Ann utilise Bond" in flags.text("--lang fr utiliser ann bond")
    assert "recharge de Élan" in flags.text("--lang fr status")


def test_an_export_comes_back_with_its_homebrew(desert, new_table, tmp_path, monkeypatch):
    desert.given("effect ann Fièvre", "effect bob Las --bonus -1", "advance 1d --outcome failure")
    monkeypatch.chdir(tmp_path)
    assert run(["-f", str(desert.path), "export", "all.jsonl"]) == 0
    assert run(["-f", "back.campaign", "import", "all.jsonl"]) == 0
    assert new_table(path=tmp_path / "back.campaign").state() == desert.state()


def test_new_takes_a_file_and_a_faulty_one_leaves_no_campaign(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "h.toml").write_text("[counter.A]\nmaks = 1", encoding="utf-8")
    assert run(["new", "A", "--system", "flags", "--homebrew", "h.toml"]) == 1
    assert list(tmp_path.glob("*.campaign")) == []
    (tmp_path / "h.toml").write_text("[counter.A]\nmax = 1", encoding="utf-8")
    assert run(["new", "A", "--system", "flags", "--homebrew", "h.toml"]) == 0
    capsys.readouterr()
    run(["homebrew", "--json"])
    assert json.loads(capsys.readouterr().out)["rules"][0]["name"] == "A"


def test_a_program_may_build_rules_or_read_them(flags):
    game, make = flags.game, flags.game.commands
    game.run(make.Add(name="Ann"))
    body = Body(do=(Line.of(make.Hurt(who="self", amount="1d4+{EN}")),))
    game.run(make.SetHomebrew(Book(actions=(Action(name="Saignée", body=body),))))
    game.run(make.Use(who="Ann", action="Saignée"), dice="3")
    game.run(from_text(game, WAND.format(7, 1)))
    game.run(make.Spend(who="Ann", pool="Baguette", formulas=(("amount", "1d6"),)), dice="2")
    assert (flags.gauge("ann"), flags.gauge("ann", "Baguette")) == (7, 5)


def test_a_who_that_names_nobody_is_pointed_out(flags):
    flags.given("add Ann")
    flags.text(flags.homebrew_line('[counter.A]\nwho = "party."\n[counter.B]\nwho = "ann"'))
    assert [warning.partition(" Known")[0] for warning in flags.warnings] == [
        "In “A”: Nobody is called “party.”."
    ]
