import pytest

from tests.campaign.systems.arpeges.reading import harm, hero, margins, told

GUN = "weapon:Fusil=aimed:12/2/6,burst:20,class:fusil skill:Fusil=2"


@pytest.fixture
def duel(game):
    game.given(
        'add David ag=2 mn=1 cp=-1 "skill:Lame courte=1"'
        ' "weapon:Dague=skill:Lame courte,ag+mn,+3/0/+2/+3,-1/-3/-10/-20/-25/-30"',
        'add Goliath --npc cp=2 rs=1 armour=2 "skill:Lame longue=0"'
        ' "weapon:Épée=skill:Lame longue,cp+mn,+3/+2/+3/+5,class:épée"',
        "fight start david goliath",
    )
    return game


def declared(game, line):
    """Speed, then defence."""
    (facts, *_others) = told(game.when(f"declare {line}"), "declares")
    return facts["speed"], facts["defence"]


def damage(answer):
    return [hit["damage"] for hit in told(answer, "hits")]


def who_rolled(answer):
    return [roll["who"] for roll in answer["rolls"]]


def test_example_15_4(duel):
    assert declared(duel, "david goliath --fr 3 --fd 3") == (9, 4)
    assert declared(duel, "goliath david --as forcée") == (5, 1)
    first = duel.when("fight next --total 3,-5,-1")
    # +4 against +1; a soak at -6; then +3 against +4.
    assert (who_rolled(first), margins(first), damage(first)) == (
        ["David", "Goliath", "Goliath"],
        [3, -6, -1],
        [6],
    )
    assert harm(duel, "Goliath") == (1, 0)

    assert declared(duel, "david goliath --fd 5") == (6, 4)
    assert declared(duel, "goliath david --as forcée --adverb totale") == (4, -2)
    second = duel.when("fight next --total -1,3,-5,11")
    # +1 against -2 and +7 against +4, both struck before either is soaked.
    assert who_rolled(second) == ["David", "Goliath", "Goliath", "David"]
    assert (margins(second), damage(second)) == ([3, 3, -9, 1], [8, 9])
    assert (harm(duel, "Goliath"), harm(duel, "David")) == ((2, 0), (0, 0))

    assert declared(duel, "goliath david --fd 8 --ff 5") == (3, -3)
    third = duel.when("attack david goliath --fd 5 --total 0,-9,0")
    # +2 against -3; a soak at -14; and he faints before he can strike back.
    assert (margins(third), damage(third)) == ([5, -14, -4], [8])
    assert harm(duel, "Goliath") == (5, 1)
    assert (duel.sheet("Goliath").conditions, len(told(third, "too_late"))) == (["fainted"], 1)


def test_examples_15_1_and_15_2(duel):
    assert declared(duel, "david goliath --as forcée --adverb totale") == (6, -1)
    assert damage(duel.when("fight next --total 0,9")) == [8]
    assert declared(duel, "david goliath --as forcée --ff 0") == (6, 4)
    assert damage(duel.when("fight next --total 0,9")) == [6]


def test_example_15_3(game):
    game.given("add Ogre cp=3 rs=1 armour=3", "add Nain Massue=5 weapon:Massue=yes", "fight start ogre nain")
    answer = game.when("attack nain ogre --fd 5 --total 0,-4")
    assert (margins(answer)[1], game.sheet("Ogre").conditions) == (-5, ["dazed"])
    by_round = []
    for _round in range(3):
        by_round += margins(game.when("check ogre ag mn --total 0"))
        game.given("fight next")
    assert by_round == [0, -1, 0]


def test_being_dazed_can_break_concentration(game):
    game.given("add Ann", "effect ann concentrée")
    assert margins(game.when("hurt ann sonné --total 2")) == [-1]
    assert game.sheet("Ann").conditions == ["dazed"]


def test_a_simultaneous_blow_is_struck_even_by_the_dead(duel):
    duel.given("declare goliath david", "attack david goliath --total 9,9,-40,-40")
    assert not duel.sheet("David").alive and not duel.sheet("Goliath").alive


