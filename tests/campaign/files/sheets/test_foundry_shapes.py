"""dnd5e actors in their later shapes, inside wrappers, and what is named as left out."""

import json

import pytest

from campaign.files.sheets.foundry import read_actors
from campaign.files.sheets.foundry.dnd5e.actor import read_actor
from campaign.files.sheets.foundry.dnd5e.sheet import VOCABULARIES, Vocabulary
from campaign.files.sheets.foundry.document import Node
from tests.campaign.files.sheets.test_foundry import FIGHTER, HERO, actor, armour, effect, item, notes, values

USUAL = {"calcs": ["unarmored", "armored"], "formulas": [], "flat": None, "override": None}
MONK = item("feat", "Monk", effect("attributes.ac.calcs", 2, "unarmoredMonk"))


def gift(key, value, kind="add"):
    change = {"key": f"system.{key}", "type": kind, "value": value}
    return item("feat", "Gift", {"transfer": True, "system": {"changes": [change]}})


@pytest.mark.parametrize(
    ("ac", "items", "expected"),
    [
        ({"calcs": ["natural"], "flat": 19}, [], 19),
        ({"calcs": [], "flat": 9}, [armour("shield", 2)], 11),
        ({"flat": 19}, [], 10 + 3),
        ({}, [armour("medium", 14, dex=2)], 14 + 2),
        ({"override": 12}, [armour("shield", 2)], 12),
        ({"override": 0}, [], 0),
        ({}, [MONK], 10 + 3 + 1),
        ({}, [MONK, armour("shield", 2)], 10 + 3 + 2),
        ({}, [gift("attributes.ac.calc", "mage", "override")], 13 + 3),
        ({"calcs": ["armored", "mage"]}, [armour("light", 11)], 11 + 3),
        ({"formulas": [{"formula": "15 + @abilities.con.mod"}, {"formula": "30", "armored": True}]}, [], 17),
        ({"formulas": [{"formula": "20 + @attributes.ac.clamped.str"}]}, [armour("medium", 14, dex=2)], 22),
        ({}, [gift("attributes.ac.formulas", "17")], 17),
        ({}, [gift("attributes.ac.formulas", {"formula": "18"})], 18),
        ({}, [gift("attributes.ac.bonus", "1", "subtract")], 12),
        ({}, [gift("attributes.ac.min", "17", "upgrade")], 17),
        ({"calc": "default"}, [gift("attributes.ac.min", "16", "override"), armour("heavy", 18)], 18),
    ],
)
def test_the_armour_class_of_version_6(ac, items, expected):
    document = actor(FIGHTER, *items, ac=USUAL | ac)
    assert values(document)["ca"] == str(expected)
    assert "attributes.ac" not in notes(document) and "armour class" not in notes(document)


@pytest.mark.parametrize(
    ("ac", "named"),
    [
        ({"layers": [19]}, "not understood (layers)"),
        ({"flat": 19}, "not understood"),
        (USUAL | {"calcs": ["unarmored", "shaman"]}, "“shaman” could not be worked out"),
    ],
)
def test_an_armour_class_that_is_not_understood_is_said(ac, named):
    assert named in notes(actor(FIGHTER, ac=ac))


def test_no_experience_stays_none_at_any_level(new_table, tmp_path):
    seventh = item("class", "Fighter", levels=7, hitDice="d10")
    (tmp_path / "a.json").write_text(json.dumps(actor(seventh, details={"xp": {"value": 0}})))
    table = new_table("dagger")
    table.given(f'add --from "{(tmp_path / "a.json").as_posix()}"')
    assert (table.gauge("Ysa", "xp"), table.gauge("Ysa", "niveau")) == (0, 7)


def test_tools_and_languages():
    traits = {
        "languages": {"value": ["common", "cant"], "custom": "Sphinx; Yeti"},
        "toolProf": {"value": ["lute"]},
    }
    tools = {"thief": {"value": 2}, "smith": {"value": 0}}
    document = actor(FIGHTER, gift("traits.languages.value", "elvish"), traits=traits, tools=tools)
    assert {key for key in values(document) if key.startswith(("tool", "language"))} == {
        *("tool:Luth", "tool:Outils de voleur", "language:Commun", "language:Argot des voleurs"),
        *("language:Elfique", "language:Sphinx", "language:Yeti"),
    }
    assert "plain proficiency: Thieves' tools" in notes(document)


