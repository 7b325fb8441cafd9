import pytest

from campaign.calendar.durations import HOUR


def counts(table):
    levels = table.sheet("Ann").levels
    return levels.get("death_successes", 0), levels.get("death_failures", 0)


@pytest.mark.parametrize(("amount", "alive"), [(39, True), (40, False)])
def test_what_is_left_over_kills_if_it_reaches_the_maximum(dagger, amount, alive):
    dagger.given(f"hurt ann {amount}")
    assert (dagger.gauge("Ann"), dagger.sheet("Ann").alive) == (0, alive)


def test_a_blow_that_knocks_out_is_undone_whole(dagger):
    before = dagger.state()
    dagger.given("hurt ann 25", "undo")
    assert dagger.state() == before


def test_three_successes_stabilise_and_1_pv_comes_after_1d4_hours(dagger):
    dagger.given("hurt ann 20", "advance 18s --dice 10,15,19,3", "advance 2h59m59s")
    assert (dagger.gauge("Ann"), dagger.sheet("Ann").conditions) == (0, ["unconscious", "stable"])
    dagger.given("advance 1s")
    assert (dagger.gauge("Ann"), dagger.sheet("Ann").conditions, dagger.now) == (1, [], 3 * HOUR + 18)


def test_two_failures_and_a_1_kill_with_no_fourth_failure(dagger):
    dagger.given("hurt ann 20", "advance 1m --through --dice 9,2,1")
    assert (dagger.sheet("Ann").alive, counts(dagger), dagger.sheet("Ann").timers) == (False, (0, 3), [])


def test_the_clock_halts_once_a_save_can_kill(dagger):
    dagger.given("hurt ann 20")
    assert (dagger.when("advance 1h --dice 12,5")["halted"], dagger.now, counts(dagger)) == (True, 18, (1, 1))


def test_a_20_gives_1_pv_and_nothing_else(dagger):
    dagger.given("hurt ann 20", "advance 12s --through --dice 5,20")
    assert (dagger.gauge("Ann"), dagger.gauge("Ann", "impulsion"), dagger.sheet("Ann").conditions) == (
        1,
        0,
        [],
    )


def test_exhaustion_counts_and_constitution_does_not(dagger):
    dagger.given("set ann epuisement=1", "hurt ann 20", "fight start ann orc", "fight next --dice 11")
    assert counts(dagger) == (0, 1)


def test_damage_at_0(dagger):
    dagger.given("hurt ann 20", "treat bob ann --dice 10", "hurt ann 1")
    assert (dagger.sheet("Ann").health, counts(dagger)) == ("dying", (0, 1))
    assert [timer.kind for timer in dagger.sheet("Ann").timers] == ["death_save"]
    for blow in ("hurt ann 1 --critical", "hurt ann 20", "attack orc ann --dice 2,15,1,1"):
        dagger.given(blow)
        assert not dagger.sheet("Ann").alive
        dagger.given("undo")


@pytest.mark.parametrize("help_", ["heal ann 1", "treat bob ann --dice 10"])
def test_healing_or_stabilising_clears_the_count(dagger, help_):
    dagger.given("hurt ann 20", "advance 12s --dice 12,5", "treat bob ann --dice 9")
    assert counts(dagger) == (1, 1)
    dagger.given(help_)
    assert counts(dagger) == (0, 0)
    dagger.refused("treat bob ann", "Ann is not dying, and Médecine only stabilises")


def test_a_carer_tries_again_after_each_save(dagger):
    dagger.given("hurt ann 20", "tend bob ann --dice 2", "advance 6s --dice ann=5 --dice bob=12")
    assert "stable" in dagger.sheet("Ann").conditions


def test_the_table_may_choose(dagger):
    dagger.given("rule death=choice", "hurt ann 90", "expose ann fire", "hurt ann 90")
    assert [event["type"] for event in dagger.when("advance 1y")["events"]] == ["time_passed"]
    assert dagger.sheet("Ann").health == "dying"


def test_the_gm_brings_back_the_dead(dagger):
    dagger.given("hurt ann 20", "set ann failures=2", "hurt ann 1", "set bob epuisement=6")
    assert dagger.state().party() == []
    dagger.given("set ann,bob health=wounded")
    assert (dagger.gauge("Ann"), dagger.sheet("Ann").conditions, dagger.gauge("Bob", "epuisement")) == (
        1,
        [],
        5,
    )


def test_only_those_at_0_are_made_stable(dagger):
    dagger.refused("effect ann stable", "Ann is not at 0 PV")
    dagger.given("hurt ann 20", "effect ann stabilisé")
    assert [timer.kind for timer in dagger.sheet("Ann").timers] == ["waking"]