@pytest.mark.parametrize(
    ("before", "options", "margin"),
    [
        ("note nothing", "", 3),
        ("note nothing", "--as feintée --adverb assez", 5),
        ("note nothing", "--as rapide", 3),
        ("note nothing", "--as retenue", 0),
        ("note nothing", "--as forcée --melee", 0),
        ("note nothing", "--defence full", 0),
        ("note nothing", "--defence surprised", 8),
        ("note nothing", "--defence unseen", 10),
        ("note nothing", "--actions 2", 0),
        ("declare goliath --as défensive", "", 0),
        ("effect goliath fainted", "", 10),
        ('set goliath "offhand=main gauche"', "", 0),
        ('set david "offhand=main gauche"', "", 2),
        ("set david style:ff=2 style:fd=1", "", 4),
        ("set goliath style:ff=2", "", 5),
    ],
)
def test_what_changes_a_blow(duel, before, options, margin):
    duel.given(before)
    assert margins(duel.when(f"attack david goliath {options} --total david=0"))[0] == margin


@pytest.mark.parametrize("options", ["--as retenue --adverb 2", "--fd -2"])
def test_a_pulled_blow_does_less(duel, options):
    answer = duel.when(f"attack david goliath {options} --total david=0")
    assert (margins(answer)[0], damage(answer)) == (1, [1])


def test_a_change_of_mind_costs_one_once_another_has_spoken(duel):
    duel.given("declare david goliath --fr 1")
    assert declared(duel, "david goliath --fr 2") == (8, 4)
    duel.given("declare goliath david")
    assert declared(duel, "david goliath") == (5, 3)


def test_the_surprised_parry_at_minus_five_for_one_round(duel):
    duel.given("fight end", "fight start david --surprised goliath")
    assert declared(duel, "goliath david") == (5, -1)
    duel.given("fight next --total -9")
    assert declared(duel, "goliath david") == (5, 4)


def test_two_targets_are_two_actions(duel):
    duel.given("add Garde Combat à mains nues=4")
    answer = duel.when("attack david goliath,garde --total -1,-1")
    assert margins(answer) == [-1, -1]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--ff 6", "The Finesse factor cannot pass +5"),
        ("--fr -1", "Finesse and speed are never negative"),
        ("--fd -1 --melee", "can only charge, strike several times or defend"),
        ("--as feintée --melee", "can only charge, strike several times or defend"),
        ("--as défensive", "An attack has a target, and a defence has none"),
        ("--distance 20", "Dague cannot be used in that way"),
        ("--dodge 3", "An attack is either a shot or a blow"),
        ('--with "main gauche"', "Main gauche has no damage class"),
        ("--with bazooka", "There is no weapon called “bazooka” on that sheet"),
    ],
)
def test_an_impossible_attack_is_refused(duel, options, cause):
    duel.refused(f"attack david goliath {options}", cause)


def test_an_aimed_shot(game):
    game.given(f"add Ann {GUN} projectile:Balle=aimed:1/0/2", "add Ours size=3")
    answer = game.when("attack ann ours --distance 20 --ammo balle --fr 1 --fd 2 --total 0,1")
    # 2 + 12 + 1 - 1 - 2 + 3 - 13, for 6 + 2 + 2.
    assert (margins(answer), damage(answer), harm(game, "Ours")) == ([2, -9], [10], (1, 0))


def test_shots_come_before_blows(duel):
    duel.given(f"add Ann {GUN}", "declare david goliath --fr 9", "declare ann goliath --distance 1km")
    assert who_rolled(duel.when("fight next --total 0,-9")) == ["Ann", "David"]


@pytest.mark.parametrize(("limit", "roll", "soak"), [(0, 6, 0), (0, 5, -12), (3, 5, -9)])
def test_a_dodge_is_a_wager(game, limit, roll, soak):
    game.given(f"rule dodge_penalty={limit}", "add Bob it=50")
    assert margins(game.when(f"hurt bob 6 --class flèche --dodge 6 --total {roll},0"))[1] == soak