def test_what_is_not_read_is_named():
    attack = {
        "type": "attack",
        "attack": {"bonus": "2"},
        "damage": {"parts": [{"number": 2, "denomination": 6}]},
    }
    bite = item(
        "weapon",
        "Bite",
        type={"value": "natural"},
        damage={"base": {"denomination": 10}},
        activities=[attack],
    )
    document = actor(
        FIGHTER,
        bite,
        gift("rolls.attack.mwak.bonus", "1"),
        bonuses={"abilities": {"save": "+1", "check": ""}},
        skills={"prc": {"value": 1, "roll": {"mode": 1, "min": None}}},
        attributes={"movement": {"walk": 30}, "senses": {"units": "ft"}, "death": {"failure": 2}},
    )
    assert (values(document)["weapon:Bite"], values(document)["uses:Bite"]) == ("1d10", "finesse")
    for named in (
        *("bonuses.abilities.save (+1), skills.prc.roll.mode (1).", "rolls.attack.mwak.bonus"),
        *("“Bite” is left out: 2d6", "“Bite” is left out: 2.", "Left out: speed, death saves."),
    ):
        assert named in notes(document)


def caster(progression, levels, **more):
    return item(
        "class", progression, levels=levels, hitDice="d8", spellcasting={"progression": progression}, **more
    )


KNIGHT = item("subclass", "Knight", classIdentifier="fighter", spellcasting={"progression": "third"})


@pytest.mark.parametrize(
    ("items", "totals"),
    [
        ([caster("full", 1)], [2]),
        ([caster("full", 5)], [4, 3, 2]),
        ([caster("full", 20)], [4, 3, 3, 3, 3, 2, 2, 1, 1]),
        ([caster("half", 1)], []),
        ([caster("half", 1, source={"rules": "2024"})], [2]),
        ([caster("half", 5)], [4, 2]),
        ([caster("half", 5), caster("full", 2)], [4, 3]),
        ([FIGHTER, KNIGHT], [2]),
        ([caster("pact", 11)], [3]),
    ],
)
def test_spell_slots_follow_from_the_classes(items, totals):
    assert [slots.total for slots in read_actor(Node(json.loads(json.dumps(actor(*items))))).slots] == totals


def test_slots_go_to_a_game_that_has_them_and_are_named_in_another(monkeypatch):
    mage = actor(
        caster("full", 3), caster("pact", 2), spells={"spell1": {"value": 1}, "spell2": {"override": 5}}
    )
    assert "no place for these: slots1 (1/4), slots2 (5/5), pact (2/2)." in notes(mage)
    monkeypatch.setitem(VOCABULARIES, "plain", Vocabulary({}, {}))
    imported = read_actors(json.dumps(mage), "plain")
    found = {cell.key: cell.text for cell in imported.sheets[0].values}
    assert (imported.system, found["str"], found["slots1"], found["pact"]) == ("plain", "16", "1/4", "2/2")


ONE, OTHER = json.dumps(HERO), json.dumps(HERO | {"name": "Bob"})


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (f"[{ONE}]", ["Ysa"]),
        (f'{{"actor": {ONE},}}', ["Ysa"]),
        (f"```json\n{ONE}\n```", ["Ysa"]),
        (json.dumps({"value": ONE}), ["Ysa"]),
        (f"{ONE}\n{OTHER}\n", ["Ysa", "Bob"]),
        (f'{{"name": "Tomb", "items": [], "actors": [{ONE}, {OTHER}, {ONE}]}}', ["Ysa", "Bob", "Ysa (2)"]),
    ],
    ids=range(6),
)
def test_actors_are_read_as_they_are_passed_on(read, text, names):
    sheets = read(text, "party.txt").sheets
    assert [sheet.name for sheet in sheets] == names
    assert all({cell.key: cell.text for cell in sheet.values} == values(HERO) for sheet in sheets)


def test_in_a_list_each_note_has_its_name(read):
    left_out = read(json.dumps([HERO, actor(kind="vehicle") | {"name": "Cart"}]), "a.json").left_out
    assert left_out[0] == "Cart is left out: it is neither a character nor an NPC."
    assert left_out[1].startswith("Ysa: ")


def test_a_type_is_read_in_any_case_and_an_unknown_one_is_named():
    plate = armour("Heavy", 18) | {"type": "Equipment"}
    document = actor(FIGHTER | {"type": "CLASS"}, plate, item("firearm", "Musket"))
    assert values(document) == values(actor(FIGHTER, armour("heavy", 18)))
    assert values(document)["ca"] == "18"
    assert "not understood are left out: Musket (firearm)." in notes(document)
