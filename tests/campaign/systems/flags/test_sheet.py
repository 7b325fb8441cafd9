import pytest


def test_vitality_is_ten_plus_endurance_plus_will(flags):
    flags.given("add Ann EN=2 VO=-1")
    vit = flags.sheet("Ann").gauges["vit"]
    assert (vit.value, vit.max) == (11, 11)


def test_what_is_left_out_is_zero(flags):
    flags.given("add Ann")
    sheet = flags.sheet("Ann")
    assert sheet.attributes == dict.fromkeys(("fo", "en", "ha", "ag", "er", "ch", "vo", "pe"), 0)
    assert (flags.gauge("Ann", "nar"), sheet.values.get("ini", 0)) == (0, 0)


def test_the_maximum_follows_the_attributes_unless_it_was_typed(flags):
    flags.given("add Ann", "add Bob vit=4/7", "set Ann,Bob EN=3")
    assert [flags.sheet(who).gauges["vit"].max for who in ("Ann", "Bob")] == [13, 7]
    assert (flags.gauge("Ann"), flags.gauge("Bob")) == (13, 4)


def test_a_skill_is_at_three_or_six_unless_the_gm_insists(flags):
    flags.given("add Ann Escrime=3 first-aid=6")
    assert flags.sheet("Ann").skills == {"Escrime": 3, "Premiers soins": 6}
    flags.refused("set Ann Escrime=4", "3 or 6")
    flags.given("set Ann Escrime=4 premiers-soins=0 --force --reason blessing")
    assert flags.sheet("Ann").skills == {"Escrime": 4}


def test_the_table_of_armours(flags):
    flags.given("add Ann")
    materials = ("fourrure", "cuir-souple", "cuir-rigide", "mailles", "métal", "plastacier")
    for face, material in enumerate(materials, 1):
        flags.given(f"set Ann armour={material}")
        assert flags.sheet("Ann").values["armour"] == face


def test_armour_for_a_pair_of_limbs_covers_both(flags):
    flags.given("add Ann armour:jambes=mail armour:tête=5")
    assert flags.sheet("Ann").values == {"armour:left_leg": 4, "armour:right_leg": 4, "armour:head": 5}


@pytest.mark.parametrize(
    ("key", "cause"),
    [
        ("armour=7", "7 is out of range"),
        ("armour=silk", "“silk” is not a kind of armour"),
        ("armour:tail=1", "“tail” is not a part of the body"),
        ("range:Arc=far", "“far” is not a distance"),
        ("nar=-1", "-1 is out of range"),
    ],
)
def test_an_impossible_value_is_refused(flags, key, cause):
    flags.refused(f"add Ann {key}", cause)
