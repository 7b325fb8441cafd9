import pytest

from tests.campaign.systems.potter.reading import conditions, pool, rolls, wounds


@pytest.fixture
def monkey(potter):
    potter.given("add Singe --npc vie=40 weapon=caillou")
    return potter


def order(table):
    return table.when("status")["fight"]["order"]


def test_initiative_is_a_die_plus_head_and_legs_and_a_tie_goes_to_the_head(monkey):
    monkey.given("set Singe tete=3 jambes=1", "add Bob vie=5 jambes=4 wounds=2")
    answer = monkey.when("fight start Ann Singe Bob --dice 3,3,2")
    assert [roll["total"] for roll in answer["rolls"]] == [7, 7, 8]
    assert order(monkey) == ["Bob", "Singe", "Ann"]


def test_those_who_are_still_level_may_act_together(monkey):
    assert "same time" in monkey.text("fight start Ann Singe --dice 3,3")


def test_the_surprised_defend_and_do_not_strike_back(monkey):
    monkey.given("fight start Ann Singe --surprised Ann --dice 6,1")
    monkey.refused("attack Ann Singe", "Ann is surprised")
    assert len(monkey.when("attack Singe Ann --dice 4,4,5,5")["rolls"]) == 2
    assert monkey.when("status")["fight"] | {"order": 0} == {"round": 2, "turn": "Ann", "order": 0}


def test_a_hidden_shooter_gains_a_die_and_meets_no_defence(monkey):
    assert [roll[0] for roll in rolls(monkey.when("attack Singe Ann --hidden --dice 4,1,1,5"))] == [3, 1]
    monkey.refused("attack Singe Ann --hidden --defence dodge", "Ann is not aware of this attack")


@pytest.mark.parametrize(
    ("stance", "dice", "hit_on"), [("offensive", 3, 3), ("normale", 2, 4), ("défensive", 1, 5)]
)
def test_stances(monkey, stance, dice, hit_on):
    monkey.given(f"stance Ann {stance}")
    assert pool(monkey, "attack Ann Singe --defence none") == (dice, 4)
    assert pool(monkey, "attack Singe Ann") == (2, hit_on)


def test_a_stance_holds_from_the_attack_to_the_end_of_the_round(monkey):
    monkey.given("fight start Ann Singe --dice 6,1", "attack Ann Singe --stance offensive --dice 1,1,1")
    monkey.refused("stance Ann defensive", "Ann cannot change stance in this round")
    monkey.given("fight next", "stance Ann defensive")
    assert "Stances: Ann defensive" in monkey.text("status")


@pytest.mark.parametrize(("rule", "free"), [("earned", ["Ann"]), ("fixed", [])])
def test_a_change_of_stance_may_have_to_be_earned(monkey, rule, free):
    monkey.given(f"rule stances={rule}", "fight start Ann Singe --dice 6,1")
    monkey.given("attack Ann Singe --dice 4,4,1,1", "attack Singe Ann --dice 1,1")
    for who in ("Ann", "Singe"):
        if who in free:
            monkey.given(f"stance {who} offensive")
        else:
            monkey.refused(f"stance {who} offensive", f"{who} cannot change stance")
    monkey.given("fight end", "stance Singe offensive")


def test_picking_up_a_stone_and_throwing_it_leaves_two_dice_of_three(monkey):
    monkey.given("set Ann mains=3")
    assert pool(monkey, "attack Ann Singe --with caillou --combined") == (2, 4)


def test_an_attack_is_helped_like_any_test(monkey):
    assert pool(monkey, "attack Ann Singe --prepared --take-time --helpers 2 --magic 1") == (7, 4)


def test_a_failed_leap_for_cover_spoils_the_attack(monkey):
    assert rolls(monkey.when("attack Ann Singe --and saut --dice 3")) == [(1, 4, 0, False)]


