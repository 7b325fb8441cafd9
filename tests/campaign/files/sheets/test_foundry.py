import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaign.errors import Refused
from campaign.files.sheets.foundry import read_actors

SCORES = {"str": 16, "dex": 16, "con": 14, "int": 8, "wis": 12, "cha": 10}


def actor(*items, effects=(), kind="character", hp=None, ac=None, **system):
    abilities = {key: {"value": score, "proficient": int(key == "wis")} for key, score in SCORES.items()}
    attributes = {"hp": hp or {"value": None, "max": None}, "ac": ac or {"calc": "default", "flat": 99}}
    system = {"abilities": abilities, "attributes": attributes | system.pop("attributes", {}), **system}
    return {"name": "Ysa", "type": kind, "system": system, "items": items, "effects": effects}


def item(kind, name, *effects, **system):
    return {"_id": name, "type": kind, "name": name, "system": system, "effects": effects}


def effect(key, mode, value, **more):
    return {"transfer": True, "changes": [{"key": f"system.{key}", "mode": mode, "value": value}], **more}


def armour(kind, value, dex=None):
    return item("equipment", kind, equipped=True, type={"value": kind}, armor={"value": value, "dex": dex})


def values(document):
    return {cell.key: cell.text for cell in read_actors(json.dumps(document)).sheets[0].values}


def notes(document):
    return " ".join(read_actors(json.dumps(document)).left_out)


GAINS = {"type": "HitPoints", "value": {"1": "max", "2": "avg", "3": 3, "4": "avg"}}
FIGHTER = item("class", "Fighter", levels=3, hd={"denomination": "d10", "spent": 1}, advancement={"a": GAINS})
SWORD = item("weapon", "Sword", equipped=True, damage={"base": {"number": 1, "denomination": 8}})
HERO = actor(
    item("weapon", "Dart", equipped=False, damage={"parts": [["1d4 + @mod", "piercing"]]}),
    FIGHTER,
    SWORD,
    item("feat", "Tough", effect("attributes.hp.bonuses.level", 2, "2")),
    armour("medium", 14, dex=2),
    hp={"value": 20, "max": None, "temp": 4},
    attributes={"exhaustion": 2, "inspiration": True},
    skills={"per": {"value": 2}, "prc": {"value": 0.5}, "ste": {"value": 1}, "arc": {"value": 0}},
    details={"xp": {"value": 900}, "level": 1},
    currency={"pp": 1, "gp": 2, "sp": 13},
)


def test_a_hero(read):
    imported = read(json.dumps(HERO), "fvtt-Actor-ysa.json")
    [sheet] = imported.sheets
    assert (imported.system, sheet.name, sheet.npc) == ("dagger", "Ysa", False)
    assert " ".join(f"{cell.key}={cell.text}" for cell in sheet.values) == (
        f"for=16 dex=16 con=14 int=8 sag=12 cha=10 niveau=3 pv=20/{10 + 6 + 3 + 3 * (2 + 2)} ca=16 temp=4 "
        "dv=2/3d10 xp=900 epuisement=2 inspiration=1 money=13 save:sag=1 skill:Discrétion=1 "
        "skill:Perception=0.5 skill:Persuasion=2 weapon:Sword=1d8 weapon:Dart=1d4 [piercing]"
    )
    assert "30 copper" in notes(HERO) and "Features and traits are left out (1)" in notes(HERO)


def test_the_shape_before_version_2():
    fighter = item("class", "Fighter", levels=5, hitDice="d10", hitDiceUsed=2)
    gift = effect("abilities.str.value", 2, "1")
    old = actor(fighter, effects=[gift], hp={"value": "7", "max": 40}, ac={"value": 17})
    found = values(json.loads(json.dumps(old).replace('"system', '"data')))
    assert [found[key] for key in ("for", "niveau", "pv", "dv", "ca")] == ["17", "5", "7/40", "3/5d10", "17"]


def test_two_classes_share_one_kind_of_hit_die():
    gains = [{"type": "HitPoints", "value": {"1": "avg"}}]
    both = actor(FIGHTER, item("class", "Wizard", levels=1, hitDice="d6", advancement=gains))
    assert [values(both)[key] for key in ("niveau", "pv", "dv")] == ["4", "31/31", "3/4d10"]
    assert "3d10 + 1d6 become 4d10" in notes(both)


def test_an_npc():
    points, details = {"value": 59, "max": 59, "formula": "7d10 + 21"}, {"cr": 5, "xp": {"value": 1800}}
    ogre = actor(kind="npc", hp=points, ac={"calc": "natural", "flat": 15}, details=details)
    assert read_actors(json.dumps(ogre)).sheets[0].npc
    assert [values(ogre).get(key) for key in ("niveau", "dv", "ca", "xp")] == ["5", "7/7d10", "15", None]


MIGHT = effect("abilities.str.value", 2, "+2")


