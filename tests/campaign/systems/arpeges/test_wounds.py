import pytest

from tests.campaign.systems.arpeges.reading import harm, hero, margins, timers, wounds

HOUR, DAY = 3600, 86400
LIGHT, GRAVE = "legere stable", "grave stable"


@pytest.fixture
def geraldine(advanced):
    """Two light wounds and a grave one, all unstable. Her best companion heals at -2."""
    advanced.given(
        "add Géraldine cp=4 rs=4 it=4 race:cp=7",
        "add Soigneur Médecine=-2 Premiers soins=0",
        "hurt gér legere",
        "hurt gér legere --outcome success",
        "hurt gér grave --outcome success",
    )
    return advanced


@pytest.fixture
def bedridden(geraldine):
    geraldine.given("treat soigneur gér --outcome success", "set gér carer=soigneur", "rest gér")
    return geraldine


def miss_the_second_watch(game, total):
    game.given("advance 11h", "set gér carer=none")
    return game.when(f"advance 1h --total {total}")


def test_example_12_1(advanced):
    advanced.given("add Homme it=50 wound:legere=4", "hurt homme legere")
    assert (wounds(advanced, "Homme")[-1], harm(advanced, "Homme")) == ("grave unstable", (9, 7))
    advanced.given("hurt homme legere", "hurt homme legere")
    assert wounds(advanced, "Homme")[-1] == "critique unstable"
    advanced.given("hurt homme legere")
    assert not advanced.sheet("Homme").alive


def test_a_creature_may_hold_more_wounds(advanced):
    advanced.given("add Hydre it=50 most:critique=2", "hurt hydre critique", "hurt hydre critique")
    assert (advanced.sheet("Hydre").alive, harm(advanced, "Hydre")) == (True, (20, 10))


def test_example_12_2_the_worst_wound_worsens(geraldine):
    assert (harm(geraldine, "Géraldine"), timers(geraldine, "Géraldine")) == (
        (11, 5),
        {"unstable_wound": 900},
    )
    # Cp + Rs - pain twice, then the roll not to faint. No roll of Mortality.
    assert margins(geraldine.when("advance 30m --total 3,2,13")) == [0, -1, 0]
    assert (wounds(geraldine, "Géraldine")[-1], harm(geraldine, "Géraldine")) == (
        "critique unstable",
        (21, 7),
    )
    assert geraldine.sheet("Géraldine").health == "dying"
    assert geraldine.when("advance 1m")["halted"] and geraldine.now == 1815
    geraldine.given("advance --resume --total 12")
    assert not geraldine.sheet("Géraldine").alive


def test_example_12_2_first_aid_is_against_all_the_wounds(geraldine):
    assert margins(geraldine.when("treat soigneur gér --total 4")) == [-1]
    assert margins(geraldine.when("treat soigneur gér --total 5")) == [0]
    assert wounds(geraldine, "Géraldine") == [LIGHT, LIGHT, GRAVE]


def test_nothing_recovers_while_a_wound_is_unstable(geraldine):
    geraldine.given("rest gér", "advance 2h --outcome success")
    assert harm(geraldine, "Géraldine") == (11, 5)


def test_example_12_3(bedridden):
    assert margins(miss_the_second_watch(bedridden, 0)) == [3]
    assert hero(bedridden, "Géraldine").conditions["neglected"].level == 1
    assert margins(bedridden.when("advance 6h --total 0")) == [2]


def test_example_12_3_had_she_failed(bedridden):
    miss_the_second_watch(bedridden, -4)
    assert timers(bedridden, "Géraldine") == {"unstable_wound": 900}
    bedridden.given("treat soigneur gér --outcome success", "set gér carer=soigneur")
    assert timers(bedridden, "Géraldine") == {"healing_roll": 2 * DAY}


