import pytest


@pytest.fixture
def save(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda text, name="party.csv": (tmp_path / name).write_text(text, encoding="utf-8")


def test_a_party_is_one_entry_that_outlives_its_file(flags, save, tmp_path):
    flags.given("note before")
    save("Our party\nname,ha\nAnn,2\nBob,1\n")
    assert flags.given("add --from party.csv") == 2
    assert flags.warnings == ["Line 1 is not a character: “Our party”."]
    (tmp_path / "party.csv").unlink()
    flags.given("insert --before 2 --yes -- add Cid")
    assert flags.sheet("Ann").attributes["ha"] == 2
    flags.given("undo 2 --yes")
    assert [hero.name for hero in flags.state().cast()] == ["Cid"]


def test_a_dry_run_says_what_it_read(flags, save):
    save("name,ha\nAnn,2\n")
    assert "Ann: joins the party, HA 2" in flags.text("add --from party.csv --dry-run")
    assert flags.game.head() == 0


def test_one_bad_value_keeps_everyone_out(flags, save):
    save("name,ha\nAnn,2\nBob,strong\n")
    refusal = flags.refused("add --from party.csv", "not a whole number")
    assert refusal.cause == "Line 3, ha: “strong” is not a whole number."


def test_an_unknown_column_is_refused_until_it_is_skipped(flags, save):
    save("name,Remarks,ha,Âge\nAnn,,2,30\nBob,3,1,41\n")
    refusal = flags.refused("add --from party.csv --skip age", "Line 3: A sheet has no “Remarks”")
    assert refusal.cause == "party.csv: Line 3: A sheet has no “Remarks”."
    assert (
        '--skip "Âge,Remarks"' in flags.refused("add --from party.csv", "Line 2: A sheet has no “Âge”").hint
    )
    flags.given("add --from party.csv --skip remarks,age")
    assert flags.warnings == ["“Âge” is not read.", "“Remarks” is not read."]
    assert (flags.sheet("Bob").skills, flags.sheet("Bob").attributes["ha"]) == ({}, 1)


@pytest.mark.parametrize("maximum", ["vit max", "VIT_Max", "Max vit", "vit (max)"])
def test_a_gauge_may_take_two_columns(flags, save, maximum):
    save(f"name,{maximum},vit\nAnn,12,7\nBob,9,\n")
    flags.given("add --from party.csv")
    gauges = [flags.sheet(name).gauges["vit"] for name in ("Ann", "Bob")]
    assert [(each.value, each.max) for each in gauges] == [(7, 12), (9, 9)]


def test_sheets_of_another_system_are_refused(flags, save):
    save('system = "cof"\nname = "Ann"\n', "ann.toml")
    flags.refused("add --from ann.toml", "holds sheets for cof")


def test_both_apostrophes_are_one_character(flags, save):
    flags.given("add d'Artagnan")
    save("name\nd’Artagnan\n")
    refusal = flags.refused("add --from party.csv", "already in the campaign")
    assert refusal.cause == "Line 2: d'Artagnan is already in the campaign."


@pytest.mark.parametrize("current", ["Current HP", "PV actuels", "pv (current)"])
def test_a_gauge_may_be_headed_as_current(new_table, save, current):
    table, gauge = new_table("dagger"), "HP" if "HP" in current else "PV"
    save(f"name,{current},Max {gauge}\nAnn,5,12\n")
    table.given("add --from party.csv")
    assert (table.gauge("Ann"), table.sheet("Ann").gauges["pv"].max) == (5, 12)


def test_a_modifier_in_the_place_of_a_score_is_pointed_out(new_table, save):
    save("name,FOR,DEX\nAnn,+2,+12\n")
    notices = new_table("cof").when("add --from party.csv")["notices"]
    assert notices == ["Line 2: FOR is read as a score of 2, where 10 is average."]
    save("name,STR\nAnn,+2\n")
    notices = new_table("percentile").when("add --from party.csv")["notices"]
    assert notices == ["Line 2: STR is read as a score of 2, where 50 is average."]


def test_a_new_skill_that_looks_like_a_slip_is_pointed_out(flags, save):
    save('name = "Ann"\nha = "+2"\n[skills]\nescrme = 3\nVexillologie = 3\nmedecine = 3\n', "ann.toml")
    flags.given("add --from ann.toml")
    assert flags.warnings == ["“escrme” is read as a new skill, and not as Escrime."]
