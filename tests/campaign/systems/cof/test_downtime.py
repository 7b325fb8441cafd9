import pytest

from campaign.calendar.durations import DAY, HOUR, MINUTE
from tests.campaign.mechanics.d20.rolling import roll_events


def test_an_hour_at_0_pv_kills(cof):
    cof.given("hurt ann 50")
    assert (cof.gauge("Ann"), cof.sheet("Ann").conditions) == (0, ["unconscious"])
    assert (cof.when("advance 1d")["halted"], cof.now) == (True, HOUR)
    cof.given("advance --resume")
    assert not cof.sheet("Ann").alive


def test_damage_at_0_pv_changes_nothing(cof):
    cof.given("hurt ann 50")
    assert cof.when("hurt ann 3")["events"] == []


@pytest.mark.parametrize("line", ["check bob INT --take-20", "check bob INT --take-10", "short-rest bob"])
def test_nobody_dies_unannounced_while_another_takes_their_time(cof, line):
    cof.given("hurt ann 50", "hurt bob 3", "advance 59m")
    cof.refused(line, "could die")
    cof.given(f"{line} --force --reason abandoned")
    assert not cof.sheet("Ann").alive


def test_a_blow_that_knocks_out_is_undone_whole(cof):
    before = cof.state()
    cof.given("hurt ann 50", "undo")
    assert cof.state() == before


def test_treatment_is_for_0_pv_and_once_in_ten_minutes(cof):
    cof.refused("treat bob ann", "Ann is not at 0 PV")
    cof.given("hurt ann 20", "treat bob ann --dice 9", "advance 9m")
    cof.refused("treat bob ann", "Ann was treated too recently")
    cof.given("advance 1m", "treat bob ann --dice 10")
    assert (cof.gauge("Ann"), cof.sheet("Ann").conditions) == (1, [])
    assert "death" not in [timer.kind for timer in cof.sheet("Ann").timers]


def test_a_carer_tries_every_ten_minutes(cof):
    cof.given("hurt ann 20", "tend bob ann --dice 2", "advance 20m --dice 3,15")
    assert cof.gauge("Ann") == 1


def test_a_recovery_point_heals_die_con_and_level_in_five_minutes(cof):
    cof.given("hurt ann 19", "short-rest party --dice 3", "spend ann pr --dice 1")
    assert (cof.gauge("Ann"), cof.gauge("Ann", "pr"), cof.gauge("Bob", "pr")) == (1 + 7 + 5, 3, 5)
    assert cof.now == 10 * MINUTE


def test_a_healing_gives_at_least_1(cof):
    cof.given("set bob CON=2 pv=1/9", "short-rest bob --dice 1")
    assert cof.gauge("Bob") == 2


def test_the_clock_spends_points_only_under_rest(cof):
    cof.given("hurt party 7", "rest ann --until healed", "advance 1h --dice 1,1")
    assert [cof.gauge(who, key) for who in ("Ann", "Bob") for key in ("pv", "pr")] == [20, 3, 1, 5]


def test_a_short_rest_under_rest_spends_one_point_in_five_minutes(cof):
    cof.given("hurt ann 19", "rest ann", "short-rest ann --dice 1")
    assert (cof.gauge("Ann"), cof.gauge("Ann", "pr")) == (6, 4)


def test_the_clock_spends_no_point_during_a_fight(cof):
    cof.given("hurt ann 19", "rest ann", "advance 4m", "fight start ann orc", "advance 6m", "fight end")
    cof.given("advance 4m")
    assert cof.gauge("Ann", "pr") == 5
    cof.given("advance 1m")
    assert cof.gauge("Ann", "pr") == 4


def test_mana_first_typed_with_set_comes_back_at_night(cof):
    cof.given("set bob mana=6", "set bob mana=2", "advance 1d")
    assert cof.gauge("Bob", "mana") == 6


def test_a_night_gives_a_point_back_or_else_a_healing_and_all_mana(cof):
    cof.given("set ann pr=4 mana=1/6", "hurt ann 15", "advance 1d")
    assert [cof.gauge("Ann", key) for key in ("pv", "pr", "mana")] == [5, 5, 6]
    cof.given("advance 1d --dice 2")
    assert [cof.gauge("Ann", key) for key in ("pv", "pr")] == [11, 5]


def test_a_night_of_fighting_gives_nothing(cof):
    cof.given("set ann pr=4", "advance 20h", "fight start ann orc", "fight end", "advance 4h")
    assert cof.gauge("Ann", "pr") == 4


