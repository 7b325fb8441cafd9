import pytest

from campaign import Refused
from tests.campaign.mechanics.d20.rolling import rolled


def way(table, line):
    """Whether a roll has advantage or disadvantage. With neither, a second face is one too many."""
    try:
        text = table.text(f"{line} --bonus -50 --dice 6,12")
    except Refused as refusal:
        return None if "Too many dice" in refusal.cause else refusal.cause
    return "adv" if "[(6) 12]" in text else "dis"


def test_base_armour_class_is_ten_and_dex_unless_typed(dagger):
    found = []
    for keys in ("DEX=16", "ca=18", "DEX=8", "ca=none"):
        dagger.given(f"set ann {keys}")
        found.append(dagger.gauge("Ann", "ca"))
    assert found == [13, 18, 18, 9]


def test_the_table_of_attack_abilities(dagger):
    dagger.given("set ann CHA=18 weapon:Rapière=1d8 weapon:Pacte=1d8 uses:Pacte=cha")
    assert rolled(dagger, "attack ann orc --dice 8,4") == [(13, True), (7, None)]
    assert rolled(dagger, "attack ann orc --with arc --dice 10,4") == [(13, True), (5, None)]
    assert rolled(dagger, "attack ann orc --with pacte --dice 7,4") == [(13, True), (8, None)]
    assert rolled(dagger, "attack ann orc --ability CHA --damage 1d10 --dice 7,4") == [(13, True), (4, None)]
    dagger.given("attack ann orc --with none --dice 8")
    assert dagger.gauge("Orc") == 40 - 7 - 5 - 8 - 4 - 4
    assert rolled(dagger, "attack ann orc --with rapière --dice 2") == [(7, False)]
    dagger.given("set ann DEX=20")
    assert rolled(dagger, "attack ann orc --with rapière --dice 2") == [(9, False)]
    dagger.given("set ann untrained:épée=1")
    assert rolled(dagger, "attack ann orc --dice 2") == [(5, False)]


def test_a_20_hits_heals_first_and_rolls_the_dice_twice_and_a_1_misses(dagger):
    dagger.given("set orc ca=40", "hurt ann 9", "attack ann orc --extra 1d4 --dice 20,6,8,7,2,1")
    assert (dagger.gauge("Ann"), dagger.gauge("Orc")) == (17, 40 - (8 + 7 + 2 + 1 + 3))
    assert rolled(dagger, "attack ann bob --bonus 30 --dice 1") == [(36, False)]


def test_throwaway_enemies_die_at_0(dagger):
    dagger.given("add Rat --npc --count 3 pv=4 ca=10", "attack ann Rat* --dice 10,1,2,12,8")
    assert [dagger.sheet(f"Rat {n}").alive for n in (1, 2, 3)] == [False, True, False]


@pytest.mark.parametrize(
    ("condition", "check", "dex_save", "attacking", "in_melee", "at_range"),
    [
        ("poisoned", "dis", None, "dis", None, None),
        ("frightened", "dis", None, "dis", None, None),
        ("blinded", None, None, "dis", "adv", "adv"),
        ("prone", None, None, "dis", "adv", "dis"),
        ("restrained", None, "dis", "dis", "adv", "adv"),
        ("invisible", None, None, "adv", "dis", "dis"),
        ("grappled", None, None, "dis", None, None),
        ("charmed", None, None, None, None, None),
        ("deafened", None, None, None, None, None),
    ],
)
def test_conditions(dagger, condition, check, dex_save, attacking, in_melee, at_range):
    dagger.given(f"effect ann {condition}")
    lines = (
        "check ann FOR",
        "check ann DEX --save",
        "attack ann orc",
        "attack orc ann",
        "attack orc ann --ranged",
    )
    assert [way(dagger, line) for line in lines] == [check, dex_save, attacking, in_melee, at_range]


