import json

import pytest

from campaign.calendar.durations import DAY
from tests.campaign.files.sheets.test_foundry import HERO, actor
from tests.campaign.mechanics.d20.rolling import rolled

XP = (300, 900, 2700, 6500, 14000, 23000, 34000, 48000, 64000, 85000, 100000, 120000, 140000, 165000)
XP += (195000, 225000, 265000, 305000, 355000)


def maximum(table, who, gauge="pv"):
    return table.sheet(who).gauges[gauge].max


def test_the_table_of_levels(dagger):
    for level, xp in enumerate(XP, 2):
        dagger.given(f"set bob xp={xp - 1}")
        assert dagger.gauge("Bob", "niveau") == level - 1
        dagger.given("award bob xp 1")
        assert dagger.gauge("Bob", "niveau") == level
    assert (maximum(dagger, "Bob"), maximum(dagger, "Bob", "dv")) == (8 + 19 * 5, 20)
    dagger.refused("award bob niveau", "Bob cannot pass level 20")


def test_a_level_adds_to_typed_maxima_and_may_be_rolled(dagger):
    dagger.given("set ann pv=10/30 dv=1/2d10", "award ann xp 600")
    assert (dagger.gauge("Ann"), maximum(dagger, "Ann"), maximum(dagger, "Ann", "dv")) == (18, 38, 3)
    dagger.given("rule level_pv=rolled", "set bob CON=4", "award bob niveau 2 --dice 1,7")
    assert maximum(dagger, "Bob") == 5 + 1 + 4


def test_level_and_xp_follow_from_each_other_and_a_typed_level_holds(dagger):
    dagger.given("add Cid xp=1000", "add Dan niveau=5", "set dan niveau=4 CON=12")
    assert (dagger.gauge("Cid", "niveau"), dagger.gauge("Dan", "xp")) == (3, 6500)
    assert (dagger.gauge("Dan", "niveau"), maximum(dagger, "Dan")) == (4, 9 + 3 * 6)


@pytest.mark.parametrize(
    ("text", "left", "total", "die"),
    [
        ("3/5d10", 3, 5, "d10"),
        ("5d6", 5, 5, "d6"),
        ("d10", 4, 4, "d10"),
        ("10", 4, 4, "d10"),
        ("1d12", 4, 4, "d12"),
        ("3", 3, 3, "d8"),
        ("1", 1, 1, "d8"),
    ],
)
def test_hit_dice_as_they_are_typed(dagger, text, left, total, die):
    dagger.given(f"add Cid niveau=4 dv={text}")
    sheet = dagger.sheet("Cid")
    assert (sheet.gauges["dv"].value, sheet.gauges["dv"].max, sheet.values["die"]) == (left, total, die)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("dv=x", "“x” cannot be read as hit dice"),
        ("dv=6/5d10", "6 is out of range"),
        ("dv=d1", "1 is out of range"),
        ("save:luck=1", "“luck” is not an ability"),
        ("resist:tax=1", "“tax” is not a type of damage"),
        ("friction=1", "Friction is the GM's"),
    ],
)
def test_what_a_sheet_refuses(dagger, keys, cause):
    dagger.refused(f"add Cid {keys}", cause)


def test_a_foundry_actor_plays(dagger, tmp_path):
    (tmp_path / "ysa.json").write_text(json.dumps(HERO))
    dagger.given(f"add --from {tmp_path / 'ysa.json'}")
    gauges = [
        dagger.gauge("Ysa", key) for key in ("niveau", "pv", "temp", "dv", "ca", "epuisement", "inspiration")
    ]
    assert gauges == [3, 20, 4, 2, 16, 2, 1]
    lines = ("perception", "persuasion", "SAG --save")
    assert [rolled(dagger, f"check ysa {line} --dice 10")[0][0] for line in lines] == [8, 10, 9]
    assert rolled(dagger, "attack ysa orc --dice 12,5") == [(13, True), (8, None)]


def test_a_sheet_comes_back_from_toml(dagger, tmp_path):
    dagger.given("set ann nature=0.5 tool:Forge=1 resist:fire=1 uses:Arc=sag fp=1/2 dv=1 epuisement=1 pv=3")
    (tmp_path / "ann.toml").write_text(dagger.text("sheet ann --toml").replace('"Ann"', '"Eve"'), "utf-8")
    dagger.given(f"add --from {tmp_path / 'ann.toml'}")
    ann, eve = dagger.sheet("Ann"), dagger.sheet("Eve")
    assert (eve.gauges, eve.values, eve.skills) == (ann.gauges, ann.values, ann.skills)


