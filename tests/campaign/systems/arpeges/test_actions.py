from fractions import Fraction

import pytest

from campaign.dice.source import Dice
from campaign.engine.turn import Turn
from tests.campaign.systems.arpeges.reading import hero, margins, progress, told


def odds(game, kind, *people, **fields):
    state = game.state()
    turn = Turn(game.game.system, state, 0, Dice(lambda *key: 1))
    command = game.game.commands.by_name[kind](**fields).bind(state)
    return command.odds(turn, *(hero(game, name) for name in people))


def test_typed_faces_are_the_luck_die_then_the_bad_luck_die(game):
    game.given("add Ann")
    (roll,) = game.when("check ann cp pu --dice 10,4,3")["rolls"]
    assert (roll["faces"], roll["total"], roll["success"]) == ([10, 4, 3], 11, True)


def test_example_1_3(game):
    game.given("add Ann", "rule die=chifoumi")
    assert margins(game.when("check ann force --dice 1,3,3,2,1,2")) == [6]


def test_example_4_1(game):
    game.given("add Ann ag=2 mn=1 skill:Acrobatie=2")
    assert margins(game.when("check ann acrobatie --vs -3 --bonus -3 --dice 5,5")) == [-1]
    assert odds(game, "Check", "Ann", who="Ann", traits=("acrobatie",), vs="-6").success == Fraction(5, 11)


def test_example_4_2(game):
    game.given("add Joueur it=2 mn=3 skill:Baratin=-1", "add Marchand it=2 pr=1 Baratin=2")
    line = "contest joueur it mn baratin vs marchand it pr baratin --parry -3 --dice "
    seen_through = game.when(line + "6,5,4,4")
    assert margins(seen_through) == [2, 2] and told(seen_through, "parried")
    assert told(game.when(line + "6,5,1,4"), "unparried")
    assert margins(game.when(line + "1,5")) == [-3]


def test_an_opposition_on_two_rolls_or_one(game):
    game.given("add Ann cp=2", "add Bob")
    winner = game.when("contest ann force vs bob --total 0,3")
    assert [roll["success"] for roll in winner["rolls"]] == [False, True]
    assert told(game.when("contest ann force vs bob --total 1,3"), "contest_drawn")
    assert told(game.when("contest ann force vs bob --one-roll --total -2"), "contest_drawn")
    assert "Ann wins" in game.text("contest ann force vs bob --one-roll --total -1")
    assert "Bob wins" in game.text("contest ann force vs bob --outcome failure")


def test_exact_odds(game):
    game.given("add Ann", "add Bob")
    alone = odds(game, "Check", "Ann", who="Ann")
    # To fail: as many re-openings and last faces 6 apart, one fewer and not 5 ahead, or fewer still.
    from_minus_five = 1 - (
        Fraction(9, 11) * Fraction(6, 81) + Fraction(9, 110) * Fraction(71, 81) + Fraction(1, 110)
    )
    assert (alone.success, alone.with_points["motivated"]) == (Fraction(6, 11), from_minus_five)
    sides = {"who": "Ann", "traits": ("force",), "other": "Bob", "other_traits": ("force",)}
    one = odds(game, "Contest", "Ann", "Bob", one_roll=True, **sides)
    assert (one.success, one.grades["draw"]) == (Fraction(5, 11), Fraction(1, 11))
    assert odds(game, "Contest", "Ann", "Bob", parry=0, **sides).success == Fraction(30, 121)
    two = odds(game, "Contest", "Ann", "Bob", **sides)
    assert 2 * two.success + two.grades["draw"] == 1


def test_the_odds_of_a_reroll_are_those_of_the_better_die(game):
    game.given("add Ann", "rule die=closed")
    faces = range(1, 11)
    saved = sum(10 if luck >= bad else max(11 - bad, luck) for luck in faces for bad in faces)
    assert odds(game, "Check", "Ann", who="Ann").with_points["reroll"] == Fraction(saved, 1000)


