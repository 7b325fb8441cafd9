"""Actors of the second edition of Chroniques Oubliées, in the shape that Foundry's co2 exports."""

import json

import pytest

VALUES = {"for": 3, "agi": 2, "con": 1, "int": -1, "per": 0, "cha": 1, "vol": 2}


def actor(kind, attributes, *items, **system):
    abilities = {key: {"base": value, "bonuses": {"sheet": 0, "effects": 0}} for key, value in VALUES.items()}
    system = {"abilities": abilities, "attributes": attributes, **system}
    return {"name": "Brune", "type": kind, "system": system, "items": items, "_stats": {"systemId": "co2"}}


def item(kind, name, **system):
    return {"_id": name, "name": name, "type": kind, "system": system}


def strike(kind, damage, bonus="@atc"):
    return [{"type": kind, "resolvers": [{"skill": {"formula": bonus}, "dmg": {"formula": damage}}]}]


def capacity(name, subtype, target, value, learned=True, spell=False):
    modifier = {"subtype": subtype, "target": target, "value": value, "apply": "self"}
    action = {"conditions": [{"predicate": "isLearned"}], "properties": {}, "modifiers": [modifier]}
    path = "Actor.a.Item.Voie du bouclier"
    return item("capacity", name, learned=learned, path=path, actions=[action], properties={"spell": spell})


@pytest.fixture
def imported(new_table, tmp_path):
    def imported(document, system="cof"):
        (tmp_path / "a.json").write_text(json.dumps(document))
        return new_table(system), f'add --from "{(tmp_path / "a.json").as_posix()}"'

    return imported


HERO = actor(
    "character",
    {"level": 3, "hp": {"value": 20, "max": 0, "bonuses": {"sheet": 1}}},
    item("profile", "Guerrier", family="combattant", mainProfile=True),
    item("feature", "Nain", modifiers=[{"subtype": "ability", "target": "con", "value": "1"}]),
    item("path", "Voie du bouclier", subtype="profile", rank=2),
    item("path", "Voie de l'air", subtype="profile", rank=0),
    capacity("Parade", "combat", "def", "@rang[1,2,2,3,3]", spell=True),
    capacity("Colosse", "ability", "for", "2", learned=False),
    capacity("Vigilant", "combat", "init", "3"),
    capacity("Secret", "attribute", "hp", "@inconnu"),
    item("equipment", "Plaque", subtype="armor", defense=7, magicalDefense=1, equipped=True),
    item("equipment", "Arc", subtype="weapon", actions=strike("ranged", "1d6")),
    item("equipment", "Hache", subtype="weapon", equipped=True, actions=strike("melee", "1d8 + @for")),
    resources={"fortune": {"value": 1}},
    wealth={"gp": {"value": 2}, "sp": {"value": 3}, "cp": {"value": 14}},
)


def test_a_hero(imported):
    table, line = imported(HERO)
    table.given(line)
    sheet, said = table.sheet("Brune"), " ".join(table.warnings)
    # Plate of DEF 7 holds AGI to 8 - 7.
    assert sheet.attributes == {"for": 16, "dex": 12, "con": 14, "int": 8, "sag": 10, "cha": 12}
    assert {key: (sheet.gauges[key].value, sheet.gauges[key].max) for key in ("pv", "pr", "pc", "mana")} == {
        "pv": (20, (3 + 1) * 5 + 3 * 2 + 1),
        "pr": (2 + 2, 2 + 2),
        "pc": (1, 2 + 1),
        "mana": (2 + 1, 2 + 1),
    }
    assert (table.gauge("Brune", "def"), table.gauge("Brune", "money")) == (10 + 1 + 8 + 2, 24)
    assert sheet.skills == {"Bouclier": 2}
    assert [sheet.values[key] for key in ("weapon:Hache", "weapon:Arc", "ranged:Arc")] == [
        "1d8",
        "1d6",
        "yes",
    ]
    for named in ("second edition", "VOL (+2)", "Vigilant", "“@inconnu”", "Copper pieces left out: 4"):
        assert named in said


def test_a_creature_strikes_as_hard_as_in_foundry(imported):
    attacks = (
        item("attack", "Massue", subtype="melee", actions=strike("melee", "2d4°+5", "+8")),
        item("attack", "Rocher", subtype="ranged", actions=strike("ranged", "1d6+3", "4")),
    )
    points = {"nc": 6, "hp": {"base": 40, "value": 40}}
    table, line = imported(actor("encounter", points, *attacks, combat={"def": {"base": 17}}))
    table.given(line)
    assert "one attack bonus, +8, which also serves for Rocher (+4)" in " ".join(table.warnings)
    assert (table.sheet("Brune").npc, table.gauge("Brune"), table.gauge("Brune", "def")) == (True, 40, 17)
    table.given("add Cible pv=30 def=18", "attack brune cible --dice 10,6,1")
    assert table.gauge("Cible") == 30 - (6 + 1 + 5)


def test_it_is_refused_by_another_game(imported):
    table, line = imported(HERO, "dagger")
    table.refused(line, "holds sheets for cof")
