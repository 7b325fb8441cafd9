import json
from fractions import Fraction
from itertools import product

import pytest

POOL = """
[attribute]
body = 3
[gauge]
hp = 10
edge = { start = 2 }
[test]
kind = "pool"
roll = "{value}d6>=5"
[grade.glitch]
if = "2 * {ones} > {count}"
[spend.push]
reroll = "{face} > 1 and {face} < 5"
[spend.edge]
pool = "edge"
before = true
adds = 2
[attack]
test = "body"
defence = "body"
wins_ties = false
damage = "{weapon} + {margin}"
"""


def roll(table, line):
    event = next(each for each in table.when(line)["events"] if each["type"] == "roll_made")
    return event["success"], event.get("grade", "")


def standing(table):
    return table.when("log")["entries"][-1]["rolls"][0]


def odds(table, line):
    answer = table.when(f"odds {line}")
    return Fraction(answer["exact"]), {grade: round(chance, 9) for grade, chance in answer["grades"].items()}


def test_a_pool_counts_successes_and_its_odds_are_those_of_every_throw(table_of):
    table = table_of(POOL)
    table.given("add Ann", "add Bob")
    assert roll(table, "check ann body --vs 2 --dice 1,1,6") == (False, "glitch")
    throws = list(product(range(1, 7), repeat=3))
    passed = sum(sum(face >= 5 for face in faces) >= 2 for faces in throws)
    glitches = sum(faces.count(1) >= 2 for faces in throws)
    assert odds(table, "ann body --vs 2") == (Fraction(passed, 216), {"glitch": round(glitches / 216, 9)})
    assert roll(table, "check ann body --bonus -4") == (False, "")


def test_points_before_and_after_a_pool(table_of):
    table = table_of(POOL)
    table.given("add Ann", "check ann body --spend edge --vs 3 --dice 1,2,5,4,3")
    table.given("spend ann push --on last --dice 6,6,2 --yes")
    assert (standing(table)["success"], table.gauge("Ann", "edge")) == (True, 1)


def test_damage_follows_the_lead_over_the_defence(table_of):
    table = table_of(POOL)
    table.given("add Ann weapon:Bat=2", "add Bob", "attack ann bob --dice 5,1,1,6,1,1")
    assert table.gauge("Bob") == 10
    table.given("attack ann bob --dice 5,5,6,6,1,1")
    assert table.gauge("Bob") == 10 - (2 + 3 - 1)


@pytest.fixture
def percentile(new_table):
    table = new_table("percentile")
    table.given("add Ann skill:Pistage=60", "add Bob skill:Pistage=40")
    return table


@pytest.mark.parametrize(
    ("line", "result"),
    [
        ("ann Pistage --dice 60", (True, "")),
        ("ann Pistage --dice 61", (False, "")),
        ("ann Pistage --dice 30", (True, "hard")),
        ("ann Pistage --dice 12", (True, "extreme")),
        ("ann Pistage --vs hard --dice 31", (False, "")),
        ("ann Pistage --bonus -70 --dice 1", (True, "critical")),
        ("ann Pistage --dice 96", (False, "")),
        ("bob Pistage --dice 96", (False, "fumble")),
        ("bob Pistage --adv --dice 96,40", (True, "")),
        ("bob esquive --dice 25", (True, "")),
    ],
)
def test_percentile_grades(percentile, line, result):
    assert roll(percentile, f"check {line}") == result


def test_percentile_odds(percentile):
    grades = {"critical": 0.01, "fumble": 0.01, "extreme": 0.11, "hard": 0.18}
    assert odds(percentile, "ann Pistage") == (Fraction(3, 5), grades)
    assert odds(percentile, "ann Pistage --adv")[0] == 1 - Fraction(2, 5) ** 2


def test_a_roll_is_pushed_once_and_luck_earns_no_mark(percentile):
    percentile.given("check ann Pistage --dice 70", "spend ann push --on last --dice 80 --yes")
    assert "dire" in percentile.text("log")
    percentile.refused("spend ann push --on 3 --yes", "is only for when")
    percentile.given("check ann Pistage --dice 64", "spend ann luck 4 --on last --yes")
    assert (standing(percentile)["success"], percentile.gauge("Ann", "luck")) == (True, 46)
    assert percentile.sheet("Ann").marks == []
    percentile.given("check ann Pistage --dice 50", "session end --dice 61,7")
    assert percentile.sheet("Ann").skills == {"Pistage": 67}
    percentile.refused("check ann dex Pistage", "too many traits")


def test_horror_costs_sanity_and_is_typed_in_french_too(percentile):
    percentile.given("use ann horreur --dice 51,3,2,4")
    assert (percentile.gauge("Ann", "sanity"), percentile.sheet("Ann").conditions) == (45, ["madness"])


@pytest.fixture
def d20(new_table):
    table = new_table("d20")
    table.given(
        "add Ann str=16 con=14 xp=900 hit_die=10 slots1=2/2 pact=1/1 weapon:Épée=1d8", "add Orc --npc hp=30"
    )
    return table


