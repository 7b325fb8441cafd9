"""What the games of dice pools ask for: a price for pushing, 1s that cancel, and soak."""

from fractions import Fraction
from itertools import product

import pytest

from campaign.errors import Refused

GAME = """
[attribute]
body = 3
[gauge]
hp = 10
will = { start = 2 }
stress = {}
[value]
armour = 0
[test]
kind = "pool"
roll = "max(1, {value})d6>=5"
[grade.botch]
if = "not {success} and {ones} >= 2"
do = "award self stress {ones}"
[spend.push]
if = "not {push}"
reroll = "{face} > 1 and {face} < 5"
do = "hurt self {ones}"
[spend.will]
pool = "will"
adds = "{amount}"
[attack]
test = "body"
defense = "body"
damage = "{weapon} + {margin}"
soak = "{armour}d6>=5"
"""


@pytest.fixture
def table(table_of):
    table = table_of(GAME)
    table.given("add Ann weapon:Bat=2", "add Orc --npc")
    return table


def test_a_push_is_paid_for_by_the_final_faces_and_undone_with_it(table):
    table.given("check ann body --dice 1,2,3", "spend ann push --on last --dice 1,6 --yes")
    assert table.gauge("Ann") == 10 - 2
    table.given("undo --yes")
    assert table.gauge("Ann") == 10


def test_the_lines_of_a_grade_read_the_whole_roll(table):
    table.given("check ann body --dice 1,1,1")
    assert table.gauge("Ann", "stress") == 3


def test_a_success_that_was_bought_is_told(table):
    table.given("check ann body --dice 2,2,2")
    assert "Ann: the result includes +2 (will)" in table.text("spend ann will 2 --on last --yes")


def test_a_pool_may_keep_one_die(table):
    assert Fraction(table.when("odds ann body --bonus -9")["exact"]) == Fraction(1, 3)


def test_ones_may_cancel_successes_in_play_and_in_the_odds(table_of):
    table = table_of(
        '[attribute]\nbody = 3\n[test]\nkind = "pool"\nroll = "{value}d6>=5"\nworth = "{dice} - {ones}"'
    )
    table.given("add Ann")
    assert table.when("check ann body --dice 6,1,3")["rolls"][0]["success"] is False
    passed = sum(
        sum(face >= 5 for face in faces) > faces.count(1) for faces in product(range(1, 7), repeat=3)
    )
    assert Fraction(table.when("odds ann body")["exact"]) == Fraction(passed, 216)


def test_an_attack_with_no_success_wins_no_tie(table):
    table.given("attack ann orc --dice 2,2,2,2,2,2")
    assert table.gauge("Orc") == 10
    table.given("attack ann orc --dice 5,2,2,5,2,2")
    assert table.gauge("Orc") == 10 - 2


def test_the_target_rolls_the_soak_and_the_players_do_not_see_its_dice(table):
    table.given("set orc armour=3")
    said = table.text("attack ann orc --dice ann=5,5,5 --dice orc=2,2,2,6,6,4")
    assert "Ann, damage: 2 + 3 = 5" in said
    assert "Orc, soak (3d6>=5): [6 6 4] = 2" in said
    assert table.gauge("Orc") == 10 - (5 - 2)
    assert "3d6" not in table.text("log --player")


def test_the_working_of_damage_keeps_the_figures_of_a_foe_from_the_players(table_of):
    table = table_of(GAME.replace("+ {margin}", "+ 20 - {target.armour}").replace("soak", "#"))
    table.given("add Ann weapon:Bat=2", "add Orc --npc armour=17")
    assert "2 + 20 - 17 = 5" in table.text("attack ann orc --dice 5,5,5,2,2,2")
    assert "17" not in table.text("log --player")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [("hurt self {ones}", "hurt self {oens}", "spend.push.do"), ("{armour}d6", "{armor}d6", "attack.soak")],
)
def test_a_slip_in_them_is_named(table_of, old, new, cause):
    with pytest.raises(Refused, match=cause):
        table_of(GAME.replace(old, new))


def test_a_face_too_many_is_traced_to_the_roll_that_it_spills_into(table):
    refusal = table.refused("attack ann orc --dice 5,5,5,6", "a d6 is missing")
    assert "It is Orc's, and begins 6." in refusal.hint