@pytest.mark.parametrize(
    ("condition", "melee_damage"), [("paralysed", 8), ("unconscious", 8), ("stunned", 4), ("petrified", 2)]
)
def test_the_helpless(dagger, condition, melee_damage):
    dagger.given(f"effect ann {condition}")
    dagger.refused("attack ann orc", "Ann cannot act")
    assert [rolled(dagger, f"check ann {key} --save --vs 1") for key in ("FOR", "DEX")] == [
        [(None, False)]
    ] * 2
    assert rolled(dagger, "check ann CON --save --vs 10 --dice 6") == [(10, True)]
    dagger.given("attack orc ann --damage 1d4 --dice 2,15,4" + ",4" * (melee_damage == 8))
    assert dagger.gauge("Ann") == 20 - melee_damage
    assert len(dagger.when("attack orc ann --ranged --dice 2,15")["rolls"][1]["faces"]) == 1


def test_the_incapacitated_cannot_act_but_still_dodge(dagger):
    dagger.given("effect ann incapacitated")
    dagger.refused("check ann FOR", "Ann cannot act: incapacitated")
    assert (way(dagger, "check ann DEX --save"), way(dagger, "attack orc ann")) == (None, None)


def test_the_grappled_attack_their_grappler_freely(dagger):
    dagger.given("effect ann agrippé --grappler orc")
    assert (way(dagger, "attack ann orc"), way(dagger, "attack ann bob")) == (None, "dis")
    dagger.given("end ann grappled")
    assert "grappler" not in dagger.sheet("Ann").values


def test_a_secret_condition_is_not_named_to_the_players(dagger):
    dagger.given("effect ann poisoned --secret", "check ann FOR")
    assert "poisoned" in dagger.text("log")
    assert "poisoned" not in dagger.text("log --player")


def test_resistance_rounds_down_before_vulnerability_doubles(dagger):
    dagger.given("set orc resist:all=1 vulnerable:feu=1 immune:poison=1", "hurt orc 23 --type fire")
    assert dagger.gauge("Orc") == 40 - 22
    dagger.given("hurt orc 9 --type poison", 'set bob "weapon:Torche=3 [fire]"', "attack bob orc --dice 14")
    dagger.given("hurt ann 7 --resistant", "hurt ann 2 --vulnerable", "hurt ann 1d6-6")
    assert (dagger.gauge("Orc"), dagger.gauge("Ann")) == (16, 13)


def test_temporary_points_go_first_and_do_not_stack(dagger):
    dagger.given("set ann pv=6", "heal ann 7 --temp", "award ann temp 5", "hurt ann 4")
    assert (dagger.gauge("Ann"), dagger.gauge("Ann", "temp")) == (6, 3)
    dagger.given("hurt ann 5")
    assert (dagger.gauge("Ann"), dagger.gauge("Ann", "temp")) == (4, 0)


def test_there_is_no_initiative_and_a_round_is_six_seconds(dagger):
    assert dagger.when("fight start party orc")["rolls"] == []
    dagger.given("attack ann orc", "fight next")
    assert dagger.now == 6


def test_the_surprised_do_not_attack_in_the_first_round(dagger):
    dagger.given("fight start party --surprised orc")
    dagger.refused("attack orc ann", "Orc is surprised")
    dagger.given("fight next", "attack orc ann")


def test_a_second_type_of_damage_is_not_lost_on_a_target_who_resists_it(dagger):
    attack = "attack ann orc --extra 1d6[fire] --dice 12,2,3"
    dagger.given(attack, "set orc immune:fire=1")
    assert dagger.gauge("Orc") == 40 - 8
    dagger.refused(attack, "Orc does not take these types of damage alike")
    dagger.refused("hurt orc 2[slashing]+3[fire]", "Orc does not take these types of damage alike")
    dagger.given("attack ann orc --damage 1d6[fire] --extra 1d6 --dice 12,2,3", f"{attack} --type slashing")
    assert dagger.gauge("Orc") == 40 - 8 - 0 - 8
