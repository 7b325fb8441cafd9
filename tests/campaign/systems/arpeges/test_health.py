import pytest

from tests.campaign.systems.arpeges.reading import harm, margins, timers, wounds

GERALDINE = "add Géraldine cp=1 rs=4 it=4 race:rs=3 douleur=3"


def test_examples_6_1_and_6_2(game):
    game.given(GERALDINE)
    # One roll for two thresholds, at +8 - 11; then +5 - 5, without race or pain.
    assert margins(game.when("hurt gér --douleur 8 --mortalite 5 --total 3,0")) == [0, 0]
    assert harm(game, "Géraldine") == (11, 5)
    game.given("rest gér", "advance 1d")
    assert harm(game, "Géraldine") == (5, 5)


def test_a_failed_mortality_roll_kills(game):
    game.given(GERALDINE, "hurt gér critique --total 9,-1")
    assert not game.sheet("Géraldine").alive


@pytest.mark.parametrize(
    ("word", "points"), [("eraflure", (1, 0)), ("légère", (3, 1)), ("grave", (5, 3)), ("critique", (10, 5))]
)
def test_table_7_1(game, word, points):
    game.given("add Ann cp=50 it=50", f"hurt ann {word}")
    assert (harm(game, "Ann"), wounds(game, "Ann")) == (points, [])
    game.given(f"heal ann {word}")
    assert (harm(game, "Ann"), game.sheet("Ann").health) == ((0, 0), "healthy")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("hurt ann 5", "In Les Arpèges, harm is given in one of three ways"),
        ("hurt ann", "In Les Arpèges, harm is given in one of three ways"),
        ("hurt ann grave --class sabre", "In Les Arpèges, harm is given in one of three ways"),
        ("hurt ann bobo", "“bobo” is not a kind of harm"),
        ("hurt ann 3 --douleur 2", "In Les Arpèges, harm is given in one of three ways"),
        ("heal ann", "Heal what?"),
        ("heal ann fatal", "“fatal” is not a wound"),
    ],
)
def test_harm_must_be_given_in_one_way(game, line, cause):
    game.given("add Ann")
    game.refused(line, cause)


def test_pain_ebbs_at_rest_or_at_night(game):
    game.given(
        "add Ann douleur=4", "add Bob douleur=4", "add Cy douleur=4 activity=awake", "rest ann", "advance 45m"
    )
    assert [harm(game, name)[0] for name in ("Ann", "Bob", "Cy")] == [1, 4, 4]
    game.given("advance 15h59m")
    assert [harm(game, name)[0] for name in ("Ann", "Bob", "Cy")] == [0, 2, 4]


def test_a_night_has_thirty_two_quarters(game):
    game.given("add Ann douleur=70", "sleep ann")
    assert harm(game, "Ann") == (38, 0)
    game.given("advance 1d")
    assert harm(game, "Ann") == (6, 0)


def test_a_fight_restarts_the_rest(game):
    game.given("add Ann douleur=3 mortalite=1", "rest ann", "advance 10m", "fight start ann", "fight end")
    assert timers(game, "Ann") == {"pain_ebbs": 900, "recovery": 2 * 86400}


def test_whoever_fainted_rolls_again_each_quarter_of_an_hour(game):
    game.given("add Ann", "hurt ann --douleur 7 --total 6")
    game.refused("check ann force", "fainted")
    assert margins(game.when("advance 1h --total 5,5")) == [-1, 0]
    assert (game.sheet("Ann").conditions, harm(game, "Ann")) == ([], (5, 0))


def test_no_timer_runs_for_a_roll_that_cannot_succeed(game):
    game.given("rule die=closed", "add Ann mortalite=10", "effect ann évanouie", "rest ann")
    assert timers(game, "Ann") == {}


