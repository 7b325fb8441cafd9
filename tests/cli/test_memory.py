"""What a table would otherwise keep on paper: texts, notes, titles, rulings, and the recap that is sent."""

import pytest

from campaign import systems


@pytest.mark.parametrize("system", systems.NAMES)
def test_any_sheet_takes_free_text_which_comes_back_from_a_file(new_table, system, tmp_path):
    table, other = new_table(system), new_table(system)
    table.given('add Ann text:Métier=Assassine "texte:Mariée=non" "text:Goal=work" "text:Rank=#1.0"')
    texts = {"text:Métier": "Assassine", "text:Mariée": "non", "text:Goal": "work", "text:Rank": "#1.0"}
    assert table.sheet("Ann").values.items() >= texts.items()
    assert "Métier: Assassine · Mariée: non · Goal: work · Rank: #1.0" in table.text("sheet ann")
    table.text(f"sheet ann --toml {(file := tmp_path / 'ann.toml').as_posix()}")
    other.text(f"add --from {file.as_posix()}")
    assert other.sheet("Ann").values == table.sheet("Ann").values
    table.given("set ann text:metier=Voleuse text:mariee=none")
    assert "Métier: Voleuse · Goal" in table.text("sheet ann")


def test_a_spreadsheet_has_text_columns(flags, tmp_path):
    (file := tmp_path / "party.csv").write_text('name,text:Métier\nAnn,"Assassine, à ses heures"\n', "utf-8")
    flags.text(f"add --from {file.as_posix()}")
    assert flags.sheet("Ann").values["text:Métier"] == "Assassine, à ses heures"


def test_notes_about_someone_are_on_their_sheet(flags):
    flags.given("add Ann", "add Bob", "note --who ann owes the guild", "note rain", "advance 1d")
    flags.given("note --who ann,bob <b>marked</b> --secret")
    assert [tuple(note.values()) for note in flags.when("sheet ann")["notes"]] == [
        (0, "owes the guild", False),
        (86400, "<b>marked</b>", True),
    ]
    assert "day 2  <b>marked</b> [secret]" in flags.text("sheet ann")
    assert "&lt;b&gt;marked" in flags.text("sheet ann --html")
    for view in ({"player": True}, {"at": 60}):
        assert [note.text for note in flags.sheet("Ann", **view).notes] == ["owes the guild"]


def test_the_gms_sheet_marks_what_the_players_do_not_know(flags):
    flags.given(
        "add Wolf HA=2", "effect wolf blessed", "effect wolf lycanthropie --secret", "set wolf FO=4 --secret"
    )
    text, page = flags.text("sheet wolf"), flags.text("sheet wolf --html")
    assert "blessed · lycanthropie [secret]" in text
    assert "FO 4 [secret]" in text
    assert text.count("[secret]") == page.count(">secret<") == 2
    assert "copy" in page
    assert "copy" not in flags.text("sheet wolf --html --player")


def test_a_session_has_the_title_that_it_was_last_given(flags):
    flags.given("session start The bridge", "note x")
    assert "session 1 “The bridge”" in flags.text("status")
    flags.given(
        "session end", "session start", 'session end "The ford"', "session start Home", "session end Away"
    )
    assert [flags.when(f"recap {number}")["title"] for number in (1, 2, 3)] == [
        "The bridge",
        "The ford",
        "Away",
    ]
    assert "Session 2: The ford" in flags.text("recap 2 --player")
    flags.given("amend 1 --yes -- session start The broken bridge")
    assert flags.when("recap 1")["title"] == "The broken bridge"


def test_a_ruling_is_seen_only_if_it_is_made_public(flags):
    flags.given(
        "add Ann", "dispute 1 Unfair", "settle 1 Quietly", "dispute 1 Still", "settle 1 She lives --public"
    )
    assert flags.text("log --player").endswith("Ruling: She lives")
    for reading in ("log --player --json", "recap --player", "recap --brief"):
        said = flags.text(reading)
        assert "She lives" in said
        assert not any(word in said for word in ("Unfair", "Quietly", "Still", "entry"))


@pytest.fixture
def evening(flags):
    flags.given(
        "add Ann HA=2 money=5", "add Bob", "add Duke --npc", "add Wolf --npc --count 2", "add Spy --npc"
    )
    flags.given("session start The bridge", "note They set out", "check ann HA escrime --dice 1,1,2")
    flags.given("note --who duke lied", "note the duke is a vampire --secret", "check spy PE --secret")
    flags.given(
        "fight start ann Wolf* --dice ann=6,6,6", *["fight next"] * 3, "hurt ann 2", "set wolf1 health=dead"
    )
    flags.given("fight end", "award ann money 20", "award ann item:Ring", "advance 1d", "set bob health=dead")
    flags.given("session end --dice 1,1,2")
    return flags


def test_the_brief_recap_has_the_story_and_no_bookkeeping(evening):
    assert evening.text("recap --brief").splitlines() == [
        "Test · Session 1: The bridge",
        "day 1 08:00 → day 2 08:00:05 · 1 day 5 seconds",
        "",
        "Met: Duke, Wolf 1, Wolf 2",
        "",
        "day 1",
        "  08:00  They set out",
        "         Duke: lied",
        "         A fight against Wolf 1, Wolf 2: over in 2 rounds; Wolf 1 dies",
        "",
        "day 2",
        "  08:00  Bob: dies",
        "",
        "The party",
        "  Ann: healthy",
        "    money 5 → 25, Ring 0 → 1, Escrime 3",
        "  Bob: dead",
    ]


def test_it_has_every_form_that_a_recap_has(evening):
    data = evening.when("recap --brief")
    assert data["met"] == ["Duke", "Wolf 1", "Wolf 2"]
    assert [(each["rounds"], each["dead"], each["over"]) for each in data["fights"]] == [
        (2, ["Wolf 1"], True)
    ]
    for form in ("--markdown", "--html"):
        said = evening.text(f"recap --brief {form}")
        assert "They set out" in said
        assert not any(word in said for word in ("vampire", "Spy", "escrime", "VIT"))
    evening.refused("recap --brief --full", "either brief or full")


def test_a_toml_sheet_has_a_table_of_texts(flags, tmp_path):
    (file := tmp_path / "ann.toml").write_text('nom = "Ann"\n[textes]\n"Métier" = "Assassine"\n', "utf-8")
    flags.text(f"add --from {file.as_posix()}")
    assert flags.sheet("Ann").values["text:Métier"] == "Assassine"
