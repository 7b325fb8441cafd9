"""The forms of the GM's page, read off the commands, and sent as a browser would."""

import html
import re
from urllib.parse import urlencode

import pytest
from starlette.datastructures import QueryParams

from campaign import systems
from campaign.errors import Refused
from cli.web.forms import words_of
from tests.support.pages import words_in


def opened_by(response):
    return [html.unescape(address) for address in re.findall(r'data-open="(form\?[^"]*)"', response.text)]


def sent(*fields):
    return words_of(QueryParams(urlencode(fields)))


@pytest.mark.parametrize("system", systems.NAMES)
def test_every_action_of_every_game_has_a_form_and_none_asks_for_a_file(visit, new_table, system):
    table = new_table(system)
    table.given("add Ann", "add Orc --npc --count 2")
    pages = visit(table)
    forms = {
        QueryParams(address[5:])["command"]: pages.client.get(pages.access.gm_url + address)
        for address in opened_by(pages.get("menu"))
    }
    evening = {
        "add",
        "session start",
        "session end",
        "fight start",
        "attack",
        "effect",
        "spend",
        "give",
        "work",
    }
    assert evening | {"recap", "sheet"} <= forms.keys()
    assert {form.status_code for form in forms.values()} == {200}
    assert ("declare" in forms) == (system == "arpeges")
    assert "--from" not in forms["add"].text
    assert re.findall(r'<option value="(Orc[^"]*)"', forms["hurt"].text) == ["Orc 1", "Orc 2", "Orc*"]
    for attribute in table.game.system.attributes:
        assert f'name="key" value="{attribute.key}"' in forms["add"].text


def test_a_form_offers_what_its_character_has(pages, party):
    party.given("set wolf weapon:Hache=2")
    assert [
        'value="Hache"' in pages.get("form", command="attack", who=who).text
        for who in ("Wolfgang", "Ysabeau")
    ] == [True, False]


def test_rows_become_assignments_and_empty_ones_nothing():
    rows = [("key", "HA"), ("value", "2"), ("key", "EN"), ("value", " ")]
    rows += [
        ("family", "weapon:"),
        ("member", "Épée longue"),
        ("value", "3"),
        ("family", "skill:"),
        ("member", ""),
        ("value", ""),
    ]
    assert sent(("line", "add"), ("one", "Frère Jean"), *rows) == [
        "add",
        "Frère Jean",
        "HA=2",
        "weapon:Épée longue=3",
    ]


@pytest.mark.parametrize(("name", "value"), [("Épée", ""), ("", "3")])
def test_half_a_row_is_refused(name, value):
    with pytest.raises(Refused, match="half of a row"):
        sent(("line", "add"), ("family", "weapon:"), ("member", name), ("value", value))


def test_free_text_is_never_an_option_or_a_comment():
    fields = ("line", "effect"), ("one", "Ann"), ("text", '--secret "mark #2'), ("--for", "1h")
    assert sent(*fields) == ["effect", "--for", "1h", "--", "Ann", "--secret", '"mark', "#2"]


@pytest.mark.parametrize(
    ("typed", "lists"),
    [
        ("Frère Jean=5 4 4", ["Frère Jean=5,4,4"]),
        ('"Frère Jean" = 5, 4, 4', ["Frère Jean=5,4,4"]),
        ("1 1 3 Bandit 2=6 5 Bandit 10=4,4, 007=1", ["1,1,3", "Bandit 2=6,5", "Bandit 10=4,4", "007=1"]),
        ("-1 0 +1", ["-1,0,+1"]),
        ("5 four 4", ["5,four,4"]),
    ],
)
def test_the_dice_field_takes_names_with_spaces(typed, lists):
    assert sent(("dice", typed))[1::2] == lists


def test_a_halt_has_a_field_for_each_roll(pages, party):
    party.given("set party water=none", "advance 4d")
    form = pages.get("form", command="advance")
    for name in ("Wolfgang", "Ysabeau"):
        assert f"{name}: thirst EN against 10 (3d6)" in words_in(form)
    first, second = re.findall(r'name="(roll-[^"]*)"', form.text)
    pages.post("tray/resume", {first: "6 5 4", second: "1 2 2"})
    assert (party.sheet("Wolfgang").alive, party.sheet("Ysabeau").alive) == (True, False)


def test_an_undone_entry_is_restored_though_others_have_followed(pages, party):
    party.given("hurt wolf 4", "undo", "hurt ysa 1")
    [line] = re.findall(r'value="([^"]*)">Restore', pages.get("entry", number=4).text)
    pages.run(line, step="confirm")
    assert (party.gauge("wolf"), party.gauge("ysa")) == (7, 11)
    assert "Restore" not in pages.get("entry", number=4).text


def test_every_missed_entry_is_listed(pages, party):
    party.given(*(f"note n{count}" for count in range(11)))
    assert re.findall(r"note n(\d+)", pages.run("hurt wolf 1", seen=3).text) == [*map(str, range(11))]


@pytest.mark.parametrize(
    ("system", "line", "button"), [("dagger", "Projecteur", "spotlight"), ("arpeges", "APRD", "declare")]
)
def test_a_games_own_lines_and_buttons_are_in_the_fights_banner(visit, new_table, system, line, button):
    table = new_table(system)
    table.given("add Ann", "add Orc --npc", "fight start ann orc")
    banner = re.search(r'class="notice fight".*?</section>', visit(table).get().text, re.DOTALL)[0]
    assert (line in banner, f"command={button}" in banner) == (True, True)


def test_a_document_comes_in_the_answer_and_no_file_is_written(pages, party, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    party.given("note The duke lied", "note --secret Xyzzy")
    before = set(tmp_path.iterdir())
    recap = pages.post("download", {"line": "recap", "format": "--markdown", "flag": "--player"}).text
    assert ('.md"' in recap, "The duke lied" in recap, "Xyzzy" in recap) == (True, True, False)
    assert "Escrime" in pages.post("download", {"line": "sheet", "one": "Wolfgang", "format": "--toml"}).text
    assert "incomplete" in pages.post("download", {"line": "hurt wolf 1", "format": "--html"}).text
    assert set(tmp_path.iterdir()) == before


def test_the_page_counts_a_forecast_from_now_for_every_plan(pages):
    said = words_in(pages.post("forecast", {"duration": "30d", "trials": 5, "plans": "advance 10d"}))
    assert "until day 31 08:00" in said
    assert "day 41" not in said


def test_a_new_sheet_must_be_named(pages):
    assert re.search(r'<input name="one"[^>]* required', pages.get("form", command="add").text)


def test_a_foe_has_no_player(pages):
    forms = (pages.get("form", command="add", **given).text for given in ({}, {"--npc": ""}))
    assert ['name="key" value="player"' in form for form in forms] == [True, False]


@pytest.mark.parametrize(("command", "at_hand"), [("session start", False), ("note", False), ("check", True)])
def test_the_dice_are_at_hand_only_where_something_is_rolled(pages, command, at_hand):
    shown, further = pages.get("form", command=command).text.split("More options")
    assert ('name="dice"' in shown, 'name="dice"' in further) == (at_hand, not at_hand)