@pytest.mark.parametrize(
    ("belt", "own", "strength"),
    [
        (item("equipment", "Belt", MIGHT, equipped=True), [], 18),
        (item("equipment", "Belt", MIGHT, equipped=False), [], 16),
        (item("equipment", "Belt", MIGHT, equipped=True, attunement="required", attuned=False), [], 16),
        (item("equipment", "Belt", MIGHT, equipped=True, attunement=1), [], 16),
        (item("feat", "Belt", MIGHT | {"disabled": True}), [], 16),
        (item("feat", "Belt", MIGHT | {"transfer": False}), [], 16),
        (item("feat", "Belt", effect("abilities.str.value", 3, "17"), MIGHT), [], 17),
        (item("feat", "Belt", effect("abilities.str.value", 4, "21"), MIGHT), [], 21),
        (item("feat", "Belt", MIGHT), [MIGHT | {"origin": "Actor.a.Item.Belt"}], 18),
        (item("feat", "Belt", MIGHT), [MIGHT | {"origin": "Actor.a.Item.Belt", "disabled": True}], 16),
        (item("equipment", "Belt", MIGHT, equipped=False), [MIGHT | {"origin": "Actor.a.Item.Belt"}], 16),
    ],
)
def test_which_effects_count(belt, own, strength):
    assert values(actor(FIGHTER, belt, effects=own))["for"] == str(strength)


def test_formulas_are_worked_out_or_told():
    known = effect("attributes.hp.bonuses.overall", 2, "@classes.fighter.levels")
    unknown = effect("attributes.hp.bonuses.overall", 2, "@scale.fighter.grit")
    document = actor(FIGHTER, effects=[known, unknown])
    assert values(document)["pv"] == "28/28"
    assert "@scale.fighter.grit" in notes(document)


@pytest.mark.parametrize(
    ("ac", "items", "expected"),
    [
        (None, [], 13),
        (None, [armour("light", 11)], 14),
        (None, [armour("heavy", 16), armour("shield", 2)], 18),
        (None, [item("feat", "Monk", effect("attributes.ac.calc", 5, "unarmoredMonk"))], 14),
        (None, [item("feat", "Cloak", effect("attributes.ac.bonus", 2, "+1"))], 14),
        ({"calc": "flat", "flat": 12}, [armour("shield", 2)], 12),
        ({"calc": "custom", "formula": "12 + @abilities.con.mod"}, [], 14),
    ],
)
def test_armour_class(ac, items, expected):
    assert values(actor(FIGHTER, *items, ac=ac))["ca"] == str(expected)


def test_resistances_immunities_and_vulnerabilities():
    traits = {
        "dr": {"value": ["cold", "acid", "healing"], "custom": "Bad jokes"},
        "di": {"value": ["physical"]},
        "dv": {"value": ["thunder"]},
    }
    changes = [effect("traits.dr.value", 2, "fire; -acid"), effect("traits.dv.value", 5, "radiant")]
    unworn = item("equipment", "Ring", effect("traits.dr.value", 2, "force"), equipped=False)
    document = actor(FIGHTER, unworn, effects=changes, traits=traits)
    assert {key for key in values(document) if key.startswith(("resist", "immune", "vulnerable"))} == {
        *("resist:cold", "resist:fire", "vulnerable:radiant"),
        *("immune:bludgeoning", "immune:piercing", "immune:slashing"),
    }
    assert all(part in notes(document) for part in ("“healing”", "“Bad jokes”", "no exception"))


@pytest.mark.parametrize(
    "system",
    [
        {
            "type": {"value": "martialR"},
            "properties": ["fin"],
            "damage": {"base": {"denomination": 4, "types": ["cold"]}},
        },
        {"weaponType": "simpleR", "properties": {"fin": True}, "damage": {"parts": [["1d4", "cold"]]}},
    ],
)
def test_a_weapon_keeps_its_type_of_damage_range_and_finesse(system):
    found = values(actor(FIGHTER, item("weapon", "Shard", **system)))
    assert [found[f"{key}:Shard"] for key in ("weapon", "ranged", "uses")] == ["1d4 [cold]", "yes", "finesse"]


def test_an_enchanted_weapon():
    changes = [{"key": "name", "mode": 5, "value": "{} +1"}, *effect("magicalBonus", 4, "1")["changes"]]
    sword = SWORD | {"effects": [{"type": "enchantment", "transfer": True, "changes": changes}]}
    document = actor(FIGHTER, sword, item("weapon", "Net"))
    assert values(document)["weapon:Sword +1"] == "1d8+1"
    assert "“Net” is left out" in notes(document)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{\n"name": }', "Line 2: .* not valid JSON"),
        ("[" * 100_000, "not valid JSON"),
        ("[]", "not a character"),
        (json.dumps(actor(kind="vehicle")), "not a character"),
        (json.dumps(HERO | {"_stats": {"systemId": "pf2e"}}), "“pf2e” system"),
        ('{"name": "Ann", "type": "npc", "system": {"luck": 1}, "items": []}', "does not name its system"),
        (json.dumps(actor()), "hp.max"),
        (json.dumps(actor(hp={"max": "many"})), "hp.max"),
    ],
    ids=lambda text: text[:20],
)
def test_other_files_are_refused(text, cause):
    with pytest.raises(Refused, match=cause):
        read_actors(text)


def slots(value):
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from slots(value[key])


ODD_VALUES = st.sampled_from([None, True, [], [[]], {"value": {}}, 10**400, -1, 0, "1/0", "@x", "\ud800"])


@settings(max_examples=400)
@given(st.data(), ODD_VALUES | st.floats() | st.text(max_size=5))
def test_a_damaged_actor_gives_a_sheet_or_a_refusal(data, odd):
    document = json.loads(json.dumps(HERO))
    places = list(slots(document))
    holder, key = places[data.draw(st.integers(0, len(places) - 1))]
    holder[key] = odd
    try:
        assert all(key.encode() and text for key, text in values(document).items())
    except Refused as refusal:
        assert refusal.cause.isprintable() and refusal.hint