@pytest.mark.parametrize(
    ("sheet", "options", "margin"),
    [
        ("cp=1 race:cp=7", "force", 8),
        ("douleur=2", "force", -2),
        ("", "force --actions 3", -6),
        ("", "force --acting 4 --die +-d5o", 4),
        ("tool:Levier=+3", "force --tool levier", 3),
        ("tool:Levier=+3", "force", 0),
        ("tool:Cotte=ag:-2,always", "ag mn", -2),
        ("tool:Cotte=ag:-2,always", "force", 0),
        ("ag=2 pu=1 tool:Cheval=ag=8", "rapidité --tool cheval", 9),
        ("wound:traumatisme=1", "force --triggered", -3),
        ("ig=2 pr=1 skill:Lire=1 pair:Lire=ig+pr", "lire", 4),
        ("cost:Lire=25 familiarity:Lire=7", "ig pr lire", -18),
        ("cp=1 mn=1", "combat à mains nues", -18),
    ],
)
def test_what_adds_to_a_roll(game, sheet, options, margin):
    game.given(f"add Ann {sheet}")
    assert margins(game.when(f"check ann {options} --total 0")) == [margin]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("cp ag pu", "A roll takes two different Attributes at most"),
        ("cp corps", "A roll takes two different Attributes at most"),
        ("médecine esquive", "A roll takes one skill"),
        ("force --acting 6", "6 is out of range"),
        ("force --vs dur", "“dur” is not a whole number"),
        ("force --tool levier", "There is no tool called “levier” on that sheet"),
        ("force --points 1", "Ann has 0 points, and this takes 1"),
        ("force --die closed --total 10", "These dice cannot give a total of 10"),
        ("force --dice 10,4", "The dice end inside a roll: a d10 is missing"),
        ("force --spend survie --spend fougue", "Only one point of Motivation counts before a roll"),
        ("force --spend money", "“money” is not a Motivation"),
    ],
)
def test_a_malformed_check_is_refused(game, options, cause):
    game.given("add Ann")
    game.refused(f"check ann {options}", cause)


def test_diceless_play_spends_points_and_turns_the_rest_into_px(game):
    game.given("rule die=diceless points=10", "add Ann skill:Chant=0", "session start")
    assert margins(game.when("check ann it mn chant --vs -4 --acting 2 --points 3")) == [1]
    game.given("spend ann points 7 --to chant")
    assert (game.gauge("Ann", "points"), progress(game, "Ann", "Chant")) == (0, (0, 20, 7))


def test_quality(game):
    game.given("add Ann")
    assert told(game.when("check ann ig mn --quality --total 7"), "quality") == [{"quality": 1}]


def test_a_task_takes_time_and_several_workers(game):
    game.given("add Ann", "add Bob")
    # +1, then -4 floored at 0 and one point harder; then +2, +1 and +1.
    answer = game.when("task ann,bob ig mn --every 1h --quality --total 0,-10,6,1,1")
    assert margins(answer) == [0, -10, 5, 0, 0]
    assert [each["points"] for each in told(answer, "task_points")] == [1, 0, 2, 3, 4]
    assert (game.now, told(answer, "quality")) == (3 * 3600, [{"quality": -5}])


def test_a_hopeless_task_is_abandoned_after_twenty_rolls(game):
    game.given("add Ann")
    answer = game.when("task ann ig mn --vs -50 --die closed")
    assert len(answer["rolls"]) == 20
    assert told(answer, "task_left") == [{"points": 0, "size": 4, "difficulty": -70}]


def test_example_10_1(game):
    game.given(*(f"add P{place} cp={cp}" for place, cp in enumerate([-10, -5, -5, 3, 4, 5])))
    assert margins(game.when("check party cp --together --total 0")) == [9]
    assert game.when("combine -10 2x-5 +3 +4 +5") == {"value": 9, "summed": 9}