def test_thirst_grows_harder_costs_1d6_and_stops_recovery(cof):
    cof.given("set ann water=none")
    rolls = roll_events(cof, "advance 4d --dice 8,8,5,9,6")
    assert [(roll["time"], roll["against"]) for roll in rolls if roll["purpose"] == "thirst"] == [
        (3 * DAY, 10),
        (3 * DAY + 12 * HOUR, 11),
        (4 * DAY, 12),
    ]
    assert cof.gauge("Ann") == 9
    cof.refused("short-rest ann", "Ann is too thirsty or hungry to recover")
    cof.given("drink ann", "short-rest ann --dice 1")
    assert cof.gauge("Ann") == 14


def test_hunger_costs_1_and_kills_at_0(cof):
    cof.given("set bob food=none pv=2/2")
    assert (cof.when("advance 10d --dice 5")["halted"], cof.now, cof.gauge("Bob")) == (True, 6 * DAY, 1)
    cof.given("advance --resume --dice 5")
    assert not cof.sheet("Bob").alive
    cof.given("undo")
    entry = cof.given("advance 1h --dice 5")
    cof.given(f"spend bob pc --on {entry} --yes")
    assert cof.sheet("Bob").alive


def test_a_level_gives_pv_capacity_points_and_luck(cof):
    cof.given("set ann pc=0", "hurt ann 5", "award ann niveau --dice 3")
    assert [cof.gauge("Ann", key) for key in ("niveau", "pv", "capacite", "pc")] == [3, 20, 6, 4]
    assert cof.sheet("Ann").gauges["pv"].max == 25
    cof.refused("award ann niveau 18", "Ann cannot pass level 20")


def test_the_last_level_is_20(cof):
    cof.refused("set ann niveau=21", "21 is out of range")
    cof.given("award bob niveau 19")
    cof.refused("award bob niveau", "Bob cannot pass level 20")
    assert (cof.gauge("Bob", "niveau"), cof.gauge("Bob", "capacite")) == (20, 40)


def test_an_enemy_rises_from_level_1(cof):
    assert "level 0 → 2" not in cof.text("award orc niveau --dice 3")
    assert (cof.gauge("Orc", "niveau"), cof.gauge("Orc")) == (2, 43)


def test_a_level_is_never_spent(cof):
    cof.refused("spend ann niveau --force --reason why", "cannot be spent")


@pytest.mark.parametrize("pool", ["pr", "pc", "mana", "capacite", "niveau"])
def test_a_characters_own_points_do_not_change_hands(cof, pool):
    cof.given(f"set ann {pool}=2")
    cof.refused(f"give ann bob {pool}", "cannot change hands")
    cof.refused(f"award table {pool}", "Only a character")


def test_money_is_given_freely(cof):
    cof.given("award ann money 5", "give ann bob money 2")
    assert cof.gauge("Bob", "money") == 2


def test_an_amount_that_is_not_the_cost_of_the_rank_is_refused(cof):
    cof.refused("spend ann capacite 3 --to path:Soldat", "costs 1")
    cof.given("set ann path:Soldat=2", "spend ann capacite 2 --to soldat")
    assert (cof.sheet("Ann").skills, cof.gauge("Ann", "capacite")) == ({"Soldat": 3}, 2)


def test_a_level_adds_to_a_typed_maximum(cof):
    cof.given("set ann pv=30/30", "award ann niveau --total 3")
    assert cof.gauge("Ann") == 35


def test_ranks_cost_1_1_2_2_2(cof):
    cof.given("set ann capacite=9")
    left = []
    for _rank in range(5):
        cof.given("learn ann path:Soldat")
        left.append(cof.gauge("Ann", "capacite"))
    assert (left, cof.sheet("Ann").skills) == ([8, 7, 5, 3, 1], {"Soldat": 5})
    cof.refused("learn ann soldat", "Ann has the last rank of Soldat")
    cof.given("spend bob capacité --to soldat", "learn bob soldat")
    cof.refused("learn bob soldat", "Bob has 0 capacity points, and this takes 2")


def test_a_course_buys_the_next_rank_if_there_are_points(cof):
    cof.refused(
        "study ann path:Soldat --teacher orc --for 7d", "Ann needs a teacher of higher rank in Soldat"
    )
    cof.given("set orc path:Soldat=2", "set bob capacite=0", "study party soldat --teacher orc --for 7d")
    assert "Bob lacks the capacity points" in cof.text("advance --until done")
    assert (cof.sheet("Ann").skills, cof.gauge("Ann", "capacite")) == ({"Soldat": 1}, 3)
    assert cof.sheet("Bob").skills == {}


def test_tending_someone_who_never_sleeps_comes_to_an_end(cof):
    cof.given("hurt ann 5", "set ann activity=awake", "tend bob ann")
    assert cof.sheet("Bob").agenda == []


def test_a_poison_with_no_end_outlasts_an_earlier_one(cof):
    cof.given("expose ann poison 15 --for 1h --dice 2", "expose ann poison 15 --dice 2", "advance 2h")
    assert "poison" in cof.sheet("Ann").conditions
