"""Copies, models, harm for several, several attackers, leaving a fight and coming back."""

import pytest

from campaign import systems

GOBLIN = "add Gobelin --model pv=2d6+2 def=13 attack=2 weapon:Lance=1d6"


@pytest.fixture(params=systems.NAMES)
def any_game(request, new_table):
    return new_table(request.param)


def test_a_copy_of_the_dead_and_retired_is_as_the_original_began(any_game):
    any_game.given("add Garde --npc money=7 item:Clé=1")
    began = any_game.when("sheet Garde")
    any_game.given("effect garde Maudit", "set garde health=wounded", "set garde health=dead", "retire garde")
    any_game.given("add Soldat --like garde --count 2")
    assert any_game.when("sheet s2") == began | {"name": "Soldat 2"}


def test_a_model_takes_no_part_and_the_players_never_hear_of_it(any_game):
    any_game.given("add Ann", "add Dragon --model", "advance 2d")
    status = any_game.when("status")
    assert [each["name"] for each in status["characters"]] == ["Ann"]
    assert status["models"] == ["Dragon"]
    any_game.refused("fight start ann dragon", "is a model")
    for line in ("status", "log", "recap", "recap --brief"):
        assert "Dragon" not in any_game.text(f"{line} --player")
    assert "Dragon" not in any_game.text("recap --brief")


def test_each_copy_of_a_model_rolls_its_own_dice_out_of_sight(cof):
    cof.given(GOBLIN, "add --like gob --count 2 --dice 1,2,6,6")
    assert cof.sheet("model:Gobelin").gauges["pv"].max == 9
    assert [cof.sheet(who).gauges["pv"].max for who in ("g1", "g2")] == [5, 14]
    assert cof.sheet("g1").values["weapon:Lance"] == "1d6"
    assert cof.when("log --player")["entries"] == []


def test_a_typed_value_takes_the_place_of_the_models_dice(cof):
    cof.given(GOBLIN, "add Chef --like gobelin hp=20", "set model:gobelin pv=3/3", "add --like gobelin")
    assert (cof.gauge("Chef"), cof.gauge("Gobelin")) == (20, 3)
    cof.given("add --like gobelin")
    assert cof.gauge("Gobelin 1") == 3


def test_dice_are_rolled_only_for_a_key_that_cannot_keep_them(dagger):
    dagger.given("add Orc --npc CON=16 pv=2d8+{CON} dv=2d8 weapon:Hache=1d12 --dice 3,4")
    sheet = dagger.sheet("Orc")
    assert (sheet.gauges["pv"].max, sheet.gauges["dv"].max) == (3 + 4 + 16, 2)
    dagger.given("set orc dv=3d10")
    assert (dagger.sheet("Orc").gauges["dv"].max, dagger.sheet("Orc").values["die"]) == (3, "d10")


def test_a_copy_has_its_slots_back_and_no_borrowed_strength(cof):
    cof.given("add Mage --npc FOR=9 counter:Sorts=3/3 refill:Sorts=long-rest counter:Rage=0/4")
    cof.given("spend mage sorts 2", "effect mage Force --adds FOR=4", "add Élève --like mage")
    copy = cof.sheet("Élève")
    assert (copy.attributes["for"], copy.gauges["Sorts"].value, copy.gauges["Rage"].value) == (9, 3, 0)


def test_a_bestiary_is_loaded_as_models(cof, tmp_path):
    path = tmp_path / "bestiaire.csv"
    path.write_text("nom;pv;def;weapon:Morsure\nLoup;2d8+2;12;1d6\nOurs;30;14;2d6\n")
    cof.given(f"add --from {path} --model", "add --like loup --dice 8,8")
    assert cof.when("status")["models"] == ["Loup", "Ours"]
    assert cof.gauge("Loup") == 18


def test_amending_a_model_changes_its_copies(cof):
    entry = cof.given("add Ours --model pv=30")
    cof.given("add --like ours --count 2")
    cof.when(f"amend {entry} --yes -- add Ours --model pv=24")
    assert cof.gauge("o2") == 24


