import pytest

from campaign import Request


@pytest.fixture
def pair(flags):
    flags.given("add Ann", "add Bob")
    return flags


def faces(answer):
    return {roll["who"]: roll["faces"] if roll["typed"] else "derived" for roll in answer["rolls"]}


def test_faces_go_to_the_rolls_in_order_and_the_program_rolls_the_rest(pair):
    assert faces(pair.when("check party FO --dice 1,2,3")) == {"Ann": [1, 2, 3], "Bob": "derived"}
    assert faces(pair.when("check party FO --dice 1,2,3 --dice ann=4,5,6")) == {
        "Ann": [4, 5, 6],
        "Bob": [1, 2, 3],
    }


def test_a_total_is_the_sum_of_the_dice_alone(pair):
    first, second = pair.when("check party FO --bonus 2 --total bob=9")["rolls"]
    assert not first["typed"]
    assert (second["faces"], second["typed"], second["total"], second["success"]) == (None, True, 11, True)


def test_an_outcome_on_advance_holds_for_all_its_tests(pair):
    pair.given("set party food=none")
    rolls = pair.when("advance 8d --outcome success --outcome bob=failure")["rolls"]
    assert [(roll["who"], roll["success"]) for roll in rolls] == [("Ann", True), ("Bob", False)] * 4


@pytest.mark.parametrize(
    ("dice", "cause"),
    [
        ("--dice 1,2", "inside a roll"),
        ("--dice 1,2,3,4", "Too many"),
        ("--dice 1,2,7", "no face 7"),
        ("--dice 0,2,3", "no face 0"),
        ("--dice bob=1,2,3", "Too many"),
        ("--dice a,b,c", "not a whole number"),
        ("--total 19", "total of 19"),
        ("--outcome maybe", "not an outcome"),
        ("--outcome success,success", "No test"),
    ],
)
def test_dice_that_do_not_fit_are_refused(pair, dice, cause):
    pair.refused(f"check ann FO {dice}", cause)


def test_damage_never_heals(pair):
    pair.given("hurt ann 2", "hurt ann 1d6-6 --dice 1")
    assert pair.gauge("Ann") == 8


def test_asking_is_for_player_characters_and_holds_no_lock(pair, new_table):
    pair.given("add Ogre --npc")
    asked = []

    def ask(question):
        asked.append((question.name, question.count_of_dice, question.sides, question.against))
        with new_table(path=pair.path).game.transaction(write=True):
            return (6, 5, 4) if question.name == "Ann" else None

    plan = pair.game.plan(Request(pair.game.commands.Check("party,ogre", ("FO",))), ask=ask)
    assert asked == [("Ann", 3, 6, 10), ("Bob", 3, 6, 10)]
    assert [roll.typed for roll in pair.game.apply(plan).rolls] == [True, False, False]
