import pytest

from tests.campaign.mechanics.d20.rolling import roll_events, rolled


def test_what_a_sheet_derives(cof):
    assert [cof.gauge("Ann", key) for key in ("pv", "def", "pr", "pc", "capacite")] == [20, 11, 5, 4, 4]
    cof.given("set ann armour=4 shield=2 CHA=2", "add Cid CON=9 dv=6 path:Arc=1")
    assert (cof.gauge("Ann", "def"), cof.gauge("Ann", "pc")) == (17, 0)
    assert (cof.gauge("Cid"), cof.gauge("Cid", "capacite")) == (5, 1)


def test_attack_is_level_and_ability_and_only_melee_adds_strength(cof):
    cof.given("set ann INT=18 SAG=8")
    assert rolled(cof, "attack ann orc --dice 8,4") == [(13, True), (7, None)]
    assert rolled(cof, "attack ann orc --with arc --dice 10,4") == [(13, True), (4, None)]
    assert rolled(cof, "attack ann orc --magic --damage 1d6 --dice 7,4") == [(13, True), (4, None)]
    assert cof.gauge("Orc") == 25
    cof.given("set ann casting=sag")
    assert rolled(cof, "attack ann orc --magic --dice 7") == [(8, False)]
    assert rolled(cof, "attack orc ann --dice 8,2") == [(11, True), (3, None)]


def test_a_critical_doubles_the_damage_with_its_bonus(cof):
    cof.given("attack ann orc --dice 20,4")
    assert cof.gauge("Orc") == 40 - 2 * (4 + 3)


def test_a_critical_may_blind_for_1d6_rounds_instead(cof):
    cof.given("attack ann orc --dice 20,4,2 --instead aveuglé", "advance 19s")
    assert (cof.gauge("Orc"), cof.sheet("Orc").conditions) == (33, ["aveuglé"])
    cof.given("advance 1s")
    assert "désarmer" in cof.text("attack ann orc --dice 20,4 --instead désarmer")
    assert (cof.gauge("Orc"), cof.sheet("Orc").conditions) == (26, [])


def test_a_critical_may_knock_down_instead(cof):
    cof.given('attack ann orc --dice 20,4 --instead "faire chuter"')
    assert (cof.gauge("Orc"), cof.sheet("Orc").conditions) == (33, ["renversé"])


def test_an_automatic_hit_is_no_critical(cof):
    cof.given("attack ann orc --auto hit --dice 4")
    assert cof.gauge("Orc") == 33


def test_the_die_of_bare_hands_is_a_setting(cof):
    cof.refused("attack bob orc --dice 15,6", "A d4 has no face 6")
    cof.given("rule unarmed_die=6", "attack bob orc --dice 15,6")
    assert cof.gauge("Orc") == 34


def test_an_attack_does_not_name_the_rule_of_a_secret_paralysis(cof):
    cof.given("effect orc paralysé --secret", "effect bob paralysé")
    rules = [roll_events(cof, f"attack ann {target}")[0]["rule"] for target in ("orc", "bob")]
    assert rules == ["cof.critical", "cof.conditions"]


def test_an_automatic_critical_takes_no_penalty_for_an_advantage(cof):
    cof.refused(
        "attack ann orc --auto critical --bonus -5",
        "An automatic hit cannot be combined with a penalty that buys an advantage",
    )
    cof.given("attack ann orc --auto critical --total 4")
    assert cof.gauge("Orc") == 26


def test_a_missed_attack_hits_with_luck_and_rolls_its_damage_once(cof):
    cof.given("attack ann orc --dice 3", "spend ann pc --on last --dice 5 --yes")
    rolls = cof.when("log")["entries"][-1]["rolls"]
    assert [roll["faces"] for roll in rolls] == [[3], [5]]
    assert (cof.gauge("Ann", "pc"), cof.gauge("Orc")) == (3, 32)


def test_several_targets_but_not_those_who_are_down(cof):
    cof.given("add Rat --npc --count 3 pv=4", "hurt r2 9", "attack ann Rat* --dice 10,1,2")
    assert [cof.gauge(f"Rat {n}") for n in (1, 2, 3)] == [0, 0, 4]


def test_damage_never_heals(cof):
    cof.given("hurt orc 5", "attack bob orc --damage 1d6-6 --dice 20,1")
    assert cof.gauge("Orc") == 35


@pytest.mark.parametrize(
    ("condition", "melee", "ranged", "defence"), [("aveuglé", -5, -10, -5), ("renversé", -5, -5, -5)]
)
def test_conditions_that_hinder(cof, condition, melee, ranged, defence):
    cof.given(f"effect ann {condition}")
    assert rolled(cof, "attack ann orc --dice 2")[0][0] == 7 + melee
    assert rolled(cof, "attack ann orc --with arc --dice 2")[0][0] == 5 + ranged
    assert roll_events(cof, "attack orc ann")[0]["against"] == 11 + defence


@pytest.mark.parametrize("condition", ["étourdi", "surpris"])
def test_the_stunned_and_the_surprised_only_resist(cof, condition):
    cof.given(f"effect ann {condition}")
    cof.refused("check ann FOR", "Ann cannot act")
    assert rolled(cof, "check ann CON --save --dice 8") == [(10, True)]
    assert roll_events(cof, "attack orc ann")[0]["against"] == 6
    cof.given("advance 10s")
    assert (condition in cof.sheet("Ann").conditions) == (condition == "étourdi")


def test_the_paralysed_are_hit_critically_and_the_slowed_act_once(cof):
    cof.given("effect orc paralysé", "effect ann ralenti", "attack ann orc --dice 1")
    assert cof.gauge("Orc") == 32
    for line, cause in (
        ("attack orc ann", "Orc cannot act: paralysed"),
        ("attack ann orc --stay", "Ann is slowed, and has one action a round"),
        ("attack ann orc,bob", "Ann is slowed, and has one action a round"),
    ):
        cof.refused(line, cause)


def test_initiative_is_the_dex_score_and_a_round_is_ten_seconds(cof):
    cof.given("set orc DEX=16", "effect orc aveuglé", "fight start bob orc ann --surprised ann")
    assert cof.when("status")["fight"] == {"round": 1, "turn": "Orc", "order": ["Ann", "Orc", "Bob"]}
    assert cof.sheet("Ann").conditions == ["surpris"]
    cof.given("fight next", "fight next")
    assert (cof.now, cof.when("status")["fight"]["turn"], cof.sheet("Ann").conditions) == (10, "Ann", [])


def test_surprise_ends_with_the_fight(cof):
    cof.given("fight start ann --surprised orc", "fight end")
    assert cof.sheet("Orc").conditions == []


def test_poison(cof):
    cof.given("expose party poison 12 2d6 --dice 10,11,3,4", "expose ann maladie difficile --for 1d --dice 5")
    assert (cof.gauge("Ann"), cof.gauge("Bob"), cof.sheet("Ann").conditions) == (20, 1, ["disease"])
    cof.refused("expose ann lava", "“lava” is not a hazard of this game")
