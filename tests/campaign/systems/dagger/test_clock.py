"""Rests, exhaustion, privation and hazards."""

import pytest

from campaign.calendar.durations import DAY, HOUR
from tests.campaign.mechanics.d20.rolling import roll_events, rolled


def tired(table, who="Ann"):
    return table.gauge(who, "epuisement")


def test_a_short_rest_spends_hit_dice(dagger):
    dagger.given("hurt ann 15", "short-rest party --hit-dice 2 --dice 1,6")
    assert (dagger.gauge("Ann"), dagger.gauge("Ann", "dv"), dagger.gauge("Bob", "dv")) == (16, 0, 1)
    assert dagger.now == HOUR
    dagger.refused("short-rest ann --hit-dice 1", "Ann has 0 DV, and this takes 1")


def test_a_hit_die_heals_at_least_1_and_not_from_0(dagger):
    dagger.given("set bob CON=2 pv=1/9", "short-rest bob --hit-dice 1 --dice 1", "hurt ann 20")
    assert dagger.gauge("Bob") == 2
    dagger.refused("short-rest ann", "Ann is at 0 PV, and cannot take a rest")


def test_damage_breaks_a_short_rest(dagger):
    dagger.given("hurt ann 5", "expose ann fire --for 1r", "short-rest ann --hit-dice 1 --dice 2")
    assert (dagger.gauge("Ann"), dagger.gauge("Ann", "dv")) == (13, 2)


def test_a_long_rest(dagger):
    dagger.given("set ann pv=1 dv=0 temp=4 epuisement=2", "sleep ann")
    assert [dagger.gauge("Ann", key) for key in ("pv", "dv", "temp", "epuisement")] == [20, 2, 0, 1]
    dagger.given("sleep ann")
    assert tired(dagger) == 1


@pytest.mark.parametrize(
    ("night", "hours"),
    [
        (["hurt ann 1"], 1),
        (["fight start ann orc", "hurt ann 1", "advance 5m", "hurt ann 1", "fight end"], 1),
        (["hurt ann 1", "advance 1h", "fight start ann orc", "fight end"], 2),
        (["hurt ann 1", "advance 4h30m", "hurt ann 1"], 2),
    ],
)
def test_each_interruption_adds_an_hour(dagger, night, hours):
    dagger.given("hurt ann 5", "advance 20h", *night)
    dagger.given(f"advance {DAY + hours * HOUR - dagger.now - 1}s")
    assert dagger.gauge("Ann") < 20
    dagger.given("advance 1s")
    assert dagger.gauge("Ann") == 20


def test_an_ambush_ends_the_night_and_what_was_slept_is_a_short_rest(dagger):
    dagger.given("set ann food=none", "hurt ann 10", "advance 12h", "eat ann", "advance 6h")
    dagger.given("fight start ann orc", "fight end", "set ann activity=awake")
    dagger.given("short-rest ann --hit-dice 1 --dice 3")
    assert (dagger.now, dagger.gauge("Ann")) == (18 * HOUR, 15)
    dagger.given("set ann activity=active", "advance 10h")
    assert dagger.gauge("Ann") == 15
    assert {timer.kind: timer.due for timer in dagger.sheet("Ann").timers}["hunger"] == 12 * HOUR + 5 * DAY


def test_less_than_an_hour_asleep_is_nothing(dagger):
    dagger.given("advance 16h59m", "set ann activity=awake", "short-rest ann")
    assert dagger.now == 18 * HOUR - 60


def test_a_night_that_begins_at_0_pv_is_no_long_rest(dagger):
    dagger.given("advance 15h", "hurt ann 20", "treat bob ann --dice 10,2", "advance 9h")
    assert dagger.gauge("Ann") == 1
    dagger.given("advance 1d")
    assert dagger.gauge("Ann") == 20


def test_exhaustion_is_minus_two_a_level_and_kills_at_six(dagger):
    dagger.given("award ann exhaustion 5")
    assert rolled(dagger, "check ann INT --dice 12") == [(2, False)]
    dagger.given("effect ann épuisement")
    assert not dagger.sheet("Ann").alive


def test_the_levels_of_thirst_stay_until_a_drink(dagger):
    dagger.given("set ann water=none", "advance 2d", "advance 14h", "sleep ann")
    assert tired(dagger) == 2
    dagger.given("drink ann", "advance 15h", "sleep ann")
    assert tired(dagger) == 1


