"""The chapter "Les Actions", heading by heading."""

import pytest

from campaign.calendar.durations import HOUR, MINUTE
from tests.campaign.mechanics.d20.rolling import roll_events, rolled


def test_a_test_succeeds_from_the_difficulty_up(cof):
    assert rolled(cof, "check ann FOR --vs 15 --dice 12") == [(15, True)]
    assert rolled(cof, "check ann FOR --vs 15 --bonus -1 --dice 12") == [(14, False)]


def test_the_table_of_difficulties(cof):
    words = (
        "facile",
        "moyenne",
        "difficile",
        "très difficile",
        "extrêmement difficile",
        "pratiquement impossible",
    )
    found = [roll_events(cof, f'check bob FOR --vs "{word}"')[0]["against"] for word in words]
    assert found == [5, 10, 15, 20, 25, 30]


def test_the_table_of_abilities(cof):
    table = {
        "acrobatie": "dex",
        "baratiner": "cha",
        "bluffer": "cha",
        "connaissance": "int",
        "crocheter": "dex",
        "chercher un piège": "int",
        "détecter un piège": "sag",
        "détecter une embuscade": "sag",
        "désamorcer un piège": "dex",
        "escalade": "dex",
        "intimider": "for",
        "se cacher": "dex",
        "se déplacer en silence": "dex",
        "sauter": "dex",
        "retenir son souffle": "con",
    }
    assert {action: roll_events(cof, f"check ann {action}")[0]["traits"][0] for action in table} == table
    cof.given("set ann CHA=18")
    assert roll_events(cof, "check ann intimider")[0]["traits"] == ["cha"]
    assert roll_events(cof, "check ann escalade FOR")[0]["traits"] == ["for"]


def test_a_misspelt_action_is_refused_with_the_nearest(cof):
    assert (
        "crocheter"
        in cof.refused(
            "check ann crochter", "“crochter” is not an attribute or a skill of this campaign"
        ).hint
    )


def test_a_natural_20_succeeds_and_a_natural_1_fails(cof):
    assert rolled(cof, "check bob DEX --vs 30 --dice 20") == [(20, True)]
    assert rolled(cof, "check ann FOR --vs 2 --dice 1") == [(4, False)]


@pytest.mark.parametrize("secrecy", ["", "--secret"])
def test_the_players_hear_of_the_d12_only_if_they_know_of_the_weakness(cof, secrecy):
    cof.given(f"effect ann affaibli {secrecy}")
    assert "Ann rolls a d12 (weakened)" in cof.text("check ann FOR --dice 7")
    seen = cof.text("log --player")
    assert ("[7]" in seen, "d12" in seen, "weakened" in seen) == (True, not secrecy, not secrecy)


def test_the_weakened_roll_a_d12_which_fumbles_and_has_no_critical(cof):
    cof.given("effect ann affaibli", "effect bob immobilisé")
    cof.refused("check bob FOR --dice 13", "d12")
    assert rolled(cof, "check ann FOR --vs 16 --dice 12") == [(15, False)]
    assert rolled(cof, "check ann FOR --vs 2 --dice 1") == [(4, False)]


def test_a_path_adds_its_rank_and_only_the_highest_bonus_counts(cof):
    cof.given("set bob path:Végétaux=3", "set bob path:Musicien=2")
    assert rolled(cof, "check bob INT végétaux --dice 7") == [(10, True)]
    assert rolled(cof, "check bob CHA path:musicien --dice 7") == [(9, False)]
    assert rolled(cof, "check bob CHA musicien végétaux --dice 7") == [(10, True)]
    assert rolled(cof, "check bob CHA musicien --capacity 5 --dice 7") == [(12, True)]
    assert rolled(cof, "check bob CHA musicien --capacity 1 --dice 7") == [(9, False)]


def test_a_path_named_like_an_action_gives_both_rank_and_ability(cof):
    cof.given("set ann path:Acrobatie=2", "set bob DEX=18")
    assert rolled(cof, "check ann DEX acrobatie --dice 7") == [(7 + 1 + 2, True)]
    assert rolled(cof, "check party acrobatie --dice 7,7") == [(7 + 1 + 2, True), (7 + 4, True)]


