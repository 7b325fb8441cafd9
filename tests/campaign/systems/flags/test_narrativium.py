import pytest

from tests.campaign.systems.flags.answers import condition, made, roll, successes, totals


@pytest.fixture
def table(flags):
    flags.given("add Ann HA=2 NAR=2 weapon:Épée=2", "add Bob")
    return flags


def nar(table):
    return table.gauge("Ann", "nar")


def rolls_of(table, entry):
    return next(each for each in table.when("log")["entries"] if each["entry"] == entry)["rolls"]


@pytest.mark.parametrize("option", ["--take-10", "--spend nar"])
def test_example_the_rope_is_caught_by_taking_ten(table, option):
    result = roll(table, f"check Ann HA {option}")
    assert (result["total"], result["success"], nar(table)) == (10, True, 1)


def test_taking_ten_leaves_out_the_bonuses_and_costs_its_point_all_the_same(table):
    assert not roll(table, "check Ann HA --bonus 5 --vs 11 --take-10")["success"]
    assert nar(table) == 1


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("check Bob HA --take-10", "Bob has 0 NAR, and this takes 1"),
        ("check Ann HA --take-10 --million", "A million-to-one chance must be rolled"),
        ("check Ann HA --take-10 --dice 3,3,3", "Too many dice: no roll used 3, 3, 3"),
        ("check Ann HA --take-10 --total 9", "Too many dice: no roll used 9"),
        ("check Ann HA --take-10 --outcome failure", "No test used that outcome"),
        ("check Ann HA --spend money", "Only Narrativium helps a roll"),
    ],
)
def test_what_taking_ten_cannot_do(table, line, cause):
    table.refused(line, cause)


@pytest.mark.parametrize("dice", ["--dice 3,3,3", "--total 9"])
@pytest.mark.parametrize("line", ["contest Ann HA vs Bob FO", "attack Ann Bob"])
def test_taking_ten_leaves_the_dice_to_the_other_side(table, line, dice):
    answer = table.when(f"{line} --take-10 {dice}")
    assert (totals(answer), successes(answer), nar(table)) == ([10, 9], [True, False], 1)


def test_a_healer_may_take_ten(table):
    table.given("hurt Bob 5", "treat Ann Bob médecine --take-10 --dice 4")
    assert (table.gauge("Bob"), nar(table)) == (9, 1)


def test_a_point_is_awarded_and_spent_to_help_an_ally(table):
    table.given("award Ann nar 1")
    answer = table.when('spend Ann nar --to "help Bob"')
    assert (nar(table), answer["events"][0]["rule"]) == (2, "flags.narrativium")


def test_a_one_is_rerolled_and_the_other_dice_stay(table):
    entry = table.given("check Ann HA --dice 1,2,3")
    table.given("spend Ann nar --on last --dice 4")
    [result] = rolls_of(table, entry)
    assert (result["faces"], result["total"], result["success"], nar(table)) == ([2, 3, 4], 11, True, 1)


def test_a_new_one_is_thrown_again_for_free(table):
    entry = table.given("check Ann HA --dice 1,2,3")
    table.given("spend Ann nar --on last --dice 1,1,5")
    assert (rolls_of(table, entry)[0]["faces"], nar(table)) == ([2, 3, 5], 1)


def test_a_reroll_breaks_the_double_and_takes_its_mark_away(table):
    table.given("check Ann HA escrime --dice 1,1,2", "spend Ann nar --on last --dice 2")
    assert table.sheet("Ann").marks == []


@pytest.mark.parametrize(
    "spends",
    [
        ("spend Ann nar 2 --on 3 --dice 5,6",),
        ("spend Ann nar --on 3 --dice 5", "spend Ann nar --on 3 --dice 6"),
    ],
)
def test_each_one_costs_a_point(table, spends):
    table.given("check Ann HA --dice 1,1,2", *spends)
    assert (rolls_of(table, 3)[0]["faces"], nar(table)) == ([2, 5, 6], 0)


def test_a_rerolled_miss_lands_and_does_its_damage_once(table):
    table.given("attack Ann Bob --dice 1,2,3,3,3,3", "spend Ann nar --on last --dice 6")
    assert (table.gauge("Bob"), nar(table)) == (10 - (4 + 2), 1)


