"""The beginning of a weapon, an item or a path stands for it."""

import pytest

from tests.campaign.systems.kits import kit_of

WEAPONS = {
    "flags": "2",
    "potter": "1d6",
    "cof": "1d8",
    "dagger": "1d8",
    "arpeges": "ag+mn,3/0/2/3,class:sabre",
}


@pytest.mark.parametrize("system", WEAPONS)
def test_a_weapon(new_table, system):
    whole, short = new_table(system), new_table(system)
    arms = " ".join(f'"weapon:{name}={WEAPONS[system]}"' for name in ("Zagaie noire", "Zagaie blanche"))
    for table in (whole, short):
        table.given(f"add Ann {kit_of(system).hero} {arms}", f"add Bob {kit_of(system).hero}")
    short.refused("attack ann bob --with zag", "“zag” could be Zagaie")
    attack = whole.when('attack ann bob --with "Zagaie blanche"')
    assert short.when("attack ann bob --with blan")["events"] == attack["events"]


def test_a_whole_word_of_the_game_wins(flags):
    flags.given("add Ann weapon:Hache=3 weapon:Nonette=5", "add Bob")
    dice = "--dice 6,6,5,1,1,2 --dry-run"
    assert flags.text(f"attack ann bob --with none {dice}") == flags.text(
        f"attack ann bob --with poings {dice}"
    )
    assert flags.text(f"attack ann bob --with non {dice}") != flags.text(
        f"attack ann bob --with poings {dice}"
    )


def test_a_correction_cannot_make_it_mean_another(flags):
    flags.given("add Ann weapon:Hache=3", "add Bob", "attack ann bob --with ha --dice 6,6,5,1,1,2")
    left = flags.gauge("bob")
    flags.given("insert --before 3 --yes -- set ann weapon:Hallebarde=5")
    assert flags.gauge("bob") == left < 10


def test_an_item(flags):
    flags.given('add Ann "item:Potion de soin=3" item:Nappe=1 NAR=1', 'add Bob "item:Potion de feu=1"')
    flags.given("spend ann pot", "give ann bob item:soin", "award ann feu 2")
    assert [flags.gauge("ann", f"item:Potion de {kind}") for kind in ("soin", "feu")] == [1, 2]
    flags.refused("spend ann pot", "could be Potion de soin, Potion de feu")
    flags.refused("spend ann na", "There is no pool called “na”")  # NAR or the Nappe
    flags.given("award ann item:Pot")
    assert flags.gauge("ann", "item:Pot") == 1


def test_a_path(new_table):
    cof = new_table("cof")
    cof.given('add Ann path:Bouclier=1 "path:Voie du bourreau=1"', "award ann niveau", "learn ann bouc")
    assert cof.sheet("ann").skills["Bouclier"] == 2
    assert "+2 Bouclier" in cof.text("check ann FOR bouc")
    assert "+1 Voie du bourreau" in cof.text("check ann FOR bour")
    cof.refused("learn ann zz", "“zz” is not an attribute or a skill")
