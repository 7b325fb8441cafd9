"""A party that splits. In FLAGS, a thirst test falls 72 hours after the last drink, and a morning heals 1 VIT."""

import json

import pytest

from campaign import systems
from campaign.calendar.durations import DAY, HOUR


@pytest.fixture
def party(flags):
    flags.given("add Wolf", "add Ysa", "add Fil group=town", "add Gudule group=town")
    return flags


@pytest.fixture
def apart(party):
    """Main is at 20 days, and the town still at 0."""
    party.given("split town", "advance 20d")
    return party


def clocks(table):
    status = table.when("status")
    return status["following"], status["clocks"]


def groups(table):
    return table.when("status")["groups"]


@pytest.mark.parametrize("system", systems.NAMES)
def test_each_group_has_its_clock_in_every_game(new_table, system):
    table = new_table(system)
    table.given("add Ann", "add Bob", "split town bob", "advance 20d", "switch town", "advance 3d")
    assert clocks(table) == ("town", {"main": 20 * DAY, "town": 3 * DAY})
    assert table.when("status")["time"] == 3 * DAY
    assert table.when("rejoin main")["time"] == 20 * DAY
    assert clocks(table) == ("main", {"main": 20 * DAY})


def test_a_night_in_town_is_no_time_in_the_desert(party):
    party.given("split town", "set party water=none", "advance 70h", "switch town")
    desert = party.sheet("Wolf")
    assert [
        event["who"] for event in party.when("sleep party")["events"] if event["type"] == "outcome_reached"
    ] == [
        "Fil",
        "Gudule",
    ]
    assert party.sheet("Wolf") == desert
    assert party.sheet("Fil").water.source == "provided"


def test_a_campaign_that_never_splits_stores_nothing_of_groups(party):
    party.given(
        "supply cart water=8", "set wolf water=cart", "schedule tide --in 1h", "advance 9d", "session end"
    )
    with party.game.transaction():
        records = list(party.game.ledger.story.forwards(party.game.head()))
    assert all("group" not in json.loads(record.act) for record in records)
    assert not [each for each in records if '"shared"' in each.events or "meeting" in each.act + each.events]
    assert "Groups" not in party.text("status")


def test_split_alone_takes_those_with_that_label_and_leaves_it(party):
    party.given("split Town", "split sea ysa")
    assert groups(party) == {"main": ["Wolf"], "Town": ["Fil", "Gudule"], "sea": ["Ysa"]}
    assert (party.sheet("Fil").values["group"], party.sheet("Ysa").values.get("group")) == ("town", None)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("split sea", "Nobody here has group=sea"),
        ("split fil,gudule", "cannot be the name of a group"),
        ("split party fil", "already has a meaning"),
        ("split main fil", "following main already"),
        ("split town --secret", "cannot be secret"),
        ("switch town", "not split"),
        ("rejoin", "not split"),
    ],
)
def test_what_a_whole_party_refuses(party, line, cause):
    party.refused(line, cause)


@pytest.mark.parametrize(
    "line",
    [
        "hurt fil 2",
        "give wolf fil money 0",
        "fight start wolf gudule",
        "set wolf carer=fil",
        "note hello --who town",
        "split sea fil",
        "advance 1d --outcome fil=success",
    ],
)
def test_naming_someone_of_another_group_is_refused_with_the_switch(apart, line):
    assert "`switch town`" in apart.refused(line, "is with town").hint


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("switch town --secret", "cannot be secret"),
        ("rejoin town --secret", "cannot be secret"),
        ("switch sea", "no group called"),
        ("rejoin main", "following main already"),
        ("split town wolf", "behind theirs"),
        ("add Fil", "already in the campaign"),
    ],
)
def test_what_a_split_party_refuses(apart, line, cause):
    apart.refused(line, cause)


def test_reading_is_free_and_by_each_ones_clock(party):
    party.given("set fil,wolf water=30", "split town", "advance 20d")
    assert [party.sheet(who).water.days for who in ("Wolf", "Fil")] == [10, 30]
    assert "day 1 08:00" in party.text("sheet fil")
    assert party.when("odds fil FO") == party.when("odds fil FO --as-of 4")
    assert [each["name"] for each in party.when("status")["characters"]] == ["Wolf", "Ysa"]
    assert list(party.when("forecast 2d")["characters"]) == ["Wolf", "Ysa"]
    party.given("switch town")
    assert list(party.when("forecast 2d")["characters"]) == ["Fil", "Gudule"]


def test_a_pattern_or_a_prefix_means_the_followed_group(apart):
    apart.given("add Guard --npc --count 2", "switch town", "add Guard --npc --count 1")
    assert {event["who"] for event in apart.when("hurt Guard* 1")["events"]} == {"Guard 3"}
    assert {event["who"] for event in apart.when("hurt f 1")["events"]} == {"Fil"}


def test_a_supply_goes_with_those_who_draw_on_it(party):
    party.given(
        "supply cask water=8", "supply loaves food=5", "set town water=cask", "split town", "advance 20d"
    )
    assert party.when("status")["supplies"] == {"food:loaves": 5}
    for line in ("supply cask water=3", "set wolf water=cask", "split sea cask"):
        assert "`switch town`" in party.refused(line, "cask is with town").hint
    party.given("switch town", "advance 3d")
    assert party.when("status")["supplies"] == {"water:cask": 8 - 2 * 3}
    ran_out = [e["time"] for e in party.when("rejoin main")["events"] if e.get("what") == "supply_ran_out"]
    assert ran_out == [4 * DAY]