def test_actions_and_paths_may_be_joined_by_a_plus(cof):
    cof.given('set ann "path:Voie du soldat=2"')
    assert rolled(cof, 'check ann "escalade+path:voie du soldat" --dice 7') == [(10, True)]
    assert rolled(cof, "check ann voie du soldat FOR --dice 7") == [(12, True)]


def test_actions_of_different_abilities_need_one_named(cof):
    cof.refused("check ann escalade connaissance", "different abilities")
    assert rolled(cof, "check ann escalade connaissance FOR --dice 7") == [(10, True)]
    assert rolled(cof, "check ann escalade sauter --dice 7") == [(8, False)]


def test_an_opposed_action_may_be_tried_against_a_difficulty(cof):
    assert roll_events(cof, "check ann course à pied")[0]["traits"] == ["con"]
    assert roll_events(cof, "check ann mentir")[0]["traits"] == ["cha"]


def test_a_difficulty_of_two_words_needs_no_quotes(cof):
    [roll] = roll_events(cof, "check ann FOR --vs très difficile")
    assert (roll["traits"], roll["against"]) == (["for"], 20)
    assert cof.when("odds ann FOR --vs très difficile")["success"] == pytest.approx(4 / 20)


@pytest.mark.parametrize(
    ("dice", "results"),
    [
        ("10,12", [True, False]),
        ("10,13", [False, False]),
        ("10,14", [False, True]),
        ("19,20", [False, True]),
        ("20,20", [True, False]),
        ("1,2", [False, True]),
        ("1,1", [False, False]),
    ],
)
def test_opposed_tests(cof, dice, results):
    assert [won for _total, won in rolled(cof, f"contest ann FOR vs bob --dice {dice}")] == results


def test_the_table_of_opposed_tests(cof):
    table = {
        "bras de fer": "for for",
        "convaincre": "cha cha",
        "course à pied": "con con",
        "sprint": "dex dex",
        "immobiliser": "for for",
        "jouer aux cartes": "int int",
        "ligoter": "dex dex",
        "mentir": "cha int",
        "bluffer": "cha int",
        "passer inaperçu": "dex sag",
        "se cacher": "dex sag",
        "se déplacer en silence": "dex sag",
    }
    for action, abilities in table.items():
        rolls = roll_events(cof, f"contest ann {action} vs bob")
        assert " ".join(roll["traits"][0] for roll in rolls) == abilities


def test_arm_wrestling_takes_three_wins_in_a_row(cof):
    line = "contest ann bras de fer vs bob --wins 3 --dice ann=9,9,2,9,9,9,9 --dice bob=5,5,15,5,12,5,5"
    assert "Ann wins 3 in a row against Bob" in cof.text(line)


def test_a_failure_starts_a_series_again(cof):
    assert "completes" in cof.text("task bob FOR --successes 2 --dice 10,9,10,10")
    assert cof.now == 40
    assert "does not complete" in cof.text("task bob FOR --successes 2 --tries 3 --dice 10,9,10")


@pytest.mark.parametrize(("face", "total"), [(9, 13), (10, 15), (20, 17)])
def test_cooperation(cof, face, total):
    assert rolled(cof, f"check ann FOR --helped-by party --dice {face},10")[1][0] == total


def test_a_helper_uses_the_ability_of_the_one_helped_and_their_own_rank(cof):
    cof.given("set bob CHA=18 path:Soldat=2")
    assert rolled(cof, "check ann intimider soldat --helped-by bob --dice 8,5") == [(10, True), (10, True)]


def test_nobody_helps_themselves(cof):
    cof.refused("check ann FOR --helped-by ann", "cannot be both")
    assert len(rolled(cof, "check party FOR --helped-by ann")) == 3


def test_nobody_takes_their_time_in_a_fight(cof):
    cof.given("fight start ann orc")
    cof.refused("check ann INT --take-10", "in a fight")
    assert rolled(cof, "check bob INT --take-10")[1] == (10, True)


def test_taking_20_with_a_d12_gives_12(cof):
    cof.given("effect bob affaibli")
    assert rolled(cof, "check bob INT --take-20 --vs 13")[1] == (12, False)


def test_taking_10_takes_2d6_minutes_and_may_not_be_enough(cof):
    assert rolled(cof, "check ann crocheter --take-10 --vs 11 --dice 3,4")[1] == (11, True)
    assert cof.now == 7 * MINUTE
    assert rolled(cof, "check ann crocheter --take-10 --vs 12")[1] == (11, False)


