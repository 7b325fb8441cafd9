"""Nobody dies on a die that the table was not offered, whatever passes the time."""

import io

import pytest
from starlette.datastructures import QueryParams

from campaign import Refused
from campaign.queries.danger import awaited_rolls
from cli.app import App
from cli.parser import lines
from cli.parser.running import run_words
from cli.render.output import Output
from cli.web import acting
from cli.web.forms import submission
from cli.web.pieces import answered

LAST_SAVE = ("add Ann PV=10", "add Bob PV=10", "hurt ann 10", "set ann failures=2")
THIRSTY = ("add Al water=none NAR=1", "add Bob", "advance 4d")
TAKES_TIME = [
    ("dagger", LAST_SAVE, "sleep bob", "1d20"),
    ("dagger", LAST_SAVE, "short-rest bob", "1d20"),
    ("dagger", LAST_SAVE, "task bob FOR --every 2h", "1d20"),
    ("dagger", (*LAST_SAVE, "fight start bob"), "fight next", "1d20"),
    ("flags", THIRSTY, "sleep bob", "3d6"),
    ("flags", THIRSTY, "task bob HA", "3d6"),
    ("flags", THIRSTY, "advance --resume", "3d6"),
    ("flags", (*THIRSTY, "add Orc --npc", "fight start bob"), "attack bob orc", "3d6"),
    ("cof", ("add Ann PV=10", "add Bob PV=10", "hurt ann 10"), "sleep bob", "no roll"),
    ("cof", ("add Ann PV=10", "add Bob PV=10", "hurt ann 10"), "check bob FOR --take-20", "no roll"),
    ("potter", ("add Ann", "add Bob", "expose ann suffocation"), "task bob tête --for 2h", "no roll"),
    ("arpeges", ("add Ann water=none", "add Bob", "advance 30d"), "sleep bob", "d"),
]


@pytest.fixture
def dagger(new_table):
    return new_table("dagger")


@pytest.fixture
def cof(new_table):
    return new_table("cof")


@pytest.fixture
def person(monkeypatch, capsys):
    """Types a line at a terminal, then these answers. Gives what was asked."""

    def type_line(table, line, *answers):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{answer}\n" for answer in answers)))
        run_words(App(Output(), opened=table.game, nested=True, interactive=True), lines.split(line))
        return capsys.readouterr().err

    return type_line


@pytest.mark.parametrize(("system", "before", "line", "told"), TAKES_TIME)
def test_a_person_is_told_of_the_danger_and_may_back_out(
    new_table, person, capsys, system, before, line, told
):
    table = new_table(system)
    head = table.given(*before)
    with pytest.raises(Refused, match="Nothing was recorded"):
        person(table, line, "q")
    asked = capsys.readouterr().err
    assert table.game.head() == head
    assert before[0].split()[1] in asked
    assert told in asked


def test_the_typed_faces_are_the_roll(dagger, person):
    dagger.given(*LAST_SAVE)
    asked = person(dagger, "sleep bob", "21", "20")
    assert "against 10" in asked
    assert "not the faces of 1d20" in asked
    assert dagger.sheet("Ann").alive
    assert dagger.gauge("Ann") >= 1


def test_enter_lets_the_program_roll_as_it_would_have(dagger, person):
    dagger.given(*LAST_SAVE)
    expected = dagger.when("sleep bob --dry-run")["rolls"]
    person(dagger, "sleep bob", *[""] * 3)
    dagger.when("undo")
    assert dagger.when("redo")["rolls"] == expected


def test_the_end_of_the_input_kills_nobody(dagger, person):
    dagger.given(*LAST_SAVE)
    with pytest.raises(Refused, match="Nothing was recorded"):
        person(dagger, "sleep bob")


@pytest.mark.parametrize("line", ["advance 1d --through", "sleep bob --dice ann=20", "sleep bob --dry-run"])
def test_nothing_is_asked_that_the_line_settles(dagger, person, line):
    dagger.given(*LAST_SAVE)
    assert person(dagger, line) == ""


def test_of_two_in_danger_the_one_without_dice_is_asked(flags, person):
    flags.given("add Al water=none", "add Bo water=none", "advance 4d")
    asked = person(flags, "advance --resume --dice al=5,5,4", "1 2 3")
    assert "Al" not in asked
    assert (flags.sheet("Al").alive, flags.sheet("Bo").alive) == (True, False)


