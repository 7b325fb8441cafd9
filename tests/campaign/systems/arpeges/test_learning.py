import pytest

from tests.campaign.systems.arpeges.reading import hero, margins, progress


def test_example_3_1(game):
    game.given('add Gontrand cp=3 "Épée longue=-1" "cost:Épée longue=20"')
    assert margins(game.when("check gontrand cp mn épée longue --dice 10,10,3,3")) == [22]
    gauges = hero(game, "Gontrand").gauges
    px = [(gauges[f"px:{name}"].value, gauges[f"px:{name}"].max) for name in ("cp", "mn", "Épée longue")]
    assert px == [(1, 2000), (1, 1000), (1, 80)]


def test_a_level_is_bought_as_soon_as_it_can_be(game):
    game.given("add Ann skill:Épée=-1 px:Épée=79 px:cp=999", "check ann cp mn épée --dice 1,10,10,2")
    assert progress(game, "Ann", "Épée") == (0, 20, 1)
    assert (game.sheet("Ann").attributes["cp"], game.gauge("Ann", "px:cp")) == (1, 1)


def test_examples_3_2_and_3_4(game):
    game.given(
        "add Geoffroi skill:Épée=3 cost:Épée=23 px:Épée=38", 'specialise geo épée "Épée longue" --field 20'
    )
    assert progress(game, "Geoffroi", "Épée") == (3, 23, 38)
    assert progress(game, "Geoffroi", "Épée longue") == (3, 20, 15)


def test_example_3_3(game):
    game.given('add Geoffroi "skill:Arc court=-3"', 'generalise geo "arc court" Arcs --field général')
    assert progress(game, "Geoffroi", "Arcs") == (-6, 23, 0)
    assert progress(game, "Geoffroi", "Arc court") == (-3, 20, 0)
    game.refused(
        'generalise geo "arc court" Tir --field 17', "The narrower skill must have the smaller field"
    )
    game.refused(
        'specialise geo "arc court" Tir --field 23', "The narrower skill must have the smaller field"
    )
    game.refused('specialise geo "arc court" Arcs --field 17', "Geoffroi already has Arcs")


def test_px_follow_a_change_of_cost(game):
    game.given("add Ann skill:Épée=3 px:Épée=38 cost:Épée=23", "set ann access:Épée=usuelle")
    assert progress(game, "Ann", "Épée") == (3, 20, 15)
    game.given("set ann access:Épée=-5")
    assert progress(game, "Ann", "Épée") == (3, 28, 100)
    game.given("set ann trade:Épée=3 field:Épée=20")
    assert progress(game, "Ann", "Épée") == (3, 22, 25)


def test_starting_skills(game):
    game.given(
        "add Ann",
        "learn ann Forgeron --as métier --field général",
        "learn ann Clous --of forgeron --field 17",
        "learn ann Pêche --as hobby --access commune",
        "learn ann Saut --as talent --field simple",
        "learn ann Physique --field vaste --familiarity 5",
    )
    learnt = [
        progress(game, "Ann", skill)[:2] for skill in ("Forgeron", "Clous", "Pêche", "Saut", "Physique")
    ]
    assert learnt == [(-3, 20), (3, 17), (-5, 13), (-3, 13), (-35, 40)]
    game.refused("learn ann Boulanger --as métier", "Forgeron")
    game.refused("learn ann Plongeon --of saut --field 10", "Saut is not Ann's trade, nor a hobby")


def test_study_gives_one_px_a_day_and_two_with_a_better_teacher(game):
    game.given("add Ann skill:Luth=-10", "add Bob Luth=-10", "add Maître Luth=-9")
    game.given("study ann luth --for 9d", "study bob luth --teacher maître --for 9d", "advance --until done")
    # Bob's level costs 10 px, or 5 days; he then knows as much as his teacher.
    assert (progress(game, "Ann", "Luth"), progress(game, "Bob", "Luth")) == ((-10, 20, 9), (-9, 20, 4))


def test_subjects_take_the_days_in_turn(game):
    game.given("add Ann skill:Luth=0", "study ann luth cp --for 5d", "advance 1w")
    assert (game.gauge("Ann", "px:Luth"), game.gauge("Ann", "px:cp")) == (3, 2)


def test_awarded_px_start_an_unknown_skill_from_its_default_level(game):
    game.given("add Ann", "award ann px:médecine 4")
    assert progress(game, "Ann", "Médecine") == (-18, 20, 1)


def test_examples_8_1_to_8_3(game):
    game.given(
        "create Martin --archetypes ii,i,iii,iii,ii,iii --qualities i,iii,ii,iv --dice 5,2,4,3,1,1,3,4"
    )
    assert game.sheet("Martin").attributes == {
        "cp": 2,
        "ag": -1,
        "it": 0,
        "ig": 0,
        "pu": 2,
        "rs": 1,
        "mn": -2,
        "pr": 1,
    }


def test_creation_without_dice_in_the_order_chosen(game):
    game.given("create Lou --no-dice --order mental,contrôle,physique,capacité")
    assert game.sheet("Lou").attributes == {
        "cp": 0,
        "ag": -1,
        "it": 2,
        "ig": 1,
        "pu": -1,
        "rs": -1,
        "mn": 0,
        "pr": 0,
    }


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--archetypes i,ii", "This takes 6 answers, not 2"),
        ("--qualities i,ii,iii,v", "“v” is not an answer"),
        ("--order mental", "The pairs are ranked by --archetypes, or by an --order that names all four"),
        ("--total 6", "These dice cannot give a total of 6"),
    ],
)
def test_a_malformed_questionnaire_is_refused(game, options, cause):
    game.refused(f"create Lou {options}", cause)


def test_example_18_2(game):
    game.given(
        "add Humain", "add Nain race:rs=3 race:it=-2", "add Géant race:cp=7 race:it=-2", "reference géant"
    )
    races = [hero(game, name).family("race") for name in ("Humain", "Nain", "Géant")]
    assert races == [{"cp": -7, "it": 2}, {"cp": -7, "rs": 3}, {}]


def test_px_are_awarded_to_a_subject(game):
    game.given("add Ann")
    assert "px:" in game.refused("award ann px 3", "Px belong to a skill or to an Attribute").hint
    game.text("award ann xp 3")
    assert "px:" in game.warnings[0]


def test_a_new_reference_reaches_the_models_and_waits_for_a_party_that_is_split(game):
    game.given("add Humain", "add Géant race:cp=7", "add Nain --model race:cp=1", "split town humain")
    game.refused("reference géant", "the party is split")
    game.given("rejoin town", "reference géant", "add Gimli --like nain")
    assert [game.sheet(who).values["race:cp"] for who in ("Humain", "Gimli")] == [-7, -6]


def test_px_are_added_to_and_taken_from_where_there_were_none(game):
    game.given("add Ann skill:Épée=3", "set ann px:épée+=5", "set ann px:Épée-=2")
    assert game.gauge("Ann", "px:Épée") == 3