def test_a_burst(game):
    game.given(f"add Ann {GUN}", "add Garde --npc --count 2 cp=50")
    # 2 + 20 + 3 - 6 - 10
    assert damage(game.when("burst ann Garde* --distance 10 --angle 60 --fd 3")) == [9, 9]


def test_a_lobbed_grenade(game):
    game.given("add Ann skill:Lancer=2 weapon:Grenade=skill:Lancer,lobbed:19/1,blast:15", "add Bob cp=50")
    answer = game.when("lob ann bob --distance 20 --dice 4,4,2,4")
    # Eb = 26 - 19 - 2 = +5, and 5 - 1 + 2 = +6 aside: 5 m away, which is +7.
    assert told(answer, "falls_left") == [{"short": "3", "aside": "4"}]
    assert told(answer, "blasted") == [{"damage": 8}]


@pytest.mark.parametrize(("options", "level"), [("", 13), ("--squared", 6)])
def test_an_explosion(game, options, level):
    game.given("add Bob cp=50")
    assert told(game.when(f"expose bob explosion 20 5m {options}"), "blasted") == [{"damage": level}]


def test_status_keeps_the_table_of_example_15_4(duel):
    status = duel.text("status")
    assert "David, Dague: APRD +7/+4/+6/+3, soaking -1" in status
    assert "Goliath, Épée: APRD +5/+4/+5/+5, soaking +5" in status
    assert "+5/+4/+5/+5" not in duel.text("status --player")


def test_the_unconscious_do_not_dodge(game):
    game.given("add Bob cp=50", "effect bob fainted")
    assert margins(game.when("hurt bob 6 --class flèche --dodge 6 --total 0")) == [44]


def test_an_archer_who_gives_no_distance_is_asked_for_one(game):
    game.given(f"add Ann {GUN}", "add Bob")
    assert "--distance" in game.refused("attack ann bob", "Fusil cannot be used in that way").hint
    assert margins(game.when("attack ann bob --with pugilat --total -1")) == [-1]


def test_pain_lowers_the_damage_of_a_shot_too(game):
    game.given(f"add Ann {GUN} douleur=2", "add Bob cp=50")
    assert damage(game.when("attack ann bob --distance 1 --total 0")) == [4]


@pytest.mark.parametrize(("skills", "margin"), [("skill:Sabre=2", 5), ("skill:Sabre=2 Épée longue=1", 4)])
def test_a_skill_named_after_a_listed_weapon_serves_when_the_table_s_was_not_learnt(game, skills, margin):
    game.given(f"add Ann {skills} weapon:Sabre=yes", "add Bob cp=50 mn=-50 Combat à mains nues=0")
    assert margins(game.when("attack ann bob --total ann=0"))[0] == margin


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--acting 9", "9 is out of range"),
        ("--die d20", "“d20” is not a way of rolling in Les Arpèges"),
        ("--points 1", "Goliath has 0 points, and this takes 1"),
        ("--spend fougue", "Goliath has 0 Fougue, and this takes 1"),
    ],
)
def test_a_declaration_that_could_not_be_played_is_refused_at_once(duel, options, cause):
    duel.refused(f"declare goliath david {options}", cause)


@pytest.mark.parametrize("lost", ["weapon:Fusil", "projectile:Balle", "tool:Lunette"])
def test_a_declaration_lapses_with_what_it_needed(duel, lost):
    duel.given(
        f"set david {GUN} projectile:Balle=aimed:1/0/2 tool:Lunette=+1",
        "declare david goliath --distance 20 --ammo balle --tool lunette",
        f"set david {lost}=none",
    )
    assert "David, Dague" in duel.text("status")
    assert duel.when("fight next")["rolls"] == []


def test_no_declaration_outlives_its_fight(duel):
    duel.given("add Ann Massue=0 weapon:Massue=yes", "declare ann,david goliath", "fight end")
    assert "intent" not in hero(duel, "Ann").memos
    duel.given("fight start david goliath")
    assert duel.when("fight next")["rolls"] == []
