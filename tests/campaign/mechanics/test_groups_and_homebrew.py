"""The table's own rules, while the party is split."""

import pytest

from campaign.calendar.durations import DAY
from cli.parser import lines


@pytest.fixture
def brew(flags):
    flags.given("add Wolf", "add Fil", "add Gudule")

    def record(text):
        file = flags.path.with_suffix(".toml")
        file.write_text(text, encoding="utf-8")
        flags.given(lines.join(["homebrew", str(file)]))

    return record


def trigger(on, who, line):
    return f'[trigger."{who} {on}"]\non = "{on}"\nwho = "{who}"\ndo = ["{line}"]\n'


def rolls(table, line):
    return {roll["time"] // DAY: roll["total"] for roll in table.when(line)["rolls"]}


def money(table):
    return [
        table.sheet(who).gauges["money"].value if "money" in table.sheet(who).gauges else 0
        for who in ("Wolf", "Fil", "Gudule")
    ]


def test_a_groups_trigger_fires_for_each_with_dice_of_its_own(flags, brew):
    brew(trigger("morning", "group", "roll 1d1000"))
    flags.given("split town fil")
    road = rolls(flags, "advance 3d")
    flags.given("switch town")
    town = rolls(flags, "advance 3d")
    assert list(road) == list(town) == [1, 2, 3]
    assert road != town
    flags.given("rejoin main")
    assert len(flags.when("advance 1d")["rolls"]) == 1


def test_the_tables_trigger_fires_once_for_the_first_group_to_reach_it(flags, brew):
    brew(trigger("morning", "table", "roll 1d1000"))
    whole = rolls(flags, "advance 5d")
    flags.given("undo", "split town fil")
    road = rolls(flags, "advance 2d")
    flags.given("switch town")
    town = rolls(flags, "advance 5d")
    assert (list(road), list(town), road | town) == ([1, 2], [3, 4, 5], whole)
    assert rolls(flags, "rejoin main") == {}


def test_homebrew_reaches_a_waiting_group_at_its_own_clock(flags, brew):
    flags.given("split town fil", "advance 20d")
    brew(
        trigger("morning", "party", "award self money 1")
        + trigger("morning", "group", "award party money 10")
    )
    assert money(flags) == [0, 0, 0]
    flags.given("rejoin town")
    assert money(flags) == [0, 20 * 11, 0]


def test_a_session_begins_and_ends_only_for_the_groups_that_are_followed_in_it(flags, brew):
    brew(
        trigger("session-start", "party", "award self money 1")
        + trigger("session-end", "party", "award self money 10")
    )
    flags.given("split town fil", "split sea gudule", "session start")
    assert money(flags) == [1, 0, 0]
    flags.given("switch town", "switch main", "switch town", "session end")
    assert money(flags) == [11, 11, 0]
    flags.given("session end")
    assert money(flags) == [11, 21, 0]


def test_a_rule_cannot_regroup_the_party(flags, brew):
    file = flags.path.with_suffix(".toml")
    file.write_text(trigger("morning", "party", "split town self"), encoding="utf-8")
    flags.refused(lines.join(["homebrew", str(file)]), "split")
