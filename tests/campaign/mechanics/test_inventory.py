"""Things that change hands, what is worn and wielded, and stashes."""

import pytest

WEAPONS = {
    "flags": "weapon:Hache=2 range:Hache=10",
    "arpeges": "weapon:Hache=ag+mn,+3/0/+2/+3,class:sabre",
    "potter": "weapon:Hache=massue,1d6+1",
    "cof": "weapon:Hache=1d8 ranged:Hache=yes",
    "dagger": "weapon:Hache=1d8 uses:Hache=dex",
    "percentile": "weapon:Hache=1d8",
    "d20": "weapon:Hache=1d8 uses:Hache=dex",
    "2d6": "weapon:Hache=1d6",
}


@pytest.fixture(params=WEAPONS)
def armed(request, new_table):
    table = new_table(request.param)
    table.given(f"add Ann {WEAPONS[request.param]}", "add Bob", "add Coffre --stash")
    return table


def about(table, who, thing):
    return {key: value for key, value in table.sheet(who).values.items() if key.endswith(f":{thing}")}


def test_a_weapon_goes_whole_from_hand_to_hand(armed):
    described = about(armed, "ann", "Hache")
    armed.given("give ann coffre hac", "give coffre bob item:Hache", "drop bob hache", "give ground bob all")
    assert about(armed, "bob", "Hache") == described
    assert about(armed, "ann", "Hache") == about(armed, "coffre", "Hache") == {}
    assert armed.gauge("bob", "item:Hache") == 1
    armed.given("equip bob hache")
    assert armed.sheet("bob").values["wields"] == "Hache"


def test_one_cannot_attack_with_what_was_given_away(cof):
    cof.given("add Ann weapon:Épée=1d8 item:Épée=2", "add Bob", "give ann bob épée")
    assert about(cof, "ann", "Épée") == about(cof, "bob", "Épée") == {"weapon:Épée": "1d8"}
    cof.given("give ann bob item:Épée")
    cof.refused("attack ann bob --with épée", "no weapon called")
    cof.refused("give ann bob épée", "has 0")


def test_the_last_javelin_is_thrown_and_found_again(cof):
    cof.given("add Ann weapon:Javelot=1d6 ranged:Javelot=yes item:Javelot=1", "spend ann javelot")
    assert about(cof, "ann", "Javelot") == {}
    cof.given("award ann item:Javelot")
    assert about(cof, "ann", "Javelot") == {"weapon:Javelot": "1d6", "ranged:Javelot": "yes"}


def test_two_things_of_one_name_that_differ_stay_apart(cof):
    cof.given("add Ann weapon:Épée=1d8", "add Bob weapon:Épée=1d6", "give bob ann épée")
    values = cof.sheet("ann").values
    assert (values["weapon:Épée"], values["weapon:Épée (1d6)"]) == ("1d8", "1d6")


def test_the_weapon_in_hand_is_the_one_that_attacks(cof):
    cof.given("add Ann weapon:Épée=1d8 weapon:Hache=1d12", "add Bob pv=30", "equip ann hache")
    cof.given("attack ann bob --dice 15,12")
    assert cof.gauge("bob") == 18
    cof.refused("equip ann lance", "has no “lance”")


def test_a_pattern_loots_the_fallen_and_leaves_claws_and_the_living(cof):
    cof.given("add Ann", "add Pillard --npc --count 3 armour=2 weapon:Lance=1d6 weapon:Griffes=1d4 money=5")
    cof.given("set p1,p2 health=dead", "give Pillard* ann all")
    held = {name: gauge.value for name, gauge in cof.sheet("ann").gauges.items() if name.startswith("item:")}
    assert held == {"item:Lance": 2, "item:armour (2)": 2}
    assert (cof.gauge("ann", "money"), cof.gauge("p3", "money")) == (10, 5)
    cof.refused("give p1 ann all", "nothing to take")
    cof.given("add Renfort --like p1")
    assert cof.sheet("renfort").values == cof.sheet("p3").values


def test_armour_is_changed_given_and_worn(cof):
    cof.given("add Ann armour=2", "add Bob worn:Cotte=5 worn:Écu=shield=1")
    assert cof.gauge("bob", "def") == 16
    cof.given("give bob ann cotte")
    assert (cof.gauge("ann", "def"), cof.gauge("bob", "def")) == (12, 11)
    cof.given("equip ann cotte", "give ann bob armure", "equip bob 'armure 2'")
    assert (cof.gauge("ann", "def"), cof.gauge("bob", "def")) == (15, 13)
    cof.given("equip ann cotte --off")
    assert cof.gauge("ann", "def") == 10
    assert "Cotte (armour 5)" in cof.text("sheet ann")