def test_taking_20_takes_2d6_hours_and_is_no_critical(cof):
    assert rolled(cof, "check party INT --take-20 --vs 21 --dice 1,2,2,3")[2:] == [(20, False)] * 2
    assert cof.now == 5 * HOUR
    assert (
        cof.refused("check ann INT --take-10 --take-20", "A character takes 10 or 20, not both").exit_code
        == 2
    )


def test_the_higher_level_wins_a_conflict_of_capacities(cof):
    assert "Ann has the higher level" in cof.text("conflict bob ann")
    assert "cancel out" in cof.text("conflict bob orc")


def test_luck_adds_ten_a_point_after_the_roll(cof):
    cof.given("check ann FOR --vs 25 --dice 4", "spend ann pc 2 --on last --yes")
    [roll] = cof.when("log")["entries"][-1]["rolls"]
    assert (roll["faces"], roll["total"], roll["success"], cof.gauge("Ann", "pc")) == ([4], 27, True, 2)
    cof.given("undo --yes")
    assert cof.gauge("Ann", "pc") == 4


def test_luck_is_refused_where_it_can_do_nothing(cof):
    cof.refused("check ann FOR --spend pc", "No point helps before this roll")
    cof.given("check ann FOR --dice 1")
    cof.refused("spend ann pc --on last --yes", "natural 1")
    cof.given("check ann FOR --take-10")
    cof.refused("spend ann pc --on last --yes", "Ann rolled no test there")
    cof.given("set bob pc=0", "check bob FOR --dice 2")
    cof.refused("spend bob pc --on last --yes", "Bob has 0 PC, and this takes 1")


@pytest.mark.parametrize(("dice", "loser"), [("10,20", "ann"), ("20,15", "bob")])
def test_luck_is_refused_against_a_lone_critical(cof, dice, loser):
    cof.given(f"contest ann FOR vs bob --dice {dice}")
    cof.refused(f"spend {loser} pc --on last --yes", "lone critical")


@pytest.mark.parametrize("dice", ["20,20", "10,10"])
def test_luck_turns_a_contest_that_totals_decide(cof, dice):
    cof.given(f"contest ann FOR vs bob --dice {dice}")
    assert "Bob wins against Ann" in cof.text("spend bob pc --on last --yes")


def test_luck_spent_on_no_roll_says_so(cof):
    cof.text("spend ann pc")
    assert "--on last" in " ".join(cof.warnings)
    assert cof.gauge("Ann", "pc") == 3


def test_odds(cof):
    def odds(line):
        return cof.when(f"odds {line}")["success"]

    assert odds("ann FOR --vs 15") == pytest.approx(9 / 20)
    assert (odds("ann FOR --vs 2"), odds("ann FOR --vs 30")) == pytest.approx((19 / 20, 1 / 20))
    assert odds("ann FOR --vs 15 --helped-by bob") == pytest.approx((9 * 9 + 10 * 11 + 1 * 13) / 400)
    assert (odds("ann FOR --vs 13 --take-10"), odds("ann FOR --vs 24 --take-20")) == (1, 0)
    assert odds("ann INT vs bob") == pytest.approx(190 / 400)
    assert odds("ann INT vs bob --wins 3") == pytest.approx(1 / 2)
    cof.given("effect ann affaibli")
    assert odds("ann FOR --vs 10") == pytest.approx(6 / 12)


@pytest.mark.parametrize("test", ["FOR --vs 15", "FOR vs bob"])
def test_odds_offer_luck_only_to_those_who_have_some(cof, test):
    assert ["luck" in cof.text(f"odds {who} {test}") for who in ("ann", "orc")] == [True, False]


def test_the_odds_of_a_series(cof):
    def bout(line):
        return cof.when(f"odds {line}")["success"]

    won, lost = bout("ann FOR vs bob"), bout("bob FOR vs ann")
    p, q = won / (won + lost), lost / (won + lost)
    # After a win, x = p + q·y; after a loss, y = p·x.
    x = p / (1 - p * q)
    assert bout("ann FOR vs bob --wins 2") == pytest.approx(p * x + q * p * x)
