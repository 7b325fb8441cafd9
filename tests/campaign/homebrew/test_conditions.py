import pytest

from campaign import systems
from campaign.calendar.durations import DAY, HOUR
from tests.campaign.systems.kits import kit_of


def modifiers(answer):
    return {each["source"]: each["value"] for each in answer["rolls"][0]["modifiers"]}


@pytest.mark.parametrize("system", systems.IN_PYTHON)
def test_a_bonus_is_a_modifier_with_its_source_in_play_and_in_odds(new_table, system):
    table, kit = new_table(system), kit_of(system)
    table.given(f"add Ann {kit.hero}", f"add Bob {kit.hero}")
    typed = table.when(f"odds ann {kit.check} --bonus 2")
    table.given("effect ann Béni --bonus 2 --for 1h")
    assert table.when(f"odds ann {kit.check}")["success"] == typed["success"]
    assert "Béni" in table.text(f"odds ann {kit.check}")
    assert modifiers(table.when(f"check ann {kit.check}"))["Béni"] == 2
    assert "Béni" in table.text("attack ann bob")
    table.given("advance 1h --through")
    assert "Béni" not in table.text(f"check ann {kit.check}")
    assert table.state().characters["#1.0"].homebrew == {}


def test_a_traits_own_bonus_replaces_the_one_for_all(flags):
    flags.given("add Ann", "effect ann Las --bonus -1 --bonus EN=-2,survie=3")
    assert [modifiers(flags.when(f"check ann {traits}"))["Las"] for traits in ("FO", "EN", "EN survie")] == [
        -1,
        -2,
        1,
    ]


def test_advantage_is_for_the_games_that_have_it(flags, new_table):
    flags.given("add Ann")
    flags.refused("effect ann Aidé --bonus advantage", "no advantage")
    dagger = new_table("dagger")
    dagger.given("add Ann", "effect ann Aidé --bonus save=advantage")
    assert dagger.when("odds ann DEX --save --vs 11")["success"] == 1 - 0.5**2
    assert dagger.when("odds ann DEX --vs 11")["success"] == 0.5


@pytest.mark.parametrize("system", [name for name in systems.IN_PYTHON if name != "arpeges"])
@pytest.mark.parametrize("typed", [False, True])
def test_what_a_condition_adds_is_taken_back(new_table, system, typed):
    table = new_table(system)
    life, trait = table.game.system.life, table.game.system.attributes[0].key
    table.given(f"add Ann {life}=20" if typed else "add Ann")
    before = table.sheet("ann")
    table.given(f"effect ann Fort --adds {life}.max=4 --for 1h")
    assert table.sheet("ann").gauges[life].max == before.gauges[life].max + 4
    table.given(f"effect ann Grand --adds {trait}=2", "advance 1h")
    assert table.sheet("ann").attributes[trait] == before.attributes[trait] + 2
    table.given("end ann Grand")
    assert table.sheet("ann") == before


def test_every_hour_for_six_hours_is_six_times(flags):
    flags.given("add Ann", 'effect ann Venin --every 1h --for 6h --do "hurt self 1"', "advance 12h")
    assert (flags.gauge("ann"), flags.sheet("ann").conditions) == (10 - 6, [])


def test_homebrew_comes_after_everyones_recovery(flags):
    flags.given("add Ann", "add Bob", "hurt party 1", 'effect ann Toux --every 1d --do "note toux"')
    fired = [(e["who"], e["kind"]) for e in flags.when("advance 1d")["events"] if e["type"] == "timer_fired"]
    assert fired == [("Ann", "morning"), ("Bob", "morning"), ("Ann", "condition")]


def test_then_is_for_the_end_of_its_time_and_not_for_end(desert):
    desert.given("effect party incubation --dice 1,1", "end bob Incubation", "advance 1d")
    assert (desert.sheet("ann").conditions, desert.sheet("bob").conditions) == (["Fièvre"], [])


def test_it_stands_still_while_its_bearer_is_away(flags):
    flags.given("add Ann", 'effect ann Venin --every 2h --do "hurt self 1"', "advance 1h", "set ann away=yes")
    flags.given("advance 100y", "set ann away=no")
    start = flags.now
    flags.given("advance --until next")
    assert (flags.now - start, flags.gauge("ann")) == (HOUR, 9)