@pytest.mark.parametrize(
    ("options", "dice"),
    [
        ("--with arc", 3 + 10),
        ("--with pistolet", 3 + 20),
        ("--with épée", 4 + 30),
        ("--with hallebarde", 5 + 40),
        ("--with fists", 5 + 50),
        ("--with fists --using mains", 4 + 50),
        ("--with kick", 6 + 50),
        ("--with fronde", 4 + 60),
        ("--with lance --using tete+lancer", 3 + 60),
    ],
)
def test_the_attribute_of_each_way_of_attacking(monkey, options, dice):
    monkey.given(
        "set Ann tete=3 mains=4 bras=5 jambes=6 Arcs=10 Armes à feu=20 Armes blanches=30"
        " Armes d'hast=40 Corps à corps=50 Lancer=60"
    )
    assert pool(monkey, f"attack Ann Singe {options}") == (dice, 4)


def test_dodging_the_monkey_costs_a_die_until_the_turn_ends(monkey):
    monkey.given("fight start Singe Ann --dice 6,1", "attack Singe Ann --dice 6,6,4,1")
    assert monkey.gauge("Ann") == 20
    assert pool(monkey, "attack Ann Singe --dice 1") == (1, 4)
    monkey.given("attack Singe Ann --dice 1,1")
    assert pool(monkey, "attack Ann Singe") == (2, 4)


def test_a_dodge_before_the_fight_costs_nothing_in_its_first_round(monkey):
    monkey.given("attack Singe Ann --dice 6,6,4,1", "fight start Ann Singe --dice 6,1")
    assert pool(monkey, "attack Ann Singe") == (2, 4)


def test_a_newcomer_to_the_fight_does_not_end_the_penalty_of_a_dodge(monkey):
    monkey.given("add Bob vie=5", "fight start Singe Ann --dice 6,2", "attack Singe Ann --dice 6,6,4,1")
    monkey.given("fight join Bob --dice 1")
    assert pool(monkey, "attack Ann Singe --dice 1") == (1, 4)


def test_two_successes_parry_the_monkey_s_two_and_cost_nothing(monkey):
    monkey.given("set Ann weapon=bâton Parade=1")
    assert rolls(monkey.when("attack Singe Ann --defence parade --dice 4,5,4,4,1"))[1] == (3, 4, 2, True)
    assert (monkey.gauge("Ann"), pool(monkey, "attack Ann Singe")) == (20, (2, 4))


def test_a_parry_with_fewer_successes_fails_and_with_none_may_break_the_staff(monkey):
    monkey.given("set Ann weapon=bâton defence=parry")
    assert "may break" not in monkey.text("attack Singe Ann --dice 4,5,6,1,5")
    assert "may break" in monkey.text("attack Singe Ann --dice 4,5,1,1,5")
    assert monkey.gauge("Ann") == 14


def test_a_shield_parries_with_the_arms(monkey):
    monkey.given("set Ann shield=yes bras=3 Parade=1")
    answer = monkey.when("attack Singe Ann --defence bouclier --defence-vs 5 --dice 4,1,5,1,1,1")
    assert (rolls(answer)[1], monkey.gauge("Ann")) == ((4, 5, 1, True), 20)


WEAPONS = {
    "Bâton": (1, -2),
    "Dague": (1, -1),
    "Poignard": (1, -1),
    "Epée": (1, 0),
    "Sabre": (1, 0),
    "Fleuret": (1, 0),
    "Epée à deux mains": (2, 2),
    "Fouet": (1, -3),
    "Hache": (1, 0),
    "Hache à deux mains": (2, 2),
    "Hallebarde": (3, 0),
    "Javelot": (1, 1),
    "Lance": (1, 1),
    "Massue": (1, 0),
    "Matraque": (1, -2),
    "Morgenstern": (1, 1),
    "Arbalète": (1, 2),
    "Arc": (1, 1),
    "Fronde": (1, -2),
    "Caillou": (1, -2),
    "Fusil de chasse": (2, 2),
    "Fusil de guerre": (3, 2),
    "Pistolet": (2, 0),
    "Revolver": (2, 0),
    "Sarbacane": (1, -1),
    "Tromblon": (1, 3),
}


def harm(table, options, dice=""):
    """What one of Ann's blows, with two successes, takes from the monkey."""
    table.given("set Singe vie=40", f"attack Ann Singe --defence none {options} --dice Ann=6,6{dice}")
    return 40 - table.gauge("Singe")


def test_the_weapon_tables(monkey):
    found = {name: harm(monkey, f'--with "{name}"', ",5" * dice) for name, (dice, _plus) in WEAPONS.items()}
    assert found == {name: 5 * dice + plus for name, (dice, plus) in WEAPONS.items()}