def test_one_roll_for_all_and_a_test_for_each(cof):
    cof.given("add A --npc pv=30", "add B --npc pv=30")
    cof.given("hurt a,b 3d6 --once --save DEX --vs 12 --dice table=6,4,1 --dice a=12 --dice b=11")
    assert (cof.gauge("a"), cof.gauge("b")) == (30 - 5, 30 - 11)
    cof.given("hurt a,b 4 --save DEX --vs 12 --cancels --dice a=12 --dice b=11")
    assert (cof.gauge("a"), cof.gauge("b")) == (25, 15)
    cof.refused("hurt a 4 --vs 12", "goes with a test")


def test_a_saving_throw_halves_before_resistance(dagger):
    dagger.given("add A --npc pv=30 resist:fire=yes save:dex=1")
    dagger.given("hurt a '2d6 [fire]' --once --save DEX --vs 12 --dice table=6,6 --dice a=10")
    assert dagger.gauge("a") == 30 - 12 // 2 // 2


def test_a_test_cancels_harm_in_every_game(any_game):
    trait, harm = any_game.game.system.attributes[0].key, any_game.game.system.small_harm.split(maxsplit=2)[2]
    any_game.given("add Ann", "add Bob")
    vs = "--vs 3" * (any_game.game.system.name == "arpeges")
    any_game.given(
        f"hurt party {harm} --save {trait} {vs} --cancels --outcome ann=success --outcome bob=failure"
    )
    system, state = any_game.game.system, any_game.state()
    assert [system.is_healed(hero) for hero in state.party()] == [True, False]


def test_several_attackers_take_their_turns_and_share_the_targets(cof):
    cof.given("add Ann DEX=8 pv=20", "add Bob DEX=6 pv=20", "add G --npc --count 3 attack=0 weapon:Lance=1d6")
    cof.given("fight start party G*", "attack G* party --with lan --dice 15,1,15,2,15,3")
    assert (cof.gauge("Ann"), cof.gauge("Bob")) == (20 - 1 - 3, 20 - 2)
    assert cof.when("status")["fight"]["turn"] == "Ann"


def test_attackers_stop_when_the_target_falls(cof):
    cof.given("add Ann pv=3", "add G --npc --count 3 attack=0 weapon:Lance=1d6", "set g1 health=dead")
    cof.text("attack G* ann --dice 15,6")
    assert any("nobody left standing: G 3" in each for each in cof.warnings)


def test_several_attack_in_every_game(any_game):
    any_game.given("add Ann", "add Garde --npc --count 2")
    answer = any_game.when("attack Garde* ann --outcome g1=failure --outcome g2=failure")
    assert {"Garde 1", "Garde 2"} <= {roll["who"] for roll in answer["rolls"]}


def test_leaving_a_fight_passes_the_turn_and_the_last_ends_it(cof):
    cof.given(
        "add Ann DEX=14", "add Bob DEX=12", "add Loup --npc", "fight start party loup", "fight leave ann"
    )
    fight = cof.when("status --player")["fight"]
    assert (fight["order"], fight["turn"], fight["round"]) == (["Bob", "Loup"], "Bob", 1)
    cof.refused("fight leave ann", "not in the fight")
    cof.refused("fight leave loup --secret", "would see who leaves")
    cof.given("fight leave bob loup")
    assert cof.when("status")["fight"] is None


def test_a_hidden_fighter_leaves_unseen(cof):
    cof.given(
        "add Ann", "add Loup --npc", "add Ombre --npc", "fight start ann loup", "fight join ombre --secret"
    )
    cof.given("fight leave ombre")
    assert "Ombre" not in cof.text("log --player")


def test_a_retired_character_comes_back_as_they_left(any_game):
    any_game.given("add Ann money=5 water=3")
    left = any_game.when("sheet ann")
    any_game.given("retire ann", "advance 9d", "add Ann")
    any_game.refused("return ann", "already in the campaign")
    any_game.given("return ann --as Annie")
    back = any_game.when("sheet annie")
    assert (back["retired"], back["gauges"], back["water"]) == (False, left["gauges"], left["water"])
    any_game.refused("return bob", "has retired")


def test_status_folds_those_who_are_off_stage_and_well(cof):
    cof.given("add Ann", "add Duc --npc away=yes", "add Espion --npc pv=4/9 away=yes")
    text = cof.text("status")
    assert "Off stage: Duc" in text
    assert "PV 4/9" in text
    assert [each["name"] for each in cof.when("status duc")["characters"]] == ["Duc"]
    assert cof.text("status duc").startswith("Duc")