def test_a_d20_sheet_follows_its_level(d20):
    assert (d20.gauge("Ann"), d20.sheet("Ann").values["proficiency"]) == (12 + 2 * 8, 2)
    d20.given("award ann xp 5600")
    assert (d20.gauge("Ann"), d20.sheet("Ann").values["proficiency"]) == (12 + 4 * 8, 3)


def test_only_an_attack_has_criticals(d20):
    assert roll(d20, "check ann wis --vs 25 --dice 20") == (False, "")
    d20.given("set orc ac=30 temp=2", "attack ann orc --dice 20,4,5")
    assert d20.gauge("Orc") == 30 - (4 + 5 + 3 - 2)


def test_death_saves(d20):
    d20.given("hurt ann 28")
    assert d20.when("advance 1m --dice 1")["halted"]
    d20.given("advance --resume --through --dice 10,12,19")
    assert (d20.sheet("Ann").conditions, d20.gauge("Ann", "failures")) == (["unconscious", "stable"], 0)
    d20.given("hurt ann 1", "advance 6s --through --dice 20")
    assert (d20.gauge("Ann"), d20.sheet("Ann").conditions) == (1, [])
    d20.given("hurt ann 29")
    assert not d20.sheet("Ann").alive
    d20.given("set ann health=wounded")
    assert (d20.sheet("Ann").health, d20.gauge("Ann")) == ("wounded", 1)


def test_rests_give_back_what_each_should(d20):
    d20.given("hurt ann 20", "spend ann sorts1", "spend ann pact", "award ann exhaustion 2", "short-rest ann")
    d20.given("use ann recover --dice 5")
    assert [d20.gauge("Ann", name) for name in ("hp", "hd", "slots1", "pact", "exhaustion")] == [
        15,
        2,
        1,
        1,
        2,
    ]
    d20.given("advance --to morning")
    assert [d20.gauge("Ann", name) for name in ("hp", "hd", "slots1", "pact", "exhaustion")] == [
        28,
        3,
        2,
        1,
        1,
    ]


def test_six_days_without_water_kill(d20):
    d20.given("set ann water=none", "advance 9d --through")
    ann = next(hero for hero in d20.state().cast() if hero.name == "Ann")
    assert (ann.died_at, ann.died_of) == (6 * 86400, "thirst")


def test_poison_spares_saves(d20):
    d20.given("effect ann empoisonné")
    assert odds(d20, "ann wis --vs 11")[0] == Fraction(1, 4)
    assert odds(d20, "ann wis save --vs 11")[0] == Fraction(1, 2)


def test_2d6_has_three_outcomes_and_a_miss_teaches(new_table):
    table = new_table("2d6")
    table.given("add Ann wits=1 xp=5")
    assert odds(table, "ann wits") == (
        Fraction(26, 36),
        {"full": round(10 / 36, 9), "partial": round(16 / 36, 9), "miss": round(10 / 36, 9)},
    )
    table.refused("improve ann wits", "this takes 6")
    table.given("check ann wits --dice 2,3", "improve ann wits")
    assert (table.sheet("Ann").attributes["wits"], table.gauge("Ann", "xp")) == (2, 0)


def test_a_foundry_actor_comes_into_d20_with_slots_saves_and_weapons(new_table, tmp_path):
    scores = {"str": {"value": 8}, "dex": {"value": 16, "proficient": 1}}
    wizard = {"levels": 3, "hd": {"denomination": "d6"}, "spellcasting": {"progression": "full"}}
    dagger = {"damage": {"base": {"number": 1, "denomination": 4}}, "properties": ["fin"]}
    actor = {
        "name": "Nyx",
        "type": "character",
        "_stats": {"systemId": "dnd5e", "systemVersion": "5.1.0"},
        "system": {
            "abilities": dict.fromkeys(("con", "int", "wis", "cha"), {"value": 10}) | scores,  # noqa: RUF024
            "attributes": {"hp": {"value": 9, "max": 14}, "ac": {"calc": "default"}},
            "spells": {"spell1": {"value": 3}, "spell2": {"value": 2}},
        },
        "items": [
            {"name": "Wizard", "type": "class", "system": wizard},
            {"name": "Dagger", "type": "weapon", "system": dagger},
        ],
    }
    (tmp_path / "nyx.json").write_text(json.dumps(actor), encoding="utf-8")
    table = new_table("d20")
    table.given(f"add --from {tmp_path / 'nyx.json'}", "add Orc --npc hp=20 ac=15")
    sheet = table.sheet("Nyx")
    gauges = {name: (each.value, each.max) for name, each in sheet.gauges.items() if each.max}
    assert gauges == {"hp": (9, 14), "hd": (3, 3), "slots1": (3, 4), "slots2": (2, 2)}
    assert (sheet.skills, sheet.values["ac"], sheet.values["hit_die"]) == ({"DEX save": 1}, 13, 6)
    table.given("attack nyx orc --dice 10,2")
    assert table.gauge("Orc") == 20 - (2 + 3)


def test_no_morning_is_awaited_once_thirst_has_begun(new_table):
    table = new_table("2d6")
    table.given("add Ann water=none", "advance 71h", "hurt ann 4", "advance 1h --through --outcome success")
    assert [timer.kind for timer in table.sheet("Ann").timers] == ["thirst"]


