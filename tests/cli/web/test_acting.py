"""Lines and forms from the GM's page: recorded, previewed or refused."""

import pytest
from starlette.datastructures import QueryParams

from cli.parser.languages import in_french
from cli.parser.retyping import without_placing
from cli.web.forms import words_of


def test_a_line_is_recorded_and_answered(pages, party):
    response = pages.run("hurt wolf 4")
    assert response.status_code == 200
    assert "VIT 11 → 7" in response.text
    assert (party.gauge("wolf"), party.game.entry(4).author) == (7, "GM")


def test_a_refusal_gives_its_cause_and_the_next_step(pages, party):
    response = pages.run("hurt wlof 4")
    assert response.status_code == 422
    assert "Nobody is called “wlof”" in response.text
    assert party.game.head() == 3


@pytest.mark.parametrize(
    "fields",
    [{"line": "hurt wolf 1"}, {"line": "hurt wolf 1", "seen": "x"}, {"seen": 3, "step": "other"}]
    + [{"line": line, "seen": 3} for line in ('note "open', "note \0", "note " + "x" * 2_000_000)],
)
def test_a_malformed_form_is_refused(pages, party, fields):
    assert pages.post("run", fields).status_code == 422
    assert party.game.head() == 3


def test_a_preview_records_nothing_until_it_is_confirmed(pages, party):
    party.given("hurt wolf 4", "heal wolf 1")
    preview = pages.run("amend 4", inner="hurt wolf 2", step="preview")
    assert preview.status_code == 202
    assert "VIT 8 → 10" in preview.text
    assert party.gauge("wolf") == 8
    assert pages.run("amend 4 -- hurt wolf 2", step="confirm").status_code == 200
    assert party.gauge("wolf") == 10


@pytest.mark.parametrize("line", ["undo 4", "hurt wolf 1 --at -1h"])
def test_a_typed_correction_asks_as_it_does_in_a_terminal(pages, party, line):
    party.given("hurt wolf 4", "advance 2h", "heal wolf 9")
    assert pages.run(line).status_code == 202
    assert party.game.head() == 6


def test_conflicts_are_dropped_only_when_the_gm_says_so(pages, party):
    party.given("hurt ysa 2")
    assert 'name="drop"' in pages.run("undo 2").text
    assert pages.run("undo 2", step="confirm").status_code == 202
    assert party.game.head() == 4
    assert pages.run("undo 2", step="confirm", drop="on").status_code == 200
    assert [hero.name for hero in party.state().cast()] == ["Wolfgang"]


@pytest.mark.parametrize(("keep", "succeeds"), [({}, False), ({"keep": "on"}, True)])
def test_the_played_outcomes_can_be_kept(pages, party, keep, succeeds):
    party.given("set wolf HA=4", "check wolf HA --dice 2,2,3")  # 11 against 10; with HA 2, only 9
    assert pages.run("undo 4", step="confirm", **keep).status_code == 200
    assert party.when("why 5")["rolls"][0]["success"] is succeeds


@pytest.mark.parametrize(
    ("line", "step"), [("hurt wolf 4", "run"), ("undo", "run"), ("undo", "confirm"), ("undo 3 --yes", "run")]
)
def test_a_form_from_an_out_of_date_page_is_not_applied(pages, party, line, step):
    party.given("hurt ysa 5")
    response = pages.run(line, step=step, seen=3)
    assert response.status_code == 409
    assert "hurt ysa 5" in response.text
    assert 'name="seen" value="4"' in response.text
    assert party.game.head() == 4


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("status", "Wolfgang"),
        ("plan wolf", "Nothing is planned"),
        ("rule --at 08:00", "upkeep"),
        ("calendar --as-of 2", "day 1"),
    ],
)
def test_an_out_of_date_page_can_still_read(pages, line, shown):
    response = pages.run(line, seen=1)
    assert response.status_code == 200
    assert shown in response.text


@pytest.mark.parametrize(
    "line",
    [
        "plan wolf --clear",
        "rule upkeep=2",
        "rule -- upkeep=2",
        "calendar gregorian",
        "calendar --today=1201-03-03",
    ],
)
def test_an_out_of_date_page_cannot_change_what_it_may_list(pages, party, line):
    head = party.given("calendar grégorien --start 2008-12-30", "rest wolf")
    assert pages.run(line, seen=3).status_code == 409
    assert party.game.head() == head


def test_a_protected_file_is_shown_and_not_written(pages, party):
    party.path.chmod(0o444)
    assert pages.get().status_code == pages.run("log").status_code == 200
    assert "read-only" in pages.run("hurt wolf 1").text


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ("line=hurt&word=Old Tom&more=7&--zone=torse&--reason=", ["hurt", "Old Tom", "7", "--zone", "torse"]),
        ("line=check&word=A&dice=1 1, 3&flag=--secret", ["check", "A", "--secret", "--dice", "1,1,3"]),
        ("line=advance&dice=b1=1,2, ann=3 4", ["advance", "--dice", "b1=1,2", "--dice", "ann=3,4"]),
        ("line=undo 4&--reason=--json", ["undo", "4", "--reason=--json"]),
        ('line=dispute 4&word=--yes "he said', ["dispute", "4", "--", '--yes "he said']),
        ("line=amend 4&inner=hurt d'Artagnan 2", ["amend", "4", "--", "hurt", "d'Artagnan", "2"]),
    ],
)
def test_a_form_is_a_line(fields, words):
    assert words_of(QueryParams(fields)) == words


def test_an_inserted_entry_is_offered_for_amendment_without_its_placing():
    assert without_placing('hurt wolf 2 --at "day 2 10:00" --yes --secret') == "hurt wolf 2 --secret"


def test_a_form_has_the_systems_own_options(pages):
    assert 'name="--zone"' in pages.get("form", command="hurt").text
    assert 'value="--take-10"' in pages.get("form", command="check").text
    assert pages.get("form", command="export").status_code == 404


def test_a_forecast_says_how_much_to_carry(pages, party):
    """Thirst is first tested three days after the water ends."""
    fields = {"duration": "10d", "trials": "40", "plans": "set party water={w}", "target": "95%"}
    assert "The least that reaches 95% is w=8" in pages.post("forecast", {**fields, "vary": "w=6..9"}).text
    assert "not a range" in pages.post("forecast", {**fields, "vary": "w"}).text


def test_a_forecast_compares_plans_and_records_nothing(pages, party):
    fields = {"duration": "5d", "trials": 20, "plans": "set party water=none"}
    response = pages.post("forecast", fields)
    assert "as things stand" in response.text
    assert "Chance of being alive" in response.text
    assert party.game.head() == 3
    assert pages.post("forecast", {**fields, "duration": "soon"}).status_code == 422


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("schedule duel --at noon --yes", "schedule duel --at noon"),
        ("schedule duel --at=noon --every 1d", "schedule duel --at=noon --every 1d"),
        (in_french("schedule duel --at noon"), in_french("schedule duel --at noon")),
        ("schedule duel --at start --in=3d", "schedule duel --in=3d"),
        (in_french("schedule duel --at start --on noon"), in_french("schedule duel --on noon")),
    ],
)
def test_a_reminder_is_offered_for_amendment_with_the_time_that_it_is_due(line, offered):
    assert without_placing(line) == offered
