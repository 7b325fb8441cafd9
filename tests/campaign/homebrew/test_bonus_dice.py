"""Dice that a condition adds to tests, and what it adds to damage."""

import pytest

from campaign import systems
from tests.campaign.systems.kits import kit_of

WITH_DICE = ["flags", "cof", "dagger", "percentile", "d20", "2d6"]


def two_heroes(new_table, system, *lines):
    table, kit = new_table(system), kit_of(system)
    table.given(f"add Ann {kit.hero}", f"add Bob {kit.hero}", *lines)
    return table, kit


def mean_odds(table, line, bonuses):
    return sum(table.when(line.format(bonus))["success"] for bonus in bonuses) / len(bonuses)


@pytest.mark.parametrize("system", WITH_DICE)
def test_the_die_is_thrown_after_the_tests_own_and_is_its_modifier(new_table, system):
    table, kit = two_heroes(new_table, system, "effect ann Béni --bonus 1d4")
    faces = {"flags": "2,3,4", "2d6": "2,3"}.get(system, "9")
    plain = table.when(f"check bob {kit.check} --dice {faces} --bonus 3")["rolls"][-1]
    die, blessed = table.when(f"check ann {kit.check} --dice {faces},3")["rolls"]
    assert (die["purpose"], die["total"]) == ("bonus", 3)
    assert {"source": "Béni", "value": 3}.items() <= blessed["modifiers"][-1].items()
    assert [blessed[key] for key in ("total", "against")] == [plain[key] for key in ("total", "against")]


@pytest.mark.parametrize("system", WITH_DICE)
@pytest.mark.parametrize(("dice", "sums"), [("1d4", (1, 2, 3, 4)), ("-1d3", (-1, -2, -3))])
def test_the_odds_are_those_of_each_sum_by_its_chance(new_table, system, dice, sums):
    table, kit = two_heroes(new_table, system)
    expected = mean_odds(table, f"odds ann {kit.check} --bonus {{}}", sums)
    table.given(f"effect ann Béni --bonus {dice}")
    assert table.when(f"odds ann {kit.check}")["success"] == pytest.approx(expected)
    assert f"{dice} Béni" in table.text(f"odds ann {kit.check}")


def test_the_odds_count_a_helpers_dice(new_table):
    table, _kit = two_heroes(new_table, "cof")
    line, chances = "odds ann FOR --vs 15 --helped-by bob", []
    for bonus in ("1", "2", "3", "4", "1d4"):
        table.given(f"effect bob Béni --bonus {bonus}")
        chances.append(table.when(line)["success"])
        table.given("end bob Béni")
    assert chances[4] == pytest.approx(sum(chances[:4]) / 4)
    assert chances[0] < chances[4]


@pytest.mark.parametrize("system", ["potter", "arpeges"])
def test_dice_are_refused_where_a_test_cannot_take_them(new_table, system):
    table, _kit = two_heroes(new_table, system)
    table.refused("effect ann Béni --bonus 1d4", "No dice can be rolled here")


def test_damage_has_no_advantage(new_table):
    table, _kit = two_heroes(new_table, "dagger")
    table.refused("effect ann Rage --bonus damage=advantage", "Damage has no advantage")


def test_a_critical_hit_doubles_the_dice_that_are_added(new_table):
    table = new_table("dagger")
    table.given("add Ann weapon:Hache=1d12", "add Orc --npc pv=40", "effect ann Marque --bonus dégâts=1d6")
    assert "PV 40 → 26" in table.text("attack ann orc --dice 20,1,5,4,3,2")


@pytest.mark.parametrize("system", systems.NAMES)
def test_what_is_added_to_damage_bears_on_no_test(new_table, system):
    table, kit = two_heroes(new_table, system)
    before = table.when(f"odds ann {kit.check}")["success"]
    table.given("effect ann Rage --bonus damage=1d6")
    assert table.when(f"odds ann {kit.check}")["success"] == before
    assert "Rage" not in table.text(f"check ann {kit.check}")


def test_the_players_see_no_secret_die(flags):
    flags.given("add Ann", "effect ann Maudite --bonus -1d4 --secret", "check ann FO --dice 2,3,4,3")
    assert "Maudite" in flags.text("log")
    seen = flags.text("log --player")
    assert "Maudite" not in seen
    assert "1d4" not in seen


def test_each_condition_keeps_its_own_faces_through_a_correction(new_table):
    table = new_table("d20")
    table.given("add Ann", "effect ann Bless --bonus 1d4", "effect ann Bane --bonus -1d4")
    table.given("check ann str --vs 10 --dice 11,1,4", "undo 2 --yes")
    assert "[11] -4 Bane = 7" in table.text("log")
    table.given("insert --before 3 -y -- effect ann Aid --bonus 1d4")
    assert "-4 Bane" in table.text("log -n 1")


def test_what_a_secret_adds_to_damage_is_unexplained(new_table):
    table = new_table("d20")
    table.given("add Ann weapon:Axe=1d8", "add Bob hp=50", "effect ann Hex --bonus damage=2d6 --secret")
    table.given("attack ann bob --dice 15,1,6,6")
    seen = table.text("log --player")
    assert "+12 unexplained" in seen
    assert [word for word in ("Hex", "2d6") if word in seen + table.text("log --player --json")] == []