def test_a_death_that_was_consented_to_survives_a_correction(cof, person):
    cof.given("add Ann PV=10", "add Bob PV=10", "hurt ann 10")
    person(cof, "check bob FOR --take-20", "y")
    assert cof.when("amend 2 --yes -- add Bob PV=12")["conflicts"] == []
    assert not cof.sheet("Ann").alive


def test_a_script_goes_on_without_asking(dagger):
    dagger.given(*LAST_SAVE, "sleep bob --dice ann=2")
    assert not dagger.sheet("Ann").alive


def post(table, **fields):
    form = submission(QueryParams({"seen": table.game.head(), **fields}))
    return acting.perform(table.game, form)


def test_the_page_has_a_field_for_each_roll(flags):
    head = flags.given("add Al water=none", "add Bo water=none", "add Cy", "advance 4d")
    first = post(flags, line="sleep cy")
    assert [roll.label for roll in first.rolls] == [
        "Al: thirst EN against 10 (3d6)",
        "Bo: thirst EN against 10 (3d6)",
    ]
    assert first.rolls[1].name in answered(first, "run").body.decode()
    second = post(flags, line="sleep cy", **{first.rolls[0].name: "6 5 4", first.rolls[1].name: "1,2,3"})
    assert [roll.label for roll in second.rolls] == ["Al: thirst EN against 11 (3d6)"]
    assert flags.game.head() == head
    with pytest.raises(Refused, match="not the faces of 3d6"):
        post(flags, line="sleep cy", **second.answers, **{second.rolls[0].name: "6 5"})
    assert post(flags, line="sleep cy", **second.answers, **{second.rolls[0].name: "2 2 3"}).recorded
    assert [flags.sheet(name).alive for name in ("Al", "Bo")] == [False, False]


def test_a_halt_says_who_rolls_what_against_what(flags):
    flags.given(*THIRSTY[:2])
    assert "Al: thirst EN against 10 (3d6)" in flags.text("advance 4d")
    [roll] = awaited_rolls(flags.game.system, flags.state())
    assert (roll.name, roll.dice, roll.against) == ("Al", "3d6", 10)
    assert flags.when("status")["awaited"] == [
        {"who": "Al", "purpose": "thirst", "traits": ["en"], "against": 10, "dice": "3d6"}
    ]


def test_a_drink_ends_the_halt_and_the_rest_can_still_be_passed(flags):
    flags.given(*THIRSTY)
    assert "The danger is over" in flags.text("drink al")
    assert not flags.when("status")["halted"]
    assert flags.when("advance --resume")["time"] == 4 * 86400


def test_a_round_that_makes_the_halted_roll_ends_the_halt(flags):
    flags.given(*THIRSTY, "fight start bob", "fight next --dice 6,5,4")
    assert not flags.when("status")["halted"]
    assert "resume" not in flags.text("status")
    assert "Leave its dice out" in flags.refused("advance --resume --dice 6,5,4", "Too many dice").hint
    assert flags.when("advance --resume")["halted"]


def test_a_dodged_death_halts_before_the_next_lethal_roll(flags):
    flags.given(*THIRSTY, "advance --resume --dice 1,2,3")
    assert "Al: thirst EN against 11" in flags.text("spend al nar --on last --to dodge --yes")
    assert flags.sheet("Al").alive
    assert (flags.gauge("Al", "nar"), flags.now) == (0, 75 * 3600)
    assert flags.when("status")["halted"]
    flags.given("drink al")
    assert flags.when("advance --resume")["time"] == 4 * 86400


def test_after_a_dodged_death_in_a_night_the_next_roll_is_asked_for(flags, person):
    flags.given(*THIRSTY, "sleep bob --dice 1,2,3")
    asked = person(flags, "spend al nar --on last --to dodge", "6 5 4", "6 5 4")
    assert ("against 11" in asked, "against 12" in asked) == (True, True)
    assert flags.sheet("Al").alive


def test_a_promised_ten_that_is_not_enough_is_not_taken_unasked(flags, person):
    flags.given(*THIRSTY, "advance --resume --dice 6,5,4", "spend al nar --on next")
    with pytest.raises(Refused, match="Nothing was recorded"):
        person(flags, "advance --resume", "n")


def test_the_players_are_told_of_a_halt_though_a_sheet_that_they_lack_takes_part(new_table):
    table = new_table("dagger")
    table.given("add Ann water=none", "add Tutor --npc pv=1/200", "tend ann tutor --for 60d")
    assert table.when("advance 30d")["halted"]
    assert table.when("status --player")["halted"]
    assert "Ann" in table.text("status --player").partition("Due now")[2]
