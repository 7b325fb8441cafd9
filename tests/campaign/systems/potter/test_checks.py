import pytest

from tests.campaign.systems.potter.reading import pool, rolls


def test_the_young_wizard_throws_three_dice_at_four(potter):
    potter.given("set Ann bras=2 Lancer=1")
    assert rolls(potter.when("check Ann bras lancer --vs 4 --dice 4,3,6")) == [(3, 4, 2, True)]


def test_the_broken_wand_is_mended_with_one_success(potter):
    potter.given("set Ann tête=3")
    assert rolls(potter.when("check Ann tête bricolage --vs 6 --dice 2,5,6")) == [(3, 6, 1, True)]


def test_rodrigue_dances_with_four_successes(potter):
    potter.given("add Rodrigue jambes=3 Danse=1 vie=10")
    assert rolls(potter.when("check rod jambes danse --dice 4,5,6,6")) == [(4, 4, 4, True)]


def test_no_success_is_a_failure(potter):
    assert rolls(potter.when("check Ann cœur --dice 3,3")) == [(2, 4, 0, False)]


@pytest.mark.parametrize(
    ("word", "face"), [("facile", 3), ("normale", 4), ("difficile", 5), ('"très difficile"', 6), ("hard", 5)]
)
def test_the_table_of_difficulties(potter, word, face):
    assert rolls(potter.when(f"check Ann tete --vs {word} --dice {face - 1},{face}")) == [(2, face, 1, True)]


@pytest.mark.parametrize(("dice", "cost"), [(1, 2), (2, 4), (3, 8), (4, 16)])
def test_the_table_of_magic_costs(potter, dice, cost):
    assert pool(potter, f"check Ann tete --magic {dice}") == (2 + dice, 4)
    assert potter.gauge("Ann", "magie") == 30 - cost


def test_the_leap_over_the_chasm(potter):
    potter.given("set Ann jambes=1")
    assert potter.when("odds Ann jambes saut --vs 6")["success"] == pytest.approx(1 / 6, abs=1e-4)
    assert pool(potter, "check Ann jambes saut --vs 6 --spend magie --spend magie") == (3, 6)
    assert potter.gauge("Ann", "magie") == 26


@pytest.mark.parametrize(
    ("options", "dice"),
    [
        ("--prepared", 3),
        ("--take-time", 3),
        ("--helpers 2", 4),
        ("--helpers 9", 8),
        ("--combined", 1),
        ("--bonus -5", 1),
        ("--bonus -5 --magic 1", 2),
    ],
)
def test_what_changes_a_pool(potter, options, dice):
    assert pool(potter, f"check Ann tete {options}") == (dice, 4)


def test_combined_actions_each_lose_a_die_and_fail_together(potter):
    potter.given("set Ann mains=3 jambes=3")
    assert rolls(potter.when("check Ann mains --and saut --dice 1,2")) == [(2, 4, 0, False)]
    assert "fails at both" in potter.text("check Ann mains --and saut --and-vs 5 --dice 5,1,2,3")


def test_a_total_is_the_number_of_successes(potter):
    assert rolls(potter.when("check Ann tete --successes 2 --total 1")) == [(0, 4, 1, False)]
    potter.refused("check Ann tete --total 3", "These dice cannot give a total of 3")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("check Ann", "This test needs an attribute"),
        ("check Ann tete bras", "A test takes one attribute and one skill"),
        ("check Ann skill:Potions", "This test needs an attribute"),
        ("check Ann tete --vs 7", "7 is out of range"),
        ("check Ann tete --magic 5", "Magic buys at most 4 dice"),
        ("check Ann tete --spend money", "Only magic points help a roll"),
        ("check Bob tete --magic 1", "Bob has 1 magie, and this takes 2"),
        ("spend Ann magie --on last", "magie cannot be spent after a roll"),
        ("contest Ann tete vs Ann", "Ann cannot be both"),
    ],
)
def test_refusals(potter, line, cause):
    potter.given("add Bob vie=5 magie=1", "check Ann tete")
    potter.refused(line, cause)


def test_the_search_of_the_bookcase_takes_two_turns_for_all(potter):
    potter.given("add Bob vie=5")
    answer = potter.when("task party tete --for 2r --dice 1,1,1,4")
    assert (potter.now, [roll[3] for roll in rolls(answer)]) == (12, [False, True])


@pytest.mark.parametrize(
    ("bob", "dice", "won"),
    [
        ("bras=2 Lancer=1", "4,4,1,6,1,1", [True, False]),
        ("bras=1 Lancer=2", "6,1,1,4,1,1", [False, True]),
        ("bras=3 Lancer=1", "6,1,1,4,1,1,1", [False, True]),
        ("bras=2 Lancer=1", "6,4,1,5,5,3", [True, False]),
        ("bras=2 Lancer=1", "6,4,3,6,5,1", [False, True]),
        ("bras=2 Lancer=1", "6,2,1,6,1,1", [True, False]),
        ("bras=2 Lancer=1", "6,2,1,1,2,6", [False, False]),
        ("bras=1 Lancer=2", "1,1,1,3,3,3", [False, False]),
    ],
    ids=["successes", "skill", "attribute", "sixes", "fives", "twos", "draw", "no success"],
)
def test_a_duel_and_its_tie_break(potter, bob, dice, won):
    potter.given("set Ann Lancer=1", f"add Bob vie=5 {bob}")
    assert [roll[3] for roll in rolls(potter.when(f"contest Ann bras lancer vs Bob --dice {dice}"))] == won


def test_a_duel_of_three(potter):
    potter.given("add Bob vie=5", "add Cy vie=5")
    told = potter.text("contest Ann bras vs Bob,Cy --dice 4,1,1,1,4,4")
    assert "Cy wins against Ann" in told
    assert "Cy wins against Bob" in told


@pytest.mark.parametrize(("outcome", "winner"), [("success", "Ann"), ("failure", "Bob")])
def test_a_duel_whose_outcome_alone_is_known(potter, outcome, winner):
    potter.given("add Bob vie=5")
    assert f"{winner} wins" in potter.text(f"contest Ann bras vs Bob --outcome {outcome}")


def test_what_add_leaves_out_follows_the_settings(potter):
    potter.given("rule average=3 life=7", "add Bob bras=1")
    assert potter.sheet("Bob").attributes == {"bras": 1, "tete": 3, "coeur": 3, "mains": 3, "jambes": 3}
    assert potter.gauge("Bob") == 7