def test_a_shield_adds_to_whatever_armour_is_under_it(dagger):
    dagger.given("add Ann DEX=14 ca=13 gear:Harnois=18 gear:Écu=ca+=2")
    for line, armour_class in [
        ("écu", 15),
        ("harnois", 20),
        ("harnois --off", 14),
        ("armure", 15),
        ("écu --off", 13),
    ]:
        dagger.given(f"equip ann {line}")
        assert dagger.gauge("ann", "ca") == armour_class, line
    dagger.refused("set ann gear:Cape=pv=3", "cannot set")


def test_a_helmet_covers_its_own_zone(flags):
    flags.given("add Ann armour=2 gear:Casque=armour:tête=mailles", "equip ann casque")
    assert (flags.sheet("ann").values["armour"], flags.sheet("ann").values["armour:head"]) == (2, 4)
    flags.given("drop ann casque")
    assert "armour:head" not in flags.sheet("ann").values


def test_what_is_worn_survives_an_export(dagger, tmp_path):
    dagger.given("add Ann worn:Cotte=16 worn:Écu=ca+=2 weapon:Épée=1d8 wields=Épée")
    before, path = dagger.sheet("ann"), tmp_path / "ann.toml"
    path.write_text(dagger.text("sheet ann --toml"))
    dagger.given("retire ann", f"add --from {path}")
    assert (dagger.sheet("ann").values, dagger.gauge("ann", "ca")) == (before.values, 18)


def test_a_secret_figure_of_a_weapon_stays_secret_in_other_hands(cof):
    cof.given("add Ann weapon:Épée=1d8", "add Bob", "set ann weapon:Épée=1d8+3 --secret", "give ann bob épée")
    assert cof.sheet("bob").values["weapon:Épée"] == "1d8+3"
    assert cof.sheet("bob", player=True).values["weapon:Épée"] == "1d8"
    assert "1d8+3" not in cof.text("log --player")


def test_undoing_a_gift_gives_the_weapon_back(cof):
    cof.given("add Ann weapon:Épée=1d8 armour=3", "add Bob")
    before = cof.state()
    cof.given("give ann bob all")
    cof.when("undo")
    assert cof.state() == before


def test_a_stash_is_nobody(armed):
    armed.given(
        "set coffre money=9 water=4", "set party water=Coffre", "give coffre party money all", "advance 1d"
    )
    status = armed.when("status --player")
    assert [each["name"] for each in status["characters"]] == ["Ann", "Bob"]
    assert [each["name"] for each in status["stashes"]] == ["Coffre"]
    assert status["supplies"] == {"water:Coffre": 2}
    assert (armed.gauge("ann", "money"), armed.gauge("bob", "money")) == (5, 4)
    armed.refused("hurt coffre 1", "is a stash")
    armed.refused("award coffre xp 1", "holds only")


def test_rations_move_between_a_stash_and_a_pack(cof):
    cof.given("add Ann food=1", "add Mule --stash food=10", "give mule ann vivres 2,5")
    assert (cof.sheet("ann").food.days, cof.when("status")["supplies"]) == (3.5, {"food:Mule": 7.5})
    cof.refused("give ann mule food 4", "Only 3.5 is left")


def test_a_stash_goes_with_its_group_and_its_supplies(cof):
    cof.given(
        "add Ann", "add Bob", "add Mule --stash money=5 water=6", "add Ogre --model", "split ville bob,mule"
    )
    cof.refused("give mule ann money 1", "is with ville")
    cof.given("switch ville", "give mule bob money 1", "add --like ogre")
    assert cof.when("status")["supplies"] == {"water:Mule": 6}
    cof.given("rejoin", "give mule ann money all")
    assert cof.gauge("ann", "money") == 4


def test_a_hidden_stash_is_hidden_with_its_supplies(cof):
    cof.given("add Ann", "add Cache --stash --npc money=50 food=3")
    assert "Cache" not in cof.text("status --player") + cof.text("log --player") + cof.text("recap --player")


def test_a_rule_of_the_table_can_loot_and_strike_an_area(cof, tmp_path):
    path = tmp_path / "rules.toml"
    path.write_text(
        '[action.Feu]\ndo = ["hurt target 2d6 --once --save DEX --vs {INT}-2"]\n'
        '[action.Vol]\ndo = ["give target self all"]\n'
    )
    cof.given("add Ann INT=14", "add G --npc --count 2 pv=20 money=3", f"homebrew {path}")
    cof.given("use ann feu G* --dice table=4,4 --dice g1=12 --dice g2=11", "use ann vol g1")
    assert (cof.gauge("g1"), cof.gauge("g2"), cof.gauge("ann", "money")) == (16, 12, 3)


def test_an_armour_class_is_no_loot(new_table):
    table = new_table("d20")
    table.given("add Ann dex=14 gear:Mail=16", "add Ogre --npc ac=11", "equip ann mail")
    assert table.sheet("ann").values["ac"] == 16
    table.given("drop ann mail")
    assert table.sheet("ann").values["ac"] == 12
    table.refused("give ogre,ann ground all", "nothing to take")