def test_a_copy_of_one_who_failed_their_death_saves_is_alive_and_fresh(new_table):
    table = new_table("d20")
    table.given("add Ann xp=300", "set ann temp=4 exhaustion=2", "set ann failures=3", "add Twin --like ann")
    twin = table.sheet("twin")
    assert (table.sheet("ann").health, twin.health) == ("dead", "healthy")
    assert not {"failures", "exhaustion", "temp"} & twin.gauges.keys()
    assert table.gauge("twin", "xp") == 300


def test_a_gauge_starts_from_the_dice_of_each_copy(new_table):
    table = new_table("percentile")
    table.given("add Cultist --model pow=3d6*5", "add --like cultist --count 2 --dice 1,1,1,6,6,6")
    assert [table.gauge(who, "sanity") for who in ("c1", "c2")] == [15, 90]


def test_an_area_calls_for_the_save_of_an_attribute_and_the_stunned_make_theirs(new_table):
    table = new_table("d20")
    table.given('add Ann "DEX save=1"', "hurt ann 4 --save dex --vs 12 --dice 10", "effect ann stunned")
    assert table.gauge("ann") == 8 - 2
    assert roll(table, "check ann con save --vs 12 --dice 12") == (True, "")
    table.refused("check ann athletics", "stunned")


def test_damage_dice_do_not_show_the_players_a_figure_of_the_target(table_of):
    table = table_of(POOL.replace("{weapon} + {margin}", "1d100 - {target.body}"))
    table.given("add Ann body=1", "add Golem --npc body=77", "set golem hp=10")
    assert "77" in table.text("attack ann golem --defence none --vs 1 --dice ann=6,80")
    assert table.gauge("golem") == 7
    assert "77" not in table.text("log --player") + table.text("log --player --json")


def test_rules_lists_the_sections_of_the_file_and_finds_what_they_name(table_of):
    table = table_of(POOL)

    def found(topic):
        return [rule["id"] for rule in table.when(f"rules {topic}")["rules"]]

    assert (found("glitch"), found("push")) == (["test"], ["points"])
    assert not {"thirst", "course", "dying"} & set(found(""))


SMALL = '[attribute]\nstr = 10\n[test]\nroll = "1d20"\nagainst = 1\n'


def test_a_teacher_and_a_pupil_count_at_their_untaught_levels(new_table):
    table = new_table("2d6")
    table.given("add Ann skill:Lore=-1", "add Tom", "study ann Lore --teacher tom --for 7d", "advance 8d")
    assert table.sheet("ann").skills["Lore"] == 0
    table = new_table("percentile")
    table.given("add Ann", "add Tom Spot=10")
    table.refused("study ann Spot --teacher tom --for 7d", "knows no more")


def test_bases_that_name_each_other_end(table_of):
    table = table_of(SMALL + '[skill]\nRun = "1 + {Jump}"\nJump = "2 + {Run}"\n')
    table.given("add Ann")
    assert table.when("roll {Run} --who ann")["rolls"][0]["total"] == 3


@pytest.mark.parametrize("name", ["str", "self.str"])
def test_damage_that_reads_a_secret_figure_does_not_show_it(table_of, name):
    table = table_of(SMALL + f'[attack]\ntest = "str"\nagainst = 1\ndamage = "1d2 + {{{name}}} / 9"\n')
    table.given("add Ann", "add Bob hp=50", "set ann str=99 --secret", "attack ann bob --dice 5,1")
    assert "+11" in table.text("log")
    assert "+11" not in table.text("log --player")


def test_a_secret_condition_is_secret_under_its_label_too(table_of):
    table = table_of(SMALL + '[condition.madness]\nsecret = true\n[labels.fr]\nmadness = "crise de folie"\n')
    table.given("add Ann", 'effect ann "crise de folie"')
    assert (table.sheet("ann").conditions, table.sheet("ann", player=True).conditions) == (["madness"], [])


def test_a_sheet_is_written_under_the_latest_version_of_its_game(table_of, write):
    table = table_of(SMALL)
    later = write(SMALL.replace("str = 10", "str = 10\nwil = 10"), "later.toml")
    table.given(f"game {later}", "add Ann wil=14")
    assert "wil = 14" in table.text("sheet ann --toml")
    assert table.warnings == []


def test_the_gms_forecast_keeps_the_foes_of_a_game_with_no_attribute(table_of):
    table = table_of('[test]\nroll = "2d6"\nagainst = 7\n')
    table.given("add Ann", "add Wolf --npc hp=9", "hurt wolf 3")
    assert table.when("forecast 1h --trials 5")["strangers"] == []
    assert table.when("forecast 1h --who wolf")["characters"]["Wolf"]["gauges"]["hp"]["median"] == 6


def test_what_is_soaked_with_no_dice_is_told(table_of):
    table = table_of(SMALL + '[attack]\ntest = "str"\nagainst = 1\nsoak = "3"\n')
    table.given("add Ann weapon:Axe=1d8", "add Bob")
    assert "Bob soaks 3" in table.text("attack ann bob --dice 9,5")
    assert table.gauge("bob") == 8
