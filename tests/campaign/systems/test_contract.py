"""What every game system must do."""

import io
import json
import re
from pathlib import Path

import pytest

from campaign import systems
from campaign.calendar.durations import DAY, HOUR
from campaign.engine.rules import declared_in
from campaign.files.export import import_into
from cli.main import run
from tests.campaign.systems.kits import kit_of

pytestmark = pytest.mark.parametrize("system", systems.NAMES)


@pytest.fixture
def kit(system):
    return kit_of(system)


@pytest.fixture
def table(new_table, system, kit):
    table = new_table(system)
    table.given(f"add Ann {kit.hero} money=500", f"add Bob {kit.hero}", f"add Tutor --npc {kit.teacher}")
    return table


def condition(table, who):
    sheet = table.sheet(who)
    return sheet.gauges, sheet.wounds, sheet.health


def test_a_name_alone_makes_an_average_character(table):
    table.given("add Dan")
    sheet = table.sheet("Dan")
    assert (sheet.alive, sheet.health, sheet.timers) == (True, "healthy", [])
    assert sheet.attributes == {each.key: each.average for each in table.game.system.attributes}
    assert table.game.system.life in sheet.gauges


def test_a_check_says_who_rolled_what_and_how_it_came_out(table, kit):
    roll = table.when(f"check ann {kit.check}")["rolls"][0]
    assert (roll["who"], roll["typed"]) == ("Ann", False)
    assert isinstance(roll["success"], bool)
    again = table.when(f"check bob {kit.check} --dice {','.join(map(str, roll['faces']))}")["rolls"][0]
    assert again == {**roll, "who": "Bob", "typed": True}


@pytest.mark.parametrize("outcome", ["success", "failure"])
def test_an_outcome_stands_for_the_dice(table, kit, outcome):
    roll = table.when(f"check ann {kit.check} --outcome {outcome}")["rolls"][0]
    assert (roll["faces"], roll["success"]) == (None, outcome == "success")


def test_an_impossible_face_is_refused(table, kit):
    table.refused(f"check ann {kit.check} --dice 101", "101")


def test_an_unknown_hazard_is_refused_with_another_way_to_record_it(table):
    refusal = table.refused("expose ann boredom", "“boredom” is not a hazard of this game")
    assert ("not a hazard" in refusal.cause, "`hurt` and `effect`" in refusal.hint) == (True, True)


def test_harm_heals_with_rest(table, kit):
    whole = table.gauge("Ann")
    before = condition(table, "Ann")
    table.given(f"hurt ann {kit.scratch}")
    assert condition(table, "Ann") != before
    table.given("rest ann --until healed", "advance --until done --through --outcome success")
    sheet = table.sheet("Ann")
    assert (table.gauge("Ann"), sheet.health, sheet.wounds, sheet.agenda) == (whole, "healthy", [], [])


def test_thirst_kills_but_not_before_the_clock_has_halted(table):
    table.given("set ann water=none")
    assert table.when("advance 1y --outcome failure")["halted"]
    assert table.sheet("Ann").alive
    table.given("advance --resume --through --outcome failure")
    assert (table.sheet("Ann").alive, table.sheet("Ann").timers) == (False, [])
    assert table.sheet("Bob").alive


def test_someone_who_is_away_crosses_the_desert_unharmed(table):
    before = condition(table, "Ann")
    table.given(
        "set party water=none food=none", "set ann away=yes", "advance 60d --through", "set ann away=no"
    )
    assert condition(table, "Ann") == before


def test_a_quiet_century_is_one_event(table):
    table.given("advance 2d")
    assert [event["type"] for event in table.when("advance 100y")["events"]] == ["time_passed"]


def test_a_course_changes_the_pupil(table, kit):
    table.given(f"study ann {kit.study} --teacher tutor")
    entry, before = table.game.head(), table.sheet("Ann")

    def learnt(outcome):
        table.given(f"advance --until done --outcome {outcome}")
        after = table.sheet("Ann")
        assert (after.agenda, table.now >= 7 * DAY) == ([], True)
        table.given("undo")
        gauges = {name: gauge for name, gauge in after.gauges.items() if name != "money"}
        return (after.skills, after.values) != (before.skills, before.values) or any(
            before.gauges.get(name) != gauge for name, gauge in gauges.items()
        )

    assert learnt("success") or learnt("failure")
    assert table.sheet("Ann") == table.sheet("Ann", as_of=entry)


def test_a_blow_and_its_undo(table, kit):
    before = table.state()
    table.given(f"hurt ann {kit.scratch}", "undo")
    assert table.state() == before


