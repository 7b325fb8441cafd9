import pytest

from campaign import systems
from campaign.calendar.durations import DAY, HOUR


def test_a_maximum_follows_its_formula(desert):
    assert desert.sheet("ann").gauges["Sanité"].max == 50 + 5 * 2
    desert.given("spend ann sanite 3", "set ann VO=1")
    assert desert.when("sheet ann")["gauges"]["Sanité"] == {"value": 55, "max": 55}
    assert "Baguette" not in desert.sheet("bob").gauges


def test_a_counter_stays_between_0_and_its_maximum(desert):
    desert.refused("set ann Baguette=9", "at most 7")
    desert.refused("spend ann Baguette 8", "has 7 Baguette")
    desert.given("spend ann Baguette 2d6 --dice 6,6")
    assert desert.gauge("ann", "Baguette") == 0
    desert.given("award ann Baguette 50", "give ann bob Baguette 2", "set ann Baguette-=1")
    assert (desert.gauge("ann", "Baguette"), desert.sheet("bob").gauges["Baguette"].max) == (4, 7)


def test_a_full_wand_costs_nothing_for_a_century(desert):
    desert.given("spend ann Baguette 4", "advance 1d --dice 2")
    assert desert.gauge("ann", "Baguette") == 3 + 2 + 1
    desert.given("advance 1d")
    assert [event["type"] for event in desert.when("advance 100y")["events"]] == ["time_passed"]


def test_a_duration_counts_from_when_the_counter_ceased_to_be_full(flags):
    flags.given(
        'add Ann counter:Mana=3/3 refill:Mana="2h 1"', "advance 30min", "spend ann Mana 2", "advance 1h"
    )
    flags.given("spend ann Mana", "advance --until next")
    assert (flags.now, flags.gauge("ann", "Mana")) == (2.5 * HOUR, 1)


def test_a_negative_refill_drains(flags):
    flags.given('add Ann counter:Huile=5/5 "refill:Huile=1h -2"', "advance 1d")
    assert flags.gauge("ann", "Huile") == 0
    assert flags.sheet("ann").timers == []


@pytest.mark.parametrize("system", systems.IN_PYTHON)
def test_slots_come_back_after_a_night_and_not_after_a_vigil(new_table, system):
    table = new_table(system)
    table.given("add Ann", "set ann counter:Sorts=1/4 refill:Sorts=long-rest activity=awake", "advance 30h")
    assert table.gauge("ann", "Sorts") == 1
    table.given("sleep ann")
    assert table.gauge("ann", "Sorts") == 4
    table.given("spend ann Sorts 4", "sleep ann")
    assert table.gauge("ann", "Sorts") == 0, "two sleeps in a row are one night"


@pytest.mark.parametrize(("system", "left"), [("flags", 0), ("dagger", 2)])
def test_a_fight_at_night_spoils_a_long_rest_where_the_game_says_so(new_table, system, left):
    table = new_table(system)
    table.given("add Ann counter:Sorts=0/2 refill:Sorts=long-rest", "add Rat --npc", "advance 20h")
    table.given("fight start ann rat", "fight end", "advance 4h")
    assert (table.now, table.gauge("ann", "Sorts")) == (DAY, left)


@pytest.mark.parametrize(("system", "rest"), [("cof", "short-rest ann"), ("dagger", "short-rest ann")])
def test_a_short_rest_is_an_occasion(new_table, system, rest):
    table = new_table(system)
    table.given("add Ann counter:Ki=0/2 refill:Ki=short-rest", "hurt ann 1", rest)
    assert table.gauge("ann", "Ki") == 2


def test_a_game_with_no_short_rest_may_be_given_one(flags):
    flags.brew('[action.short-rest]\ndo = "heal self 1"')
    flags.given("add Ann counter:Ki=0/2 refill:Ki=short-rest", "hurt ann 3", "use ann short-rest")
    assert (flags.gauge("ann", "Ki"), flags.gauge("ann")) == (2, 8)


def test_a_counter_may_not_take_a_name_that_means_something(flags):
    flags.given("add Ann")
    for name in ("EN", "vit", "money", "Escrime", "roll"):
        flags.refused(f"set ann counter:{name}=1", "already has a meaning")
    flags.refused("set ann refill:Sorts=morning", "no counter called")
    flags.refused("set ann counter:Sorts=1 refill:Sorts=morning", "no maximum")
    assert "morning" in flags.refused("set ann counter:Sorts=1/2 refill:Sorts=mornin", "not an occasion").hint


def test_counters_survive_an_exported_sheet_without_what_a_condition_lends(desert, new_table, tmp_path):
    desert.given(
        "set ann counter:Sorts=2/4 refill:Sorts=long-rest", "spend ann Baguette 2", "effect ann Béni"
    )
    (tmp_path / "ann.toml").write_text(desert.text("sheet ann --toml"), encoding="utf-8")
    other = new_table("flags")
    other.brew(desert.text("homebrew"))
    other.given(f'add --from "{(tmp_path / "ann.toml").as_posix()}"')
    assert other.sheet("ann").gauges == desert.sheet("ann").gauges
    assert other.sheet("ann").gauges["Sanité"].max == 65
    other.given("sleep ann")
    assert other.gauge("ann", "Sorts") == 4


@pytest.mark.parametrize(
    ("occasion", "line"), [("hurt", "hurt ann 1"), ("failure", "check ann FO --dice 2,2,3")]
)
def test_a_counter_typed_on_the_table_is_refilled_by_what_befalls_anyone(flags, occasion, line):
    flags.given("add Ann", f'set table counter:Menace=0/6 refill:Menace="{occasion} 2"', line)
    assert flags.state().table.points("Menace") == 2


def test_a_maximum_a_bonus_and_an_if_follow_each_blow(flags):
    flags.given("add Ann", "hurt ann 1")
    for rule, follows in (
        ('[counter.Élan]\nwho = "party"\nmax = "{VIT}"', lambda ann: ann.maximum("Élan") == 9),
        ('[condition.Las]\nbonus = "{self.vit} - 12"', lambda ann: "-3" in ann.memos["bonuses"]),
        (
            '[trigger.T]\non = "1h"\nwho = "party"\nif = "{vit} = 9"\ndo = "note x"',
            lambda ann: "T" in (timer.label for timer in ann.timers.values()),
        ),
    ):
        flags.brew(rule)
        flags.given("set ann vit=11", "effect ann Las", "hurt ann 2")
        assert follows(flags.state().party()[0]), rule