def test_example_10_2(game):
    game.given("add Garde --npc --count 25 ag=2 pu=1")
    for line in ("crowd 25 --level 3", "crowd Garde* ag pu"):
        assert told(game.when(f"{line} --vs -5 --dice 10,6"), "crowd") == [
            {"size": 25, "passed": 17, "failed": 8}
        ]
    game.given("set g1 ag=8")
    game.refused("crowd Garde* ag pu", "Their levels are more than 5 apart")
    game.refused("crowd g1 ag pu", "at least two who can act")


def test_examples_10_3_and_10_4(game):
    answer = game.when("crowd 300 --by-margin --total 2")
    counts = {row["margin"]: row["count"] for row in told(answer, "crowd_margin")}
    assert [counts[margin] for margin in range(5)] == [25, 28, 30, 27, 25]
    assert told(answer, "crowd")[0]["passed"] == 210


@pytest.mark.parametrize(
    ("line", "value", "measure"),
    [
        ("250", 24, 250),
        ("0.7", -1, 0.8),
        ("-23", -23, 0.005),
        ("750kg 2500 kg", 5, 3),
        ("200 mph 30s --to km", 4, 2.5),
        ("1h --to s", 36, 4000),
    ],
)
def test_values(game, line, value, measure):
    answer = game.when(f"value {line}")
    assert (answer["value"], answer["measure"]) == (value, measure)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("value 0", "Only a Measure above zero has a Value"),
        ("value 3kg 2s", "These two quantities do not give a third"),
        ("value 3kg --to m", "This quantity cannot be given in m"),
        ("value 1 2 3", "Give one quantity, or two"),
        ("combine 0x3", "0 is out of range"),
    ],
)
def test_a_sum_that_means_nothing_is_refused(game, line, cause):
    game.refused(line, cause)


@pytest.mark.parametrize(
    ("key", "line", "source"),
    [
        ("race:cp=3", "check ann force", "+3 race"),
        ("armour=3", "hurt ann 0 --class masse", "+3 armour"),
        ("style:ff=3", "attack ann bob", "+3 FF"),
    ],
)
def test_what_was_set_in_secret_adds_to_a_roll_unexplained(game, key, line, source):
    game.given("add Ann", "add Bob", f"set ann {key} --secret")
    assert source in game.text(line)
    seen = game.text("log --player")
    assert (source in seen, "+3 unexplained" in seen) == (False, True)


def test_a_tool_that_was_given_in_secret_is_not_named_to_the_players(game):
    game.given("add Ann", "set ann tool:Malédiction=-2,always --secret", "check ann force")
    assert "Malédiction" in game.text("log")
    assert "Malédiction" not in game.text("log --player")


def test_two_characteristics_are_counted_with_a_warning(game):
    game.given("add Ann cp=2 it=1")
    assert margins(game.when("check ann cp it --vs -3 --dice 10,4,3")) == [11]
    assert (game.gauge("Ann", "px:cp"), game.gauge("Ann", "px:it")) == (1, 1)
    game.text("check ann cp it")
    assert "pairs one of" in game.warnings[0]
    game.text("check ann pu cp")
    assert not game.warnings


@pytest.mark.parametrize(
    ("line", "total"),
    [
        ("±d10° --dice 10,4,3", 11),
        ("+-d10 --dice 10,4", 6),
        ("d5° --dice 6,3", 7),
        ("chifoumi --dice 1,3,3,2,1,2", 6),
        ("d10 --dice 10", 10),
        ("2d6+1 --dice 3,4", 8),
    ],
)
def test_free_dice_take_the_book_s_notation(game, line, total):
    (roll,) = game.when(f"roll {line}")["rolls"]
    assert (roll["total"], roll["success"]) == (total, None)


def test_example_18_1(game):
    assert [game.when(f"value {times}")["value"] for times in (5, 2, 10)] == [7, 3, 10]
    game.given("add Géant race:cp=7 race:it=-2 cp=3", "add Nain race:rs=3 race:it=-2")
    assert margins(game.when("check géant force --total 0")) == [10]
    assert margins(game.when("check nain moral --total 0")) == [1]
