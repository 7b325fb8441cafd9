"""A sheet's own settings, and the timers that follow a setting."""

import pytest

from campaign import systems
from campaign.calendar.durations import DAY, HOUR
from campaign.commands.sheets import assignments
from campaign.commands.table import ChangeRules
from campaign.dice.keyed import KeyedFaces
from campaign.engine.command import Act
from campaign.engine.deciding import decide
from campaign.errors import Refused
from cli.parser import lines


def due(table, who, kind="thirst", **view):
    return next(timer.due for timer in table.sheet(who, **view).timers if timer.kind == kind)


@pytest.mark.parametrize("name", systems.NAMES)
def test_a_sheet_outranks_the_table_until_it_gives_its_value_up(new_table, name):
    table = new_table(name)
    table.given("add Ann water=none thirst_after=9d", "add Bob water=none", "advance 5h")
    table.given("rule thirst_after=4d")
    assert (due(table, "Ann"), due(table, "Bob")) == (9 * DAY, 4 * DAY)
    assert "thirst_after 9 days" in table.text("sheet ann")
    assert "thirst_after as for everyone" in table.text("set ann thirst_after=none")
    assert due(table, "Ann") == 4 * DAY
    table.given("set ann thirst_after+=12h")
    assert table.sheet("Ann").values["thirst_after"] == 4 * DAY + 12 * HOUR == due(table, "Ann")


def test_the_interval_counts_from_the_last_test_however_often_it_changes(new_table):
    table = new_table("flags")
    table.given("add Ann water=none", "advance 74h --through --outcome success", "rule thirst_after=9d")
    assert due(table, "Ann") == 75 * HOUR
    table.given("set ann thirst_every=1h")
    assert due(table, "Ann") == 74 * HOUR
    table.given("set ann thirst_every=10h")
    assert due(table, "Ann") == 82 * HOUR
    table.given("advance 8h --through --outcome success")
    assert due(table, "Ann") == 92 * HOUR


def test_time_off_stage_still_does_not_count(new_table):
    table = new_table("flags")
    table.given("add Ann water=none", "advance 1d", "set ann away=yes", "advance 10d")
    table.given("rule thirst_after=2d", "set ann away=no")
    assert due(table, "Ann") == 12 * DAY


@pytest.mark.parametrize("back", ["switch ville", "rejoin ville"])
def test_a_change_reaches_a_waiting_group_once(new_table, back):
    table = new_table("flags")
    table.given("add Ann", "add Bob water=none", "advance 72h --through --outcome success", "split ville bob")
    table.given("advance 4h", "rule thirst_every=5h", "rule thirst_every=8h", back, "rule night=9h")
    assert due(table, "Bob") == 80 * HOUR


@pytest.mark.parametrize(("edition", "days"), [(1, 3), (2, 9)])
def test_an_entry_of_the_first_edition_leaves_running_timers_alone(new_table, edition, days):
    table = new_table("cof")
    table.given("add Ann water=none")
    state, act = table.state(), Act(ChangeRules(assignments(["thirst_after=9d"])), edition=edition)
    decide(table.game.system, state, 2, act, KeyedFaces(""))
    assert next(state.cast()).timers["thirst"].due == days * DAY


@pytest.mark.parametrize("change", ["set ann thirst_after=9d", "rule thirst_after=9d"])
def test_the_players_expect_the_usual_time_until_they_are_told(new_table, change):
    table = new_table("flags")
    table.given("add Ann water=none", f"{change} --secret", "advance 1d")
    assert (due(table, "Ann"), due(table, "Ann", player=True)) == (9 * DAY, 3 * DAY)
    table.given("drink ann")
    assert (due(table, "Ann"), due(table, "Ann", player=True)) == (10 * DAY, 4 * DAY)
    assert "thirst_after" not in table.text("sheet ann --player") + table.text("log --player")
    table.given(change)
    assert due(table, "Ann", player=True) == 10 * DAY