def test_mortality_goes_by_a_roll_every_two_days_of_rest(game):
    game.given("add Ann cp=1 race:cp=5 mortalite=2 care=1", "advance 1w")
    assert harm(game, "Ann") == (2, 2)
    game.given("rest ann --until healed")
    assert margins(game.when("advance --until done --total -1,0,-1")) == [-1, 0, 0]
    assert (harm(game, "Ann"), game.now) == ((0, 0), 13 * 86400 + 900)


def test_a_setback_can_kill_so_the_clock_halts_before_it(game):
    game.given("add Ann mortalite=4", "rest ann")
    assert game.when("advance 3d")["halted"]
    game.given("advance --resume --total -10,9,4")
    assert not game.sheet("Ann").alive


@pytest.mark.parametrize(("mortality", "rolls"), [(3, 1), (5, 0)])
def test_study_counts_as_rest_under_five_mortality(game, mortality, rolls):
    game.given(f"add Ann mortalite={mortality}", "study ann médecine --for 7d")
    assert len(game.when("advance 2d --outcome success")["rolls"]) == rolls


def test_thirst_wastes_and_its_points_go_at_one_a_day(game):
    game.given("add Ann water=none")
    assert margins(game.when("advance 84h --total -1,2")) == [-1, -1]
    assert harm(game, "Ann") == (4, 4)
    assert game.when("advance 12h")["halted"]
    game.given("set ann water=provided", "advance 3d")
    assert harm(game, "Ann") == (1, 1)


def test_privation_kills_by_the_mortality_roll_even_with_advanced_wounds(advanced):
    advanced.given("add Ann food=none", "advance 9d --through --outcome failure")
    assert (advanced.sheet("Ann").alive, harm(advanced, "Ann")) == (False, (5, 5))


def test_mental_wounds(game):
    game.given("add Ann it=3 rs=1 cp=9 armour=9")
    assert margins(game.when("hurt ann 10 --mental --class sabre --total 0")) == [-6]
    game.given("hurt ann psychose --outcome success")
    assert (wounds(game, "Ann"), harm(game, "Ann"), game.gauge("Ann", "folie")) == (
        ["choc", "psychose"],
        (13, 0),
        6,
    )
    game.given("heal ann choc", "hurt ann psychose")
    assert (game.gauge("Ann", "folie"), game.sheet("Ann").conditions) == (5, ["incoherent"])


@pytest.mark.parametrize("health", ["healthy", "wounded", "dying"])
def test_the_gm_may_write_any_health(advanced, health):
    advanced.given(
        "add Ann", "hurt ann critique --outcome success", "hurt ann fatal", f"set ann health={health}"
    )
    assert advanced.sheet("Ann").health == health


def test_race_counts_against_privation(game):
    game.given("add Géant cp=1 race:cp=7 water=none")
    assert margins(game.when("advance 72h --total 0")) == [8]


def test_a_wound_may_be_named_in_full(game):
    game.given("add Ann it=50", "hurt ann blessure grave")
    assert harm(game, "Ann") == (5, 3)


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("set ann mortalite=0", "follows the wounds"),
        ("set ann pain=0", "never below"),
        ("heal ann 2", "never below"),
    ],
)
def test_a_floor_that_holds_is_explained(advanced, line, why):
    advanced.given("add Ann wound:grave=1")
    advanced.text(line)
    assert harm(advanced, "Ann") == (3, 3)
    assert why in advanced.warnings[0]


@pytest.mark.parametrize(("harm", "pain"), [("legere", 3), ("--douleur 4", 4)])
def test_harm_without_dice_is_shared_as_it_is_and_a_test_can_only_cancel_it(game, harm, pain):
    game.given("add Ann it=50", "add Bob it=50", f"hurt ann,bob {harm} --once")
    game.refused(f"hurt ann {harm} --save cp --dice 1,9", "cannot be halved")
    game.given(f"hurt ann,bob {harm} --save cp --cancels --outcome ann=success --outcome bob=failure")
    assert [game.gauge(who, "douleur") for who in ("Ann", "Bob")] == [pain, 2 * pain]