def test_one_undo_takes_back_a_felling_blow_with_its_conditions_and_timers(table, kit):
    before = table.state()
    table.given(f"hurt ann {kit.felling}")
    assert table.sheet("Ann").health in ("dying", "dead")
    table.given("undo")
    assert table.state() == before


def test_the_dead_do_not_act(table, kit):
    table.given("set ann health=dead")
    table.refused(f"check ann {kit.check}", "dead")


def test_a_forgotten_supply_undoes_a_death(table):
    entry = table.given("set ann water=none")
    table.given("advance 1y --through --outcome failure")
    table.given(f"insert --before {entry + 1} --yes -- set ann water=provided")
    assert condition(table, "Ann")[1:] == ([], "healthy")
    assert not table.sheet("Ann", as_of=entry + 1).alive


def test_an_effect_of_three_rounds_lasts_three_rounds(table):
    table.given("fight start ann bob", "effect ann blessed --for 3r")
    while table.state().fight.round < 3:
        table.given("fight next")
    assert "blessed" in table.sheet("Ann").conditions
    while table.state().fight.round < 4:
        table.given("fight next")
    assert "blessed" not in table.sheet("Ann").conditions


def test_undoing_a_round_gives_back_the_turn_and_the_time_of_an_effect(table):
    table.given("fight start ann bob", "effect ann blessed --for 3r")
    while table.state().fight.round < 3:
        table.given("fight next")
    third_round = table.state()
    table.given("undo")
    ending = next(timer for timer in table.sheet("Ann").timers if timer.kind == "effect")
    assert (table.state().fight.round, ending.due) == (2, 3 * table.now)
    table.given("fight next")
    assert table.state() == third_round


def test_repeated_undos_walk_back_past_what_is_already_undone(table):
    table.given(*(f"award ann money {coins}" for coins in (1, 2, 4)), "undo", "award ann money 8")
    table.given("undo", "undo")
    assert table.gauge("Ann", "money") == 501


def test_why_gives_a_dated_line_for_each_gain_and_each_expense(table):
    table.given("award bob money 10", "advance 1h", "spend bob money 4", "advance 1h", "spend bob money 3")
    lines = [(event["time"], event["new"]) for event in table.when("why bob money")["events"]]
    assert lines == [(0, 10), (HOUR, 6), (2 * HOUR, 3)]


def test_a_weekly_reminder_fires_three_times_in_21_days(table):
    table.given("schedule market --in 1w --every 1w")
    events = table.when("advance 21d")["events"]
    fired = [
        event["time"] for event in events if event.get("kind") == "reminder" and "fired" in event["type"]
    ]
    assert fired == [7 * DAY, 14 * DAY, 21 * DAY]


def test_four_days_of_a_ten_day_course_cost_eight_coins(table, kit):
    table.given(f"study ann {kit.study} --teacher tutor --fee 2", "advance 4d")
    assert (table.gauge("Ann", "money"), table.gauge("Tutor", "money")) == (492, 8)
    assert "4 of 10 days" in table.text("plan ann")


def test_whoever_drank_at_the_halt_still_lives_after_an_earlier_amendment(table):
    note = table.given("note dawn")
    table.given("set ann water=none")
    assert table.when("advance 1y --outcome failure")["halted"]
    table.given("drink ann", "advance 12h")
    before = condition(table, "Ann")
    table.given(f"amend {note} --yes -- note dusk")
    assert (table.sheet("Ann").alive, condition(table, "Ann")) == (True, before)


def test_a_drink_that_moves_thirst_by_an_hour_keeps_its_dice(table):
    def thirst():
        events = (event for entry in table.when("log")["entries"] for event in entry["events"])
        fired = [event["time"] for event in events if event["type"] == "timer_fired"]
        return fired[0], [roll["faces"] for entry in table.when("log")["entries"] for roll in entry["rolls"]]

    table.given("set ann water=none", "advance 74h --through")
    time, rolls = thirst()
    table.given("insert --at start+1h --yes -- drink ann")
    assert thirst() == (time + HOUR, rolls)


def test_an_amended_check_keeps_its_faces(table, kit):
    played = table.when(f"check ann {kit.check}")
    table.given(f"amend {played['entry']} --yes -- check ann {kit.check} --reason again")
    standing = [roll for entry in table.when("log")["entries"] for roll in entry["rolls"]]
    assert standing == played["rolls"]


def test_a_total_stands_for_the_faces(table, kit):
    roll = table.when(f"check ann {kit.check} --total 3")["rolls"][0]
    assert (roll["faces"], roll["typed"]) == (None, True)