@pytest.mark.parametrize("game", ["cof", "dagger"])
def test_printed_damage_is_warned_of_and_then_dealt_as_printed(request, game):
    table = request.getfixturevalue(game)
    table.given("add Ann pv=40", "add Ogre --npc FOR=18 attack=6 weapon:Massue=2d8+4")
    table.text("attack ogre ann --dice 15,1,1")
    assert table.gauge("Ann") == 40 - 10
    assert any("FOR +4 is added to 2d8+4" in each for each in table.warnings)
    table.given("set ogre printed=yes")
    table.text("attack ogre ann --dice 15,1,1")
    assert (table.gauge("Ann"), table.warnings) == (30 - 6, [])


def test_hit_points_as_printed_are_rolled(cof):
    cof.given("add Ogre --npc 'pv=17 (2d8+8)' --dice 1,2")
    assert cof.gauge("ogre") == 11


def test_a_rule_of_the_table_summons_from_a_model(cof, tmp_path):
    path = tmp_path / "rules.toml"
    path.write_text('[action."Appel du loup"]\ndo = ["add --like Loup --count 2"]\n')
    cof.given("add Ann", "add Loup --model pv=9", f"homebrew {path}", "use ann appel")
    assert cof.gauge("Loup 2") == 9


def test_a_copy_keeps_the_secrets_of_its_original(new_table):
    table = new_table("flags")
    table.brew('[counter.Doom]\nmax = 9\nsecret = true\n[counter.Wand]\nmax = 5\nstart = 2\nwho = "party"')
    table.given(
        "add Ann FO=1 AG=1", "set ann Doom=2", "set ann FO=3 AG=2 skill:Poison=3 item:Fiole=1 --secret"
    )
    table.given("add Twin --like ann AG=0 FO+=1")
    twin, known = table.sheet("twin"), table.when("sheet twin --player")
    assert (twin.attributes["fo"], twin.attributes["ag"], twin.skills["Poison"]) == (4, 0, 3)
    assert (table.gauge("twin", "Doom"), table.gauge("twin", "item:Fiole")) == (9, 1)
    assert (known["attributes"]["fo"], known["gauges"]["Wand"]["value"]) == (2, 2)
    seen = table.text("sheet twin --player") + table.text("log --player")
    assert not [word for word in ("Doom", "Poison", "Fiole") if word in seen]


def test_a_condition_typed_on_a_model_goes_to_its_copies(any_game):
    any_game.given("add Spectre --model effect:Maudit=yes", "add Ombre --like spectre")
    assert "Maudit" in any_game.sheet("ombre").conditions


def test_one_roll_for_all_says_when_a_formula_prevents_it(cof):
    cof.given("add Ann FOR=10 pv=30", "add Bob FOR=12 pv=30")
    cof.text("hurt party 1d4+{FOR} --once")
    assert any("despite --once" in each for each in cof.warnings)


def test_a_spend_and_a_row_are_told_without_repeating_themselves(new_table):
    table = new_table("percentile")
    table.given("add Ann", "check ann Spot --dice 27")
    assert "Ann: Luck 50 → 48\n" in table.text("spend ann luck 2 --on last --yes").partition("Today")[0]
    assert "Ann, fright: row 1-4" in table.text("draw fright ann --dice 2")


def test_a_fight_that_was_ended_in_secret_can_be_ended_for_the_players(any_game):
    any_game.given("add Ann", "add Bob", "fight start party", "fight end --secret")
    assert any_game.when("status --player")["fight"]
    any_game.given("fight end")
    assert not any_game.when("status --player")["fight"]


def test_no_time_passes_for_a_model_however_badly_off(any_game):
    any_game.given("add Blessé --model health=dying")
    before = any_game.when("sheet Blessé")
    assert any_game.when("advance 3d")["rolls"] == []
    assert (any_game.when("sheet Blessé"), any_game.sheet("Blessé").timers) == (before, [])


def test_a_model_that_its_own_figures_kill_dies_once(new_table):
    assert new_table("dagger").text("add Spectre --model exhaustion=6").count("dies") == 1