def test_other_levels_go_while_thirst_holds_its_own(dagger):
    dagger.given("set ann water=none epuisement=3", "advance 4d")
    assert tired(dagger) == 4


def test_the_sixth_day_without_water_kills(dagger):
    dagger.given("set ann water=none")
    assert (dagger.when("advance 1y")["halted"], dagger.now, tired(dagger)) == (True, 6 * DAY, 5)


def test_hunger_begins_at_120_hours(dagger):
    dagger.given("set ann food=none", "advance 119h")
    assert tired(dagger) == 0
    dagger.given("advance 25h")
    assert tired(dagger) == 2
    dagger.given("set ann food=short", "advance 1d --outcome success")
    assert tired(dagger) == 2
    dagger.given("set ann food=provided", "advance 1d")
    assert tired(dagger) == 1


def test_short_rations_are_a_daily_save(dagger):
    dagger.given("set ann food=short")
    assert rolled(dagger, "advance 3d --dice 5,6,6") == [(9, False), (8, False), (6, False)]
    dagger.given("advance 1h", "eat ann", "advance 23h")
    assert tired(dagger) == 2


@pytest.mark.parametrize(("height", "dice"), [("2,9m", []), ("3m", [1]), ("8", [2]), ("100m", [20])])
def test_falls(dagger, height, dice):
    assert [len(roll["faces"]) for roll in dagger.when(f"expose ann fall {height}")["rolls"]] == dice


def test_burning_is_1d4_a_round(dagger):
    dagger.given("expose ann fire --for 3r", "advance 1m --dice 1,2,4")
    assert (dagger.gauge("Ann"), dagger.sheet("Ann").conditions) == (13, [])


@pytest.mark.parametrize(("con", "breath"), [(14, 180), (10, 60), (8, 30)])
def test_suffocation(dagger, con, breath):
    dagger.given(f"set ann CON={con} epuisement=1", "expose ann suffocation", f"advance {breath}s")
    assert tired(dagger) == 1
    dagger.given("advance 3r")
    assert tired(dagger) == 4
    dagger.given("end ann suffocation")
    assert tired(dagger) == 1


def test_cold_is_an_hourly_save_against_ten(dagger):
    dagger.given("expose bob cold --for 2h")
    assert rolled(dagger, "advance 5h --dice 10,9") == [(10, True), (9, False)]
    assert tired(dagger, "Bob") == 1


def test_heat_grows_harder_each_hour_without_water(dagger):
    dagger.given("expose ann heat")
    assert rolled(dagger, "advance 1h") == []
    dagger.given("set ann water=0.125")
    saves = roll_events(dagger, "advance 6h --outcome success")
    assert [(save["time"] // HOUR, save["against"]) for save in saves] == [(5, 5), (6, 6), (7, 7)]
    dagger.given("drink ann")
    assert roll_events(dagger, "advance 1h")[0]["against"] == 5


def test_tending_someone_who_never_sleeps_comes_to_an_end(dagger):
    dagger.given("hurt ann 5", "set ann activity=awake", "tend bob ann")
    assert dagger.sheet("Bob").agenda == []


@pytest.mark.parametrize("start", ["16h", "15h59m57s"])
def test_a_fight_that_runs_into_the_night_interrupts_it_once(dagger, start):
    dagger.given("hurt ann 5", f"advance {start}", "fight start ann orc", *["fight next"] * 3, "fight end")
    dagger.given("advance --to morning", "advance 59m")
    assert dagger.gauge("Ann") == 15
    dagger.given("advance 1m")
    assert dagger.gauge("Ann") == 20


def test_a_night_that_ends_at_0_pv_is_no_long_rest(dagger):
    dagger.given("advance 23h", "hurt ann 20", "treat bob ann --dice 10,2", "advance 6h")
    assert dagger.gauge("Ann") == 1


def test_ending_exhaustion_lifts_every_level(dagger):
    dagger.given(
        "set ann water=none epuisement=1", "advance 1h", "effect ann exhaustion", "end ann épuisement"
    )
    assert tired(dagger) == 0
    dagger.refused("end ann exhaustion", "Nothing called “exhaustion” is running")


def test_a_bare_spend_of_hit_dice_points_to_the_short_rest(dagger):
    dagger.given("hurt ann 5", "spend ann dv")
    assert (dagger.gauge("Ann"), "short-rest" in dagger.warnings[0]) == (15, True)


def test_a_fall_has_no_duration(dagger):
    assert "--for" in dagger.refused("expose ann fall 9m --for 1h", "A fall takes no time").hint