def test_ask_names_the_roll_and_enter_lets_the_program_make_it(table, kit, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("\n"))
    assert run(["-f", str(table.path), "--json", "check", "ann", *kit.check.split(), "--ask"]) == 0
    said = capsys.readouterr()
    assert ("Ann" in said.err, json.loads(said.out)["rolls"][0]["typed"]) == (True, False)


def test_secret_rolls_and_effects_leave_no_trace(table, kit):
    def seen():
        readings = ("status", "log", "stats", "recap", "sheet ann")
        return [table.text(f"{line} --player {form}") for line in readings for form in ("", "--json")]

    before = seen()
    table.given(
        "roll 9d6 --secret", f"check tutor {kit.check} --secret", "effect ann cursed --for 1h --secret"
    )
    assert seen() == before


@pytest.mark.parametrize("key", ["{attribute}=4", "skill:{skill}=2"])
def test_a_public_roll_does_not_explain_what_was_set_in_secret(table, kit, key):
    attribute, *_, skill = f"{kit.attribute} {kit.check}".split()
    check = kit.attribute if kit.attribute and "attribute" in key else kit.check
    table.given(f"set ann {key.format(attribute=attribute, skill=skill)} --secret --force --reason test")
    assert "unexplained" not in table.text(f"check ann {check}")
    assert "unexplained" in table.text("log --player --limit 1")


def test_a_public_attack_does_not_name_a_weapon_that_was_given_in_secret(table, kit):
    like = re.search(r"weapon:\w+=(\S+)", kit.hero)[1]
    table.given("add Dan", f"set dan weapon:Zzyzx={like} --secret")
    table.given(*["attack dan bob --bonus 9 --force --reason test"] * 2)
    assert "Zzyzx" in table.text("log --json")
    assert "Zzyzx" not in table.text("log --player --json")


@pytest.mark.parametrize("language", ["en", "fr"])
def test_status_fits_in_80_columns_at_the_worst_of_an_evening(table, kit, language, capsys):
    table.given(
        f'add "Aliénor de Montmorency-Laval" {kit.hero} money=123456 item:Corde=2',
        f"study ann {kit.study} --teacher tutor",
        "set party water=none food=none",
        "advance 1y --outcome failure",
        f"hurt bob {kit.scratch} --force --reason test",
        "effect party blessed --for 3r",
        "fight start party tutor --surprised tutor --force --reason test",
    )
    assert run(["-f", str(table.path), "--lang", language, "status"]) == 0
    assert [line for line in capsys.readouterr().out.splitlines() if len(line) > 80] == []


def test_every_event_of_a_fight_has_its_rule(table):
    table.given("fight start ann bob")
    events = [
        event
        for _ in range(2)
        for event in table.when("attack ann bob --stay --force --reason test")["events"]
    ]
    rolls = [event for event in events if event["type"] == "roll_made"]
    assert rolls
    assert {roll.get("rule") for roll in rolls} <= set(table.game.system.rule_by_id)


def test_an_export_comes_back_with_the_same_seal(table, kit, new_table, tmp_path):
    table.given(f"check ann {kit.check}", f"hurt bob {kit.scratch}", "advance 3d --through", "undo")
    table.when(f"export {tmp_path / 'all.jsonl'}")
    import_into(tmp_path / "all.jsonl", tmp_path / "copy.campaign")
    copy = new_table(path=tmp_path / "copy.campaign")
    assert (copy.game.seal(), copy.state()) == (table.game.seal(), table.state())


def test_its_page_has_the_common_shape_names_every_setting_and_runs(system, new_table):
    page = (Path(__file__).parents[3] / "docs" / "systems" / f"{system}.md").read_text(encoding="utf-8")
    shape = ["The sheet", "Tests", "Fights", "Health", "Hazards", "Experience and courses"]
    shape += ["Settings", "Readings", "Credits"]
    assert [title for title in re.findall(r"^## (.*)", page, re.MULTILINE) if title in shape] == shape
    table = new_table(system)
    _, settings = declared_in(table.game.system.rulebook)
    assert [each.key for each in settings if f"`{each.key}`" not in page] == []
    for line in re.findall(r"^\$ campaign (.*)", page, re.MULTILINE):
        assert table.text(line)


def test_the_demo_runs_twice(system, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert [run(["demo", "--system", system]) for _ in range(2)] == [0, 0]
    assert run(["verify"]) == 0
    assert len(list(tmp_path.glob("*.campaign"))) == 2
    assert "Traceback" not in capsys.readouterr().err