@pytest.mark.parametrize(
    ("armour", "left"), [("cuir", 5), ("fourrure", 5), ("mailles", 3), ("plaques", 1), (9, 0)]
)
def test_the_armour_table(monkey, armour, left):
    monkey.given(f"set Singe armour={armour}")
    assert harm(monkey, "--with épée", ",6") == left


def test_a_weapon_does_at_least_one_before_armour(monkey):
    assert harm(monkey, "--with fouet", ",1") == 1
    assert harm(monkey, "--with fouet --armour 1", ",1") == 0


def test_a_punch_does_the_arms_and_a_kick_the_legs(monkey):
    monkey.given("set Ann bras=4 jambes=3")
    assert (harm(monkey, "--using mains"), harm(monkey, "--with kick", ",1")) == (4, 3)


def test_doubled_pulled_and_surplus_damage(monkey):
    assert harm(monkey, "--with épée --pull 2", ",5") == 2
    monkey.given("set Ann great=yes")
    assert harm(monkey, "--with épée", ",5") == 10
    monkey.given("rule surplus=on")
    assert harm(monkey, "--with épée", ",5") == 11


def test_a_weapon_of_one_s_own_and_a_spell(monkey):
    monkey.given(
        "set Ann weapon:Gourdin=massue weapon:Diffindo=1d6+1,skill:Sortilèges,tête,magical",
        "set Singe armour=3",
    )
    assert (harm(monkey, "", ",5"), harm(monkey, "--with diffindo", ",4")) == (2, 5)
    monkey.refused("attack Ann Singe --with diffindo --pull 1", "Diffindo owes nothing to strength")


def test_a_knock_out_does_no_damage_and_lasts_two_dice_of_minutes(monkey):
    answer = monkey.when("attack Ann Singe --knock-out --defence none --dice 4,1,2,2,3,4")
    assert (rolls(answer)[1], monkey.gauge("Singe")) == ((2, 3, 0, False), 40)
    monkey.given("advance 419s")
    monkey.refused("attack Singe Ann", "Singe cannot act: unconscious")
    monkey.given("advance 1s")
    assert conditions(monkey, "Singe") == []


def test_the_outnumbered_are_hit_on_three_and_hit_on_five(monkey):
    monkey.given("set Singe stance=defensive", "set Ann stance=offensive", "effect Singe outnumbered")
    assert (pool(monkey, "attack Ann Singe")[1], pool(monkey, "attack Singe Ann")[1]) == (3, 5)


@pytest.mark.parametrize(("option", "hit_on"), [("--outnumbering", 3), ("--outnumbered", 5)])
def test_numbers_can_count_for_one_attack(monkey, option, hit_on):
    assert pool(monkey, f"attack Ann Singe {option}") == (2, hit_on)


@pytest.mark.parametrize("aim", ["--knock-out", "--disarm"])
def test_one_three_resists_a_knock_out_or_a_disarming(monkey, aim):
    monkey.given(f"attack Ann Singe {aim} --defence none --dice 4,1,3,1")
    assert (conditions(monkey, "Singe"), monkey.gauge("Singe")) == ([], 40)


def test_disarming_tests_the_hands_and_the_weapon_s_skill(monkey):
    monkey.given("set Singe Lancer=1")
    assert rolls(monkey.when("attack Ann Singe --disarm --defence none --dice 4,1,2,2,1"))[1] == (
        3,
        3,
        0,
        False,
    )
    monkey.refused("attack Singe Ann --with caillou", "Singe has dropped that weapon")
    assert "Corps à corps" in monkey.text("attack Singe Ann")
    monkey.given("end Singe disarmed")
    assert "Lancer" in monkey.text("attack Singe Ann")


def test_the_centaur_s_lance(potter):
    potter.given("set Ann coeur=2 Métabolisme=2 armour=cuir", "add Centaure --npc weapon=lance")
    answer = potter.when("attack Centaure Ann --defence none --dice 4,1,6,1,2,3,3")
    assert rolls(answer)[2] == (4, 4, 0, False)
    assert (potter.gauge("Ann"), wounds(potter, "Ann"), potter.sheet("Ann").health) == (
        14,
        ["injury"],
        "wounded",
    )
    assert pool(potter, "check Ann coeur métabolisme") == (3, 4)


