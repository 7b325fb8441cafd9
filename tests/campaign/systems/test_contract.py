"""What every game system must do."""

import pytest

from campaign import systems
from campaign.durations import DAY
from campaign.exchange import import_into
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
    assert "101" in table.refused(f"check ann {kit.check} --dice 101").cause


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


def test_the_dead_do_not_act(table, kit):
    table.given("set ann health=dead")
    assert "dead" in table.refused(f"check ann {kit.check}").cause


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


def test_the_demo_runs_twice(system, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert [run(["demo", "--system", system]) for _ in range(2)] == [0, 0]
    assert run(["verify"]) == 0
    assert len(list(tmp_path.glob("*.campaign"))) == 2
    assert "Traceback" not in capsys.readouterr().err