@pytest.mark.parametrize(
    ("name", "sheet", "usual", "own", "healed"),
    [
        ("flags", "VIT=6/30", 7, "night_life=4", 10),
        ("potter", "vie=6/30 rest_life=0", 7, "night_life=4", 10),
        ("dagger", "PV=6/30", 30, "night_percent=25", 14),
        ("d20", "hp=6/30", 30, "night_percent=25", 14),
        ("percentile", "hp=6/30", 7, "night_percent=300", 9),
        ("2d6", "grit=6/30", 7, "night_percent=300", 9),
    ],
)
def test_a_creature_heals_at_its_own_pace(new_table, name, sheet, usual, own, healed):
    table = new_table(name)
    never = own.partition("=")[0] + "=0"
    table.given(f"add Ann {sheet}", f"add Troll {sheet} {own}", f"add Golem {sheet} {never}", "advance 1d")
    assert [table.gauge(who) for who in ("Ann", "Troll", "Golem")] == [usual, healed, 6]
    table.given("rest golem --until healed")
    assert table.sheet("Golem").agenda == []


def test_in_flags_only_rest_ends_a_wound_however_fast_one_heals(new_table):
    table = new_table("flags")
    table.given("add Ann VIT=1/30 night_life=9", "advance 2d")
    assert table.gauge("Ann") == 4
    table.given("rest ann --for 2d", "advance 1d")
    assert table.gauge("Ann") == 13


def test_in_cof_the_points_that_are_not_missing_heal(new_table):
    table = new_table("cof")
    table.given("add Ann PV=1/90 pr=3/5 night_pr=3", "advance 1d --dice 6")
    assert (table.gauge("Ann", "pr"), table.gauge("Ann")) == (5, 1 + 6 + 1)


@pytest.mark.parametrize(
    ("name", "sheet", "change", "kind", "days"),
    [
        ("arpeges", "mortality=2", "recovery_every=36h", "recovery", 1.5),
        ("potter", "wounds=1", "wound_rest=2d", "mending", 2),
    ],
)
def test_a_rest_under_way_keeps_its_progress(new_table, name, sheet, change, kind, days):
    table = new_table(name)
    table.given(f"add Ann {sheet}", "rest ann --for 9d", "advance 1d", f"set ann {change}")
    assert due(table, "Ann", kind) == days * DAY


def test_it_is_exported_with_the_sheet(new_table, tmp_path):
    table, file = new_table("flags"), tmp_path / "sheets.csv"
    table.given("add Troll night_life=5 thirst_after=36h half_rations=both food=4")
    values = table.sheet("Troll").values
    table.text(lines.join(["export", "--what", "sheets", str(file)]))
    table.given("set troll name=Old", lines.join(["add", "--from", str(file)]))
    assert table.sheet("Troll").values == values


def test_a_formula_reads_the_value_in_force(new_table):
    table = new_table("flags")
    table.given("rule night_life=2", "add Ann", "add Troll night_life=5", "award party money {night_life}")
    assert (table.gauge("Ann", "money"), table.gauge("Troll", "money")) == (2, 5)


def test_what_cannot_be_a_sheets_own_is_refused(new_table):
    table = new_table("flags")
    table.given("add Ann")
    table.refused("set ann night_life=-1", "out of range")
    table.refused("set ann revival=1h", "A sheet has no")
    line = table.homebrew_line("[condition.regrowth]\nadds = { night_life = 2 }")
    table.refused(line, "Nothing can be added")


def test_a_skill_keeps_a_name_that_a_setting_has(new_table):
    table = new_table("flags")
    table.given("add Ann skill:night_life=3", "set ann night_life=6")
    assert (table.sheet("Ann").skills, table.sheet("Ann").values) == ({"night_life": 6}, {})


def test_another_games_setting_points_to_this_games(new_table):
    table = new_table("d20")
    table.given("add Troll")
    with pytest.raises(Refused, match="has no “night_life”") as refusal:
        table.given("set troll night_life=5")
    assert "night_percent" in refusal.value.hint
    assert "skill" not in refusal.value.hint