def test_a_supply_and_a_reminder_go_when_they_are_named(party):
    party.given(
        "supply loaves food=5",
        "schedule rent --in 2d",
        "schedule storm --in 3d",
        "split town fil,loaves,rent",
    )

    def reminded(line):
        return [event["label"] for event in party.when(line)["events"] if event["type"] == "timer_fired"]

    assert reminded("advance 5d") == ["storm"]
    assert reminded("rejoin town") == ["rent"]
    assert party.when("status")["supplies"] == {"food:loaves": 5}


@pytest.mark.parametrize(
    ("tie", "cause", "settling"),
    [
        (("supply cask water=8", "set fil,wolf water=cask"), "both draw on cask", "set Fil water=provided"),
        (("set wolf carer=fil",), "in the care of Fil", "set Wolf carer=none"),
        (("set fil Médecine=3", "hurt wolf 4", "tend fil wolf"), "is to tend Wolf", "plan Fil --clear"),
        (
            ("set wolf Survie=6", "study fil survie --teacher wolf --for 9d"),
            "course with Wolf",
            "plan Fil --clear",
        ),
        (("fight start wolf fil",), "Fil is in the fight", "fight end"),
    ],
)
def test_a_tie_is_not_cut_and_the_hint_settles_it(party, tie, cause, settling):
    party.given(*tie)
    assert f"`{settling}`" in party.refused("split town", cause).hint
    party.given(settling, "split town")


def test_each_group_has_its_own_fight_and_none_rejoins_during_one(apart):
    apart.given("fight start wolf ysa", "switch town")
    assert apart.when("status")["fight"] is None
    assert "`switch main`" in apart.refused("rejoin main", "main is in a fight").hint
    apart.given("fight start fil gudule", "fight end", "switch main")
    assert sorted(apart.when("status")["fight"]["order"]) == ["Wolf", "Ysa"]


def test_a_rejoin_halts_apart_and_resuming_ends_it(party):
    party.given("set fil water=none", "split town", "advance 20d")
    assert party.when("rejoin town")["halted"]
    assert clocks(party) == ("town", {"main": 20 * DAY, "town": 72 * HOUR})
    assert "joins main" in party.text("status")
    party.refused("advance --resume --secret", "cannot be secret")
    party.given("set fil water=provided", "switch main", "advance 1d", "switch town", "advance --resume")
    assert clocks(party) == ("main", {"main": 21 * DAY})
    assert party.sheet("Fil").alive


def test_another_advance_gives_a_halted_rejoin_up_and_says_so(party):
    party.given("set fil water=none", "split town", "advance 20d", "rejoin town", "set fil water=provided")
    party.text("advance 1d")
    assert "stay apart" in " ".join(party.warnings)
    assert clocks(party) == ("town", {"main": 20 * DAY, "town": 4 * DAY})


def test_a_rejoin_takes_the_dice_of_those_who_are_behind(party):
    party.given("set fil water=none", "split town", "advance 20d")
    answer = party.when("rejoin town --through --dice fil=1,1,2")
    assert [(roll["faces"], roll["time"]) for roll in answer["rolls"]] == [([1, 1, 2], 72 * HOUR)]
    assert not party.sheet("Fil").alive
    assert list(answer["downtime"]["characters"]) == ["Fil", "Gudule"]


def test_two_groups_meet_without_main(party):
    party.given("split town", "split sea ysa", "switch sea", "advance 2d", "rejoin town")
    assert groups(party) == {"main": ["Wolf"], "sea": ["Ysa", "Fil", "Gudule"]}
    assert clocks(party) == ("sea", {"main": 0, "sea": 2 * DAY})


def test_those_who_move_to_a_group_first_live_the_missing_time(apart):
    apart.given("switch town", "hurt fil,gudule 4", "split main fil")
    assert groups(apart) == {"main": ["Wolf", "Ysa", "Fil"], "town": ["Gudule"]}
    assert clocks(apart) == ("town", {"main": 20 * DAY, "town": 0})
    assert (apart.gauge("Fil"), apart.gauge("Gudule")) == (10, 6)


def test_a_move_halts_on_the_way_and_comes_back_to_those_who_stayed(apart):
    apart.given("switch town", "set fil water=none")
    assert apart.when("split main fil")["halted"]
    apart.given("set fil water=provided", "advance --resume")
    assert groups(apart) == {"main": ["Wolf", "Ysa", "Fil"], "town": ["Gudule"]}
    assert clocks(apart) == ("town", {"main": 20 * DAY, "town": 0})


def test_a_setting_reaches_a_waiting_group_when_it_is_next_followed(apart):
    apart.given(
        "set wolf money=9", "switch town", "set fil money=9", "switch main", "rule upkeep=2", "advance 1d"
    )
    assert not apart.sheet("Fil").timers
    apart.given("switch town", "advance 3d")
    assert (apart.gauge("Wolf", "money"), apart.gauge("Fil", "money")) == (9 - 2, 9 - 3 * 2)


def test_the_end_of_a_session_checks_the_groups_that_were_followed_in_it(party):
    party.given("mark party survie", "split town fil", "split sea gudule", "session start", "switch town")
    checked = [e["who"] for e in party.when("session end")["events"] if e["type"] == "experience_checked"]
    assert sorted(checked) == ["Fil", "Wolf", "Ysa"]
    assert party.sheet("Gudule").marks
    assert clocks(party)[0] == "town"


def test_the_gms_pools_are_shared(new_table):
    table = new_table("dagger")
    table.given("add Ann", "add Bob", "split town bob", "award table friction 3", "switch town")
    table.given("spend table friction 1", "switch main")
    assert table.when("status")["gauges"]["friction"]["value"] == 2


def test_a_forecast_does_not_leave_its_group(apart):
    apart.refused("forecast 1d --try 'switch town'", "runs one group")