def test_a_reroll_voids_the_choice_of_dice(table):
    table.given("attack Ann Bob --dice 1,4,5,2,2,2 --assign 5,4,1", "spend Ann nar --on last --dice 6")
    assert table.gauge("Bob") == 10 - (4 + 2)


def test_a_defender_rerolls_too(table):
    table.given("attack Bob Ann --dice 3,3,4,1,4,4", "spend Ann nar --on last --dice 3")
    assert (table.gauge("Ann"), nar(table)) == (10, 1)


def test_a_reroll_changes_the_order_of_a_fight(table):
    table.given("fight start Ann Bob --dice 1,3,3,3,3,3", "spend Ann nar --on last --dice 6")
    assert [fighter.rank[0] for fighter in table.state().fight.fighters] == [12, 10]


def test_medicines_die_is_rerolled(table):
    table.given("hurt Bob 8", "treat Ann Bob médecine --dice 4,4,4,1", "spend Ann nar --on last --dice 6")
    assert condition(table, "Bob") == (8, "healthy")


def test_the_failed_roll_is_rerolled_unless_another_is_named(table):
    entry = table.given("task Ann FO --tries 2 --dice 1,2,2,1,5,5")
    table.given(f"spend Ann nar --on {entry} --dice 3", f"spend Ann nar --on {entry} --roll 2 --dice 4")
    assert [each["faces"] for each in rolls_of(table, entry)] == [[2, 2, 3], [5, 5, 4]]


def test_the_blow_that_would_kill_is_dodged(table):
    table.given("hurt Ann 11", "attack Bob Ann --dice 6,6,6,2,2,2")
    assert not table.sheet("Ann").alive
    table.given("spend Ann nar --on last")
    assert (condition(table, "Ann"), nar(table)) == ((-1, "dying"), 1)


def test_death_by_thirst_is_dodged_and_the_tests_go_on(table):
    table.given("set Ann water=none", "advance 72h --through --dice 2,2,2", "spend Ann nar --on last --yes")
    assert table.sheet("Ann").alive
    assert made(table.when("advance 3h --through --dice 4,4,4"), "against") == [11]


@pytest.mark.parametrize("dice", ["--dice 6,6,6", "--total 18"])
@pytest.mark.parametrize(("against", "success"), [(20, True), (21, False)])
def test_a_traded_triple_six_must_reach_the_difficulty(table, dice, against, success):
    entry = table.given(f"check Ann HA --vs {against} {dice}")
    table.given("spend Ann nar --on last --to trade")
    assert (rolls_of(table, entry)[0]["success"], nar(table)) == (success, 3)
    assert "critical" not in table.text("log")


@pytest.mark.parametrize(
    "script",
    [
        ("check Ann HA escrime --dice 1,1,3",),
        ("check Ann HA --dice 6,6,6",),
        ("attack Ann Bob --dice 6,6,6,2,2,2",),
        ("hurt Ann 11", "hurt Ann 1"),
    ],
)
def test_a_spend_is_undone_alone(table, script):
    table.given(*script)
    before = table.state()
    table.given("spend Ann nar --on last")
    assert table.state() != before
    table.given("undo")
    assert table.state() == before


def test_the_point_must_have_been_there_at_the_time(table):
    entry = table.given("check Bob FO --dice 1,2,3")
    table.given("award Bob nar 1")
    table.refused(f"spend Bob nar --on {entry} --yes", "NAR")


@pytest.mark.parametrize(
    ("line", "spend", "cause"),
    [
        ("check Ann FO --dice 2,2,2", "", "nothing there"),
        ("check Ann FO --total 5", "", "nothing there"),
        ("check Ann FO --dice 1,2,2", "--to trade", "nothing there"),
        ("hurt Ann 3d6 --dice 1,1,2", "", "nothing there"),
        ("fight start Ann --dice 6,6,6", "", "nothing there"),
        ("check Ann FO --dice 1,2,2", "--to fly", "not a use"),
        ("check Ann FO --dice 1,2,2", "2", "so many 1s"),
        ("check Ann FO --dice 6,6,6", "2", "one point"),
    ],
)
def test_a_spend_that_the_entry_does_not_allow(table, line, spend, cause):
    table.given(line)
    table.refused(f"spend Ann nar {spend} --on last", cause)