def test_a_course_lasts_250_days_and_needs_a_proficient_teacher(dagger):
    dagger.refused("study bob survie --teacher ann", "This course needs a proficient teacher: Survie")
    dagger.refused("study ann athlétisme --teacher bob", "Ann is already proficient: Athlétisme")
    dagger.given("set bob athlétisme=0.5", "study bob athlétisme --teacher ann", "advance --until done")
    assert (dagger.now, dagger.sheet("Bob").skills) == (250 * DAY, {"Athlétisme": 1})
    assert "half:Athlétisme" not in dagger.sheet("Bob").values


def test_a_course_gives_a_tool_or_a_language(dagger):
    dagger.given("set orc tool:Forge=1 langue:Orque=1", "study ann forge --teacher orc --for 10d")
    dagger.given("study bob language:orque --teacher orc --for 10d", "advance --until done")
    assert (dagger.sheet("Ann").values["tool:Forge"], dagger.sheet("Bob").values["language:Orque"]) == (
        "yes",
    ) * 2


def test_crafting_takes_a_day_for_ten_and_half_the_price(dagger):
    dagger.refused("project ann Épée --price 15", "Ann has 0 money, and this takes 7")
    dagger.given("award ann money 20", "project ann Épée --price 15", "advance --until done")
    assert (dagger.now, dagger.gauge("Ann", "money")) == (2 * DAY, 13)


def test_an_imported_monster_keeps_the_proficiency_of_a_rating_above_20(dagger, tmp_path):
    monster = actor(kind="npc", hp={"value": 90, "max": 90}, details={"cr": 24}, skills={"ath": {"value": 1}})
    (tmp_path / "dragon.json").write_text(json.dumps(monster))
    dagger.given(f"add --from {tmp_path / 'dragon.json'}")
    assert rolled(dagger, "check ysa athlétisme --dice 10") == [(10 + 3 + 7, True)]


def test_an_imported_resistance_meets_an_imported_weapon(dagger, tmp_path):
    (tmp_path / "ysa.json").write_text(json.dumps(HERO))
    skeleton = actor(kind="npc", hp={"max": 30}, traits={"dr": {"value": ["piercing"]}}) | {"name": "Os"}
    (tmp_path / "os.json").write_text(json.dumps(skeleton))
    dagger.given(*(f"add --from {tmp_path / name}" for name in ("ysa.json", "os.json")))
    dagger.given("attack ysa os --with dart --dice 19,4")
    assert dagger.gauge("Os") == 30 - (4 + 3) // 2


def test_a_level_is_not_spent(dagger):
    dagger.refused("spend ann niveau", "cannot be spent")


def test_an_enemy_who_joins_the_party_gets_a_whole_sheet(dagger):
    dagger.given("set orc npc=no")
    assert [dagger.gauge("Orc", key) for key in ("pv", "niveau", "xp", "impulsion")] == [40, 1, 0, 0]


def test_a_course_of_no_time_is_not_one_of_250_days(dagger):
    dagger.refused("study bob athlétisme --teacher ann --for 0d", "A course lasts at least 7 days")


def test_the_crafted_item_reaches_the_sheet_when_it_is_finished(dagger):
    dagger.given("set ann money=50 item:Épée=1", "project ann epee --price 20", "advance 47h")
    assert dagger.gauge("Ann", "item:Épée") == 1
    dagger.given("advance 1h")
    assert dagger.gauge("Ann", "item:Épée") == 2
    dagger.given("project ann Arc --price 20", "plan ann --clear", "project ann Carte --for 1d", "advance 3d")
    assert [name for name in dagger.sheet("Ann").gauges if name.startswith("item:")] == ["item:Épée"]
    dagger.refused("project ann item: --price 20", "What is crafted?")


@pytest.mark.parametrize("pool", ["niveau", "dv", "temp", "epuisement"])
def test_what_is_part_of_a_character_is_not_given(dagger, pool):
    dagger.given("set ann temp=3 epuisement=1", "set bob dv=0")
    dagger.refused(f"give ann bob {pool}", "cannot change hands")