def test_a_test_befalls_someone_who_cannot_act(new_table):
    table = new_table("cof")
    table.brew('[condition.Mal]\nevery = "1h"\ntest = "CON"\nsuccess = "end self Mal"')
    table.given("add Ann", "effect ann Mal", "effect ann paralysé", "advance 1h --dice 20")
    assert "Mal" not in table.sheet("ann").conditions


def test_a_point_spent_after_the_roll_changes_the_branch(desert):
    desert.given("set ann NAR=1", "effect ann Fièvre", "advance 1d --dice 1,3,4,2")
    assert (desert.gauge("ann"), desert.sheet("ann").conditions) == (13 - 2, ["Fièvre"])
    desert.given("spend ann nar --on last --dice 5 --yes")
    assert (desert.now, desert.gauge("ann"), desert.sheet("ann").conditions) == (DAY, 13, [])


def test_the_tables_condition_bears_on_everyone(flags):
    flags.given("add Ann", "effect table Orage --bonus -2 --for 1h", "add Bob")
    assert modifiers(flags.when("check bob PE"))["Orage"] == -2
    assert flags.when("status")["conditions"] == ["Orage"]
    flags.given("end Orage")
    assert modifiers(flags.when("check bob PE")) == {}


def test_a_name_that_the_game_has_for_a_condition_of_its_own_is_pointed_out(new_table):
    table = new_table("cof")
    table.text(table.homebrew_line("[condition.Venin]\nbonus = -1\n[condition.Transe]\nbonus = 1"))
    (warning,) = table.warnings
    assert "the game's own condition" in warning and "venin" in warning


def test_what_was_spent_of_a_lent_pool_is_not_owed(new_table):
    table = new_table("dagger")
    table.given("add Ann pv=8", "effect ann Hero --adds temp=5", "hurt ann 3", "add Bob --like ann")
    table.given("end ann Hero", "hurt ann,bob 2")
    assert [table.gauge(who) for who in ("ann", "bob")] == [6, 6]


def test_a_copy_keeps_no_trace_of_what_was_lent(new_table):
    table = new_table("dagger")
    table.given("add Ann pv=8", "effect ann Rage --adds resist:slashing=1", "add Bob --like ann")
    table.given("hurt ann,bob 4 --type slashing")
    assert [table.gauge(who) for who in ("ann", "bob")] == [6, 4]


def test_an_untaught_skill_is_added_to_and_read_at_its_base(new_table):
    table = new_table("percentile")
    table.given("add Ann")
    assert table.when("roll {Spot} --who ann")["rolls"][0]["total"] == 25
    table.given("effect ann Keen --adds Spot=10", "add Bob --like ann")
    assert [table.when(f"odds {who} Spot")["success"] for who in ("ann", "bob")] == [0.35, 0.25]
    table.given("end ann Keen")
    assert table.sheet("ann").skills == {}


@pytest.mark.parametrize(
    "rule", ['[condition.Night]\nbonus = "{hour} >= 20"', '[counter.Age]\nmax = "1 + {elapsed}"']
)
def test_what_a_sheet_keeps_cannot_read_the_clock(flags, rule):
    flags.refused(flags.homebrew_line(rule), "The clock alone could change this")


def test_a_skill_goes_back_to_what_it_was_taught_or_not(new_table):
    table = new_table("percentile")
    table.given(
        "add Bob DEX=50 Spot=25",
        "effect bob Quick --adds Dodge=10 --adds Spot=5",
        "effect bob Lithe --adds Dodge=5",
    )
    assert table.sheet("bob").skills == {"Dodge": 40, "Spot": 30}
    table.given("set bob DEX=80", "end bob Quick", "end bob Lithe")
    assert table.sheet("bob").skills == {"Spot": 25}
    table.given("set bob Dodge+=5")
    assert table.sheet("bob").skills["Dodge"] == 45


@pytest.mark.parametrize(("start", "adds", "meanwhile"), [(3, 3, 3), (2, 3, 3), (1, -3, 0)])
def test_a_counter_gives_back_only_what_it_had_room_for(flags, start, adds, meanwhile):
    flags.given(f"add Ann counter:Ki={start}/3", f"effect ann Up --adds Ki={adds}")
    assert flags.gauge("ann", "Ki") == meanwhile
    flags.given("end ann Up")
    assert flags.gauge("ann", "Ki") == start
