"""What was typed is what is recorded: input that could mean two things is read rightly, or refused."""

import pytest

from campaign.calendar.durations import DAY, HOUR


@pytest.fixture
def pair(flags):
    flags.given("add Ann money=9 EN=2 water=3", "add Bob")
    return flags


def timer(table, who, kind="effect"):
    return next(each.due - table.now for each in table.sheet(who).timers if each.kind == kind)


@pytest.mark.parametrize(
    ("length", "seconds"),
    [
        ('"1d4 days" --dice 3', 3 * DAY),
        ("(1d4)h --dice 3", 3 * HOUR),
        ('"2D6 + 1 jours" --dice 3,4', 8 * DAY),
        ('"d6 rounds" --dice 4', 20),
        ('"1d4-3 hours" --dice 1', HOUR),
        ("1d12h", 36 * HOUR),
        ('"1d 4h"', 28 * HOUR),
    ],
)
def test_a_duration_may_be_rolled(pair, length, seconds):
    pair.given(f"effect ann ralenti --for {length}")
    assert timer(pair, "Ann") == seconds


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("expose ann poison 30 --for {} --dice 2,3,4,3", "effect"),
        ("expose ann cold --every {} --dice 3", "cold"),
        ("work ann --for {} --dice 3", "agenda"),
        ("rest ann --for {} --dice 3", "agenda"),
    ],
)
def test_wherever_a_duration_goes(pair, line, kind):
    pair.given(line.format('"1d4 hours"'))
    assert timer(pair, "Ann", kind) == 3 * HOUR


def test_a_party_travels_for_one_roll(pair):
    pair.given('travel party --for "1d4 days" --dice 2')
    assert [pair.sheet(who).agenda[0].length for who in ("Ann", "Bob")] == [2 * DAY] * 2


def test_a_rolled_interval_is_rolled_each_time(pair):
    pair.given('schedule bells --every "1d4 hours" --dice 1')
    events = pair.when("advance 6h --dice 2,3,4")["events"]
    assert [each["time"] for each in events if each["type"] == "timer_fired"] == [HOUR, 3 * HOUR, 6 * HOUR]


def test_a_rolled_advance_keeps_its_roll_through_corrections(pair):
    entry = pair.given("advance 1d2 days --dice 1")
    pair.given(f"amend {entry} --dice 2 --yes", "amend 2 --yes -- add Bob FO=1")
    assert pair.now == 2 * DAY
    pair.given("note later")
    pair.refused(f"amend {entry} --dice 1 --yes", "change how long the advance lasts")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("effect ann x --for 1d4d", "could be a roll"),
        ("effect ann x --for 1d4r", "could be a roll"),
        ('effect ann x --for "1d4 days 2h"', "one roll, then one unit"),
        ('rule night="1d4 hours"', "cannot be rolled here"),
        ("set ann water=1,000", "thousands or decimals"),
        ("set ann npc=-1", "neither yes nor no"),
        ("set ann item:Corde item:Torche=2", "“item:Corde” is not KEY=VALUE"),
        ("supply cart water=-6", "-6 is out of range"),
        ("rule night=30m", "30 minutes is out of range"),
        ("set ann name+=2", "no number under “name”"),
        ("set ann xp-=1", "xp would go from 0 to -1"),
        ("set ann water-=4", "Only 3 is left"),
        ("set bob water+=4", "carries no water"),
        ("rule convalescence+=1", "no number under"),
    ],
)
def test_what_could_be_misread_is_refused(pair, line, cause):
    pair.refused(line, cause)


@pytest.mark.parametrize(
    ("line", "warning"),
    [
        ("effect ann x --for 2d6min", "is read as 2 days 6 minutes"),
        ("effect ann ralenti 3r", "“3r” is read as part of the name"),
        ("work ann forge 2 weeks", "“2 weeks” is read as part of the name"),
        ("check ann HA --bonus 1 --bonus -2", "only the last counts: -2."),
    ],
)
def test_a_doubtful_reading_that_scripts_may_lean_on_is_said(pair, line, warning):
    pair.text(line)
    assert warning in pair.warnings[0]


def test_any_number_can_be_added_to_and_taken_from(pair):
    pair.given(
        "set ann money+=5 EN-=3 vit−=2 water+=1.5 Escrime+=3 item:Corde+=2 armour+=1 weapon:Épée=1",
        "set ann item:corde-=1 weapon:épée+=1 money+=1d6 --dice 4",
    )
    ann = pair.sheet("Ann")
    assert (ann.gauges["money"].value, ann.gauges["item:Corde"].value, ann.water.days) == (18, 1, 4.5)
    assert (ann.attributes["en"], ann.skills["Escrime"]) == (-1, 3)
    assert (ann.values["armour"], ann.values["weapon:Épée"]) == (1, 2)