def test_the_test_needs_more_than_five_after_armour_and_wounds_add_up(potter):
    potter.given("set Ann armour=cuir coeur=3 vie=30/30")
    assert potter.when("hurt Ann 6 --armoured")["rolls"] == []
    assert [pool(potter, "hurt Ann 6 --dice " + faces)[0] for faces in ("1,1,1", "1,1", "1")] == [3, 2, 1]
    assert pool(potter, "hurt Ann 6 --magic 2") == (3, 4)


def test_the_players_read_an_attack_as_successes_without_its_difficulty(monkey):
    monkey.given("attack Ann Singe --defence none --dice 6,5")
    assert "2D mains [6 5] = 2 successes → success" in " ".join(monkey.text("log --player").split())


def test_no_life_is_death(potter):
    assert potter.when("hurt Ann 20")["rolls"] == []
    assert not potter.sheet("Ann").alive


def test_several_throwaway_enemies_are_hit_in_one_line(potter):
    potter.given("add Lutin --npc --count 3 vie=2 defence=none", "attack Ann Lutin* --dice 4,1,1,1,6,6")
    assert [potter.sheet(f"l{n}").alive for n in (1, 2, 3)] == [False, True, False]


def test_better_armour_in_the_past_takes_the_wound_away(potter):
    potter.given("add Centaure --npc weapon=lance")
    blow = potter.given("attack Centaure Ann --defence none --dice 4,1,6,1,1")
    potter.when(f"insert --before {blow} --yes -- set Ann armour=mailles")
    assert (potter.gauge("Ann"), wounds(potter, "Ann")) == (16, [])
    assert "armour stops 3" in potter.text(f"why {blow}")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("attack Singe Ann --defence parry", "Ann holds no weapon to parry with"),
        ("attack Singe Ann --defence shield", "Ann has no shield"),
        ("attack Singe Ann --disarm", "Ann holds no weapon"),
        ("attack Ann Singe --with pistolet --pull 1", "Pistolet owes nothing to strength"),
        ("attack Ann Singe --with arbalète --pull 1", "Arbalète owes nothing to strength"),
        ("attack Ann Singe --with épée --using jambes", "Armes blanches does not attack with jambes"),
        ("attack Ann Singe --using danse", "This test needs an attribute"),
        ("attack Ann Singe --with bazooka", "There is no weapon called “bazooka”"),
        ("attack Ann Singe --knock-out --disarm", "An attack has one aim"),
        ("set Ann weapon=bazooka", "“bazooka” is not in the weapon tables"),
        (
            "set Ann weapon:Sort=1d6,skill:Sortilèges",
            "The book gives no attribute for attacking with Sortilèges",
        ),
        ("stance Ann sideways", "“sideways” is not a stance"),
    ],
)
def test_refusals(monkey, line, cause):
    monkey.refused(line, cause)


def test_a_secret_strength_doubles_a_blow_that_the_players_still_see(potter):
    potter.given("add Troll --npc weapon=massue", "set troll great=yes --secret")
    assert "doubled" in potter.text("attack troll ann --defence none --dice troll=6,6,2")
    seen = potter.text("log --player")
    assert ("doubled" in seen, "vie 20 → 16" in seen, "unexplained" in seen) == (False, True, False)


def test_whoever_leaves_a_fight_is_outnumbered_no_more_and_may_change_stance(potter):
    potter.given("add Bob", "add Cy", "fight start party", "effect ann,bob outnumbered")
    potter.given("attack ann bob --outcome failure", "fight leave ann", "stance ann offensive")
    assert [list(potter.sheet(who).conditions) for who in ("Ann", "Bob")] == [[], ["outnumbered"]]


def test_drawing_another_weapon_ends_a_disarming(potter):
    potter.given("add Bob weapon=épée,dague gear:Cotte=3", "effect bob disarmed", "equip bob cotte")
    assert "disarmed" in potter.sheet("Bob").conditions
    potter.given("equip bob dague")
    assert "(Dague)" in potter.text("attack bob ann --defence none --dice 6,6,2")
