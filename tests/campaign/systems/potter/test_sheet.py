import pytest

from campaign.language import i18n
from tests.campaign.systems.potter.reading import conditions

DIFFINDO = "weapon:Diffindo=1d6,skill:Sortilèges,tête,magical"


def weapons(table, who="Ann"):
    values = table.when(f"sheet {who}")["values"]
    return {key.removeprefix("weapon:"): text for key, text in values.items() if key.startswith("weapon:")}


def test_a_weapon_is_shown_in_the_reader_s_words(potter):
    assert "1d6 (tête + Sortilèges, magical)" in potter.text(f"set Ann {DIFFINDO}")
    assert "1d6 (tête + Sortilèges, magical)" in potter.text("sheet Ann")
    with i18n.speaking("fr"):
        assert "1d6 (tête + Sortilèges, magique)" in potter.text("sheet Ann")


@pytest.mark.parametrize("text", ["1d6 (tête + Sortilèges, magique)", "1d6 (Sortilèges, tete, magical)"])
def test_a_weapon_can_be_typed_as_it_is_shown_or_stored(potter, text):
    potter.given(f'set Ann {DIFFINDO} "weapon:Copie={text}"')
    assert weapons(potter)["Copie"] == weapons(potter)["Diffindo"]


@pytest.mark.parametrize("text", ["pistolet,1d6+1,magical", "magical,1d6+1,pistolet"])
def test_the_parts_of_a_weapon_count_in_any_order(potter, text):
    potter.given(f"set Ann weapon:Pétoire={text}")
    assert weapons(potter) == {"Pétoire": "1d6+1 (Armes à feu, magical)"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1d6,2d6", "A weapon has one roll of damage"),
        ("massue,hache", "A weapon has one roll of damage"),
        ("1d", "The roll “1d” cannot be read from “d” on"),
        ('"1d (Arcs)"', "The roll “1d” cannot be read from “d” on"),
        ('"1d6 (Potions, tete)"', "“Potions” is not an attribute or a skill of this campaign"),
    ],
)
def test_a_weapon_that_makes_no_sense_is_refused(potter, text, cause):
    potter.refused(f"set Ann weapon:Chose={text}", cause)


def test_all_weapons_are_taken_away_at_once(potter):
    potter.given('set Ann "weapon=épée,caillou lancé"')
    assert list(weapons(potter)) == ["Épée", "Caillou"]
    potter.given("set Ann weapon=aucune")
    assert weapons(potter) == {}


@pytest.mark.parametrize(
    "script",
    [
        (
            f"set Ann {DIFFINDO} weapon=arbalète,lance armour=mailles shield=yes stance=offensive defence=parry",
        ),
        ("set Ann weapon:Arbalète=massue skill:Fouet=1 weapon:Lasso=2,skill:Fouet,mains",),
        ("set Ann vie=7 magie=3 wounds=2 burns=1 great=yes dragon=yes",),
        ("hurt Ann 6 --fire", "end Ann burn"),
        ("hurt Ann 6 --fire", "end Ann scarred"),
        ("expose Ann éclabouille --dice 1,1", "advance 1w --dice 1,1"),
        ("set Ann wounds=1", "hurt Ann 25"),
        ("set Ann coeur=4 wounds=1 health=dying",),
    ],
    ids=["weapons", "names of the tables", "wounds", "scar", "no scar", "pockmarks", "dead", "dying"],
)
def test_a_sheet_comes_back_whole_from_its_file(potter, new_table, tmp_path, script):
    potter.given(*script)
    file = tmp_path / "ann.toml"
    file.write_text(potter.text("sheet Ann --toml"), encoding="utf-8")
    assert potter.warnings == []
    other = new_table("potter")
    other.given(f"add --from {file}")
    assert other.when("sheet Ann") == potter.when("sheet Ann")


def test_lasting_marks_are_keys_of_the_sheet(potter):
    potter.given("set Ann cicatrice=oui pockmarked=yes", "set Ann scarred=no")
    assert conditions(potter, "Ann") == ["pockmarked"]