def test_supplies_and_settings_too(pair):
    pair.given(
        "supply cart food=5", "supply cart food+=2", "supply cart food-=0,5", "rule upkeep+=2 night-=1h"
    )
    assert pair.when("status")["supplies"] == {"food:cart": 6.5}
    assert pair.state().settings == {"upkeep": 2, "night": 7 * HOUR}


@pytest.mark.parametrize(("line", "key"), [("set ann money=+5", "money"), ("supply cart food=+5", "food")])
def test_a_plus_on_an_amount_is_refused_with_both_spellings(pair, line, key):
    pair.given("supply cart food=5")
    hint = pair.refused(line, "could add to it or replace it").hint
    assert f"{key}+=5" in hint
    assert f"{key}=5" in hint


def test_a_plus_stays_where_it_can_only_mean_one_thing(pair):
    pair.given("set ann EN=+1", "set bob money=+5")
    assert (pair.sheet("Ann").attributes["en"], pair.gauge("Bob", "money")) == (1, 5)


@pytest.mark.parametrize("system", ["cof", "dagger"])
def test_a_modifier_in_the_place_of_a_score_gets_a_warning(new_table, system):
    table, warning = new_table(system), "{} is read as a score of {}, where 10 is average."
    assert table.when("add Ann FOR=+3 CON=+14")["notices"] == [warning.format("FOR", 3)]
    assert table.when("set ann DEX=+2")["notices"] == [
        warning.format("DEX", 2) + " To add to it, write DEX+=2."
    ]
    assert [table.sheet("Ann").attributes[key] for key in ("for", "con", "dex")] == [3, 14, 2]


def test_a_key_that_introduces_a_name_also_adds_to_it(new_table):
    table = new_table("cof")
    table.given("add Ann counter:Sorts=4/4 path:Soldat=1", "set ann counter:sorts-=1 path:Soldat+=2")
    assert (table.gauge("Ann", "Sorts"), table.sheet("Ann").skills["Soldat"]) == (3, 3)
    table.refused("set ann counter:Sorts=+1", "could add to it or replace it")
    table.refused("set ann counter:Rage+=1", "no number under “counter:Rage”")


def test_a_sum_that_goes_too_far_is_pointed_out(pair):
    assert pair.when("set ann vit+=3")["notices"] == ["Ann now has more VIT than the maximum, 12."]
    assert pair.when("set ann money-=10")["notices"] == ["Ann now owes money."]
    assert pair.when("set ann money+=1 vit-=3")["notices"] == []


@pytest.mark.parametrize(
    ("line", "cause", "hint"),
    [
        ("set ann money += 5", "“5” is not KEY=VALUE", "money+=5"),
        ("set ann item:Corde=2 corde-=1", "A sheet has no “corde”", "item:Corde"),
        ("effect ann ralenti --for 1d4 rounds", "1d4 has no unit", '"1d4 rounds"'),
    ],
)
def test_a_hint_keeps_what_was_meant(pair, line, cause, hint):
    assert hint in pair.refused(line, cause).hint


@pytest.mark.parametrize(
    ("system", "slip"), [("flags", "fall 1 0m"), ("flags", "cold -2 0"), ("dagger", "fall 1 0m")]
)
def test_two_numbers_are_not_run_into_one(new_table, system, slip):
    table = new_table(system)
    table.given("add Ann", "expose ann fall 3 m --dice 4")
    table.refused(f"expose ann {slip}", "is more than one number")
    assert (
        len(table.when("expose ann fall 1 200 m")["rolls"][0]["faces"])
        == {"flags": 400, "dagger": 20}[system]
    )


def test_odd_coins_go_round(flags):
    flags.given("add P --count 5")
    notices = [flags.when("award party money 6 --split")["notices"] for _time in range(2)]
    flags.given("award party money 4 --split")
    assert [flags.gauge(f"P {n}", "money") for n in range(1, 6)] == [4, 3, 3, 3, 3]
    assert ("P 1" in notices[0][0], "P 2" in notices[1][0]) == (True, True)


def test_a_moved_morning_is_said_and_can_be_put_back(flags):
    flags.given("add Ann VIT=8/20")
    [notice] = flags.when("sleep party")["notices"][:1]
    assert "16:00" in notice
    assert "set Ann morning=08:00" in notice
    assert "moved to 16:00" in flags.text("status")
    flags.given("set Ann morning=08:00")
    assert "moved" not in flags.text("status")
    assert (flags.now + timer(flags, "Ann", "morning")) % DAY == 0


def test_a_gap_of_a_week_between_long_rests(new_table):
    dagger = new_table("dagger")
    dagger.given(
        "rule morning_gap=7d", "add Ann PV=30", "hurt ann 9", "advance 1d", "hurt ann 9", "advance 6d"
    )
    assert dagger.gauge("Ann") == 21
    dagger.given("advance 1d")
    assert dagger.gauge("Ann") == 30
    dagger.given("hurt ann 9", "rule morning_gap=16h", "advance 1d")
    assert dagger.gauge("Ann") == 30