def test_example_12_4(bedridden):
    miss_the_second_watch(bedridden, 0)
    bedridden.given("set gér carer=soigneur care=-1")
    # Level -2 against -3: the first heals, the second relapses, and first aid fails.
    assert margins(bedridden.when("advance 36h --total 6,4,-9"))[:2] == [1, -1]
    assert (wounds(bedridden, "Géraldine"), harm(bedridden, "Géraldine")) == (
        ["legere unstable", GRAVE],
        (5, 4),
    )
    assert timers(bedridden, "Géraldine") == {"unstable_wound": 900, "first_aid": 300}
    # It is the light wound that worsens, at the grave one's pace.
    bedridden.given("advance 15m --total soigneur=-9,-9,9 --total gér=-3,5")
    assert (wounds(bedridden, "Géraldine"), harm(bedridden, "Géraldine")) == ([GRAVE, GRAVE], (10, 6))
    assert timers(bedridden, "Géraldine")["healing_roll"] == 7 * DAY


def test_a_whole_convalescence_goes_from_the_lightest_to_the_worst(geraldine):
    geraldine.given("rest gér --until healed", "tend soigneur gér")
    answer = geraldine.when("advance --until done --outcome success")
    # First aid, two light wounds after 2 days, the grave one a week later, and what is left of it in 2 days.
    assert (len(answer["rolls"]), geraldine.now) == (5, 11 * DAY + 900)
    assert (geraldine.sheet("Géraldine").health, timers(geraldine, "Géraldine")) == ("healthy", {})


def test_first_aid_on_a_critical_wound_is_tried_every_round(advanced):
    advanced.given("add Doc Médecine=0", "add Ann it=50 carer=doc", "hurt ann critique")
    assert margins(advanced.when("advance 14s --total 0,0,5")) == [-5, -5, 0]


def test_by_the_book_kept_watches_do_not_spare_the_stable_roll(bedridden):
    assert bedridden.when("advance 1d")["rolls"] == []
    bedridden.given("rule watches_spare=off")
    assert margins(bedridden.when("advance 1d --total gér=-4 --total soigneur=0"))[:2] == [-1, -5]
    assert wounds(bedridden, "Géraldine") == [LIGHT, LIGHT, "grave unstable"]


def test_a_carer_who_faints_keeps_no_watch(bedridden):
    bedridden.given("effect soigneur fainted")
    assert set(timers(bedridden, "Géraldine")) == {"pain_ebbs", "missed_watch", "stable_wound"}


def test_a_healing_roll_by_hand_waits_for_the_rest(advanced):
    advanced.given("add Doc Médecine=0", "add Ann wound:legere=1")
    assert "rest" in advanced.refused("treat doc ann", "Ann's wounds are stable").hint
    advanced.given("rest ann", "advance 1d --outcome success")
    assert "1 day" in advanced.refused("treat doc ann", "Ann's wounds are stable").hint
    advanced.given("advance 1d --outcome success")
    assert margins(advanced.when("treat doc ann --total 3")) == [0]
    assert (wounds(advanced, "Ann"), advanced.sheet("Ann").conditions) == ([], [])


def test_an_effort_can_worsen_a_stable_grave_wound(bedridden):
    bedridden.given("expose gér effort --outcome failure,success")
    assert wounds(bedridden, "Géraldine")[-1] == "critique unstable"


def test_the_advanced_rules_can_be_dropped(geraldine):
    geraldine.given("rule wounds=basic")
    assert (wounds(geraldine, "Géraldine"), harm(geraldine, "Géraldine")) == ([], (11, 5))


def test_a_carer_leaves_a_patient_who_will_not_stay_in_bed(advanced):
    advanced.given("add Doc Médecine=0", "add Ann wound:grave=1", "tend doc ann", "advance 1d")
    assert hero(advanced, "Ann").activity == "rest"
    advanced.given("work ann")
    assert hero(advanced, "Doc").agenda == []


def test_rolls_whose_outcome_is_certain_are_not_made(advanced):
    advanced.given("rule die=closed", "add Doc", "add Ann cp=12 carer=doc", "hurt ann legere")
    assert timers(advanced, "Ann") == {}
