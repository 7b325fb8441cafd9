"""The chapter "Comment jouer", heading by heading."""

import pytest

from tests.campaign.mechanics.d20.rolling import roll_events, rolled


def pools(table):
    status = table.when("status")
    return (
        table.gauge("Ann", "impulsion"),
        status["gauges"]["friction"]["value"],
        status["values"]["projecteur"],
    )


def test_the_table_of_modifiers(dagger):
    rows = {1: -5, 2: -4, 4: -3, 6: -2, 8: -1, 10: 0, 12: 1, 14: 2, 16: 3, 18: 4, 20: 5, 22: 6, 24: 7, 26: 8}
    rows |= {28: 9} | {score + 1: value for score, value in rows.items() if score > 1} | {29: 9, 30: 10}
    for score, value in rows.items():
        dagger.given(f"set orc SAG={score}")
        assert rolled(dagger, "check orc SAG --dice 10")[0][0] == 10 + value


def test_the_table_of_difficulties(dagger):
    words = "très facile", "facile", "modérée", "difficile", "très difficile", "presque impossible"
    found = [roll_events(dagger, f'check orc FOR --vs "{word}"')[0]["against"] for word in words]
    assert found == [5, 10, 15, 20, 25, 30]


def test_the_table_of_proficiency_by_level_or_rating(dagger):
    dagger.given("set orc nature=1")
    rows = {(1, 4): 2, (5, 8): 3, (9, 12): 4, (13, 16): 5, (17, 20): 6, (21, 24): 7, (25, 28): 8, (29, 30): 9}
    for (low, high), bonus in rows.items():
        for keys in (f"fp=none niveau={low}", f"fp={high}"):
            dagger.given(f"set orc {keys}")
            assert rolled(dagger, "check orc nature --dice 10")[0][0] == 10 + bonus
    for rating in ("0", "1/4"):
        dagger.given(f"set orc fp={rating}")
        assert rolled(dagger, "check orc nature --dice 10")[0][0] == 12


def test_the_table_of_skills(dagger):
    table = {
        "for": "Athlétisme",
        "dex": "Acrobaties Discrétion Escamotage",
        "int": "Arcanes Histoire Investigation Nature Religion",
        "sag": "Dressage Intuition Médecine Perception Survie",
        "cha": "Intimidation Persuasion Représentation Tromperie",
    }
    pairs = [[ability, skill] for ability, skills in table.items() for skill in skills.split()]
    assert [roll_events(dagger, f"check orc {skill}")[0]["traits"] for _ability, skill in pairs] == pairs
    assert len(dagger.game.system.skills) == len(pairs) == 18


def test_climbing_adds_proficiency_only_for_the_proficient(dagger):
    assert rolled(dagger, "check party FOR athlétisme --vs 15 --dice 10,10") == [(15, True), (10, False)]


def test_proficiency_counts_once_and_is_doubled_or_halved_once(dagger):
    dagger.given("set bob niveau=5 persuasion=1 tromperie=1 nature=2 skill:Histoire=0.5")
    lines = ("CHA persuasion tromperie", "nature", "histoire", "FOR acrobaties persuasion")
    assert [rolled(dagger, f"check bob {line} --dice 10")[0][0] for line in lines] == [13, 16, 11, 13]
    dagger.refused("set bob nature=3", "“3” is not a degree of proficiency")


def test_a_tool_adds_proficiency_and_with_its_skill_gives_advantage(dagger):
    dagger.given("set bob tool:Crochets=1")
    assert rolled(dagger, "check bob escamotage --tool crochets --dice 10") == [(12, False)]
    dagger.given("set bob escamotage=1")
    assert rolled(dagger, "check bob escamotage tool:crochets --dice 3,14") == [(16, True)]
    dagger.refused("check bob DEX --tool crochts", "Nobody is proficient with “crochts”")


def test_saves_add_proficiency_where_there_is_one(dagger):
    dagger.given("set bob save:int=1 save:wis=1")
    totals = [rolled(dagger, f"check bob {key} --save --dice 10")[0][0] for key in ("INT", "SAG", "CON")]
    assert totals == [12, 12, 10]
    assert rolled(dagger, "check bob INT --dice 10")[0][0] == 10
    dagger.refused("check bob nature --save", "A save takes one ability, and nothing else")


def test_a_save_may_be_failed_on_purpose(dagger):
    assert rolled(dagger, "check ann CON --fail --vs 1") == [(None, False)]
    assert pools(dagger) == (0, 0, "party")


@pytest.mark.parametrize(
    ("face", "success", "after"),
    [
        (2, False, (1, 0, "party")),
        (14, True, (1, 0, "party")),
        (3, False, (0, 1, "gm")),
        (15, True, (0, 1, "gm")),
    ],
)
def test_duality_reads_the_natural_face(dagger, face, success, after):
    assert rolled(dagger, f"check ann DEX --vs 15 --dice {face}")[0][1] is success
    assert pools(dagger) == after


def test_a_triomphe_succeeds_earns_one_and_heals(dagger):
    dagger.given("hurt ann 10", "spotlight gm")
    assert rolled(dagger, "check ann INT --save --vs 30 --dice 20,4")[0] == (20, True)
    assert (dagger.gauge("Ann"), pools(dagger)) == (14, (1, 0, "party"))


def test_a_desastre_fails_and_gives_two_friction(dagger):
    assert rolled(dagger, "check ann athlétisme --vs 5 --dice 1") == [(6, False)]
    assert pools(dagger) == (0, 2, "gm")


def test_enemies_the_clock_and_bare_outcomes_have_no_duality(dagger):
    dagger.given("check orc FOR --dice 3", "check ann FOR --outcome success", "hurt ann 5", "expose ann cold")
    dagger.given("advance 2h --dice 20,11")
    assert (dagger.gauge("Ann"), pools(dagger)) == (15, (0, 0, "party"))


def test_the_pools_have_a_cap_only_by_a_setting(dagger):
    dagger.given("award ann impulsion 50", "rule friction_cap=3 impulsion_cap=6", "award table friction 2")
    dagger.given("check ann FOR --dice 2", "check ann FOR --dice 1", "spend table friction --to piège")
    assert pools(dagger) == (50, 2, "gm")
    dagger.refused("award ann friction", "Friction is the GM's")


def test_status_shows_the_pools_and_the_projecteur(dagger):
    dagger.given("check party FOR --dice 2,3")
    status = dagger.text("status")
    assert all(part in status for part in ("Friction 1", "Projecteur: the GM", "Impulsion: Ann 1 · Bob 0"))


def test_of_18_and_3_advantage_keeps_18_and_disadvantage_3(dagger):
    assert rolled(dagger, "check ann INT --adv --dice 18,3") == [(18, True)]
    assert pools(dagger) == (1, 0, "party")
    assert rolled(dagger, "check ann INT --dis --dice 18,3") == [(3, False)]
    assert pools(dagger) == (1, 1, "gm")
    assert rolled(dagger, "check ann INT --adv --total 16") == [(16, True)]


def test_advantages_do_not_stack_and_one_cancels_many(dagger):
    dagger.given("effect ann poisoned", "effect ann frightened")
    assert len(dagger.when("check ann INT --dis")["rolls"][0]["faces"]) == 2
    assert len(dagger.when("check ann INT --adv")["rolls"][0]["faces"]) == 1


def test_inspiration_or_two_impulsion_buy_advantage(dagger):
    dagger.given("set ann inspiration=1 impulsion=3")
    assert rolled(dagger, "check ann INT --spend inspiration --dice 3,17") == [(17, True)]
    assert rolled(dagger, "check ann INT --spend impulsion --dice 3,17") == [(17, True)]
    assert (dagger.gauge("Ann", "inspiration"), dagger.gauge("Ann", "impulsion")) == (0, 1)
    for pool, cause in (
        ("inspiration", "Ann has 0 Inspiration, and this takes 1"),
        ("impulsion", "Ann has 1 Impulsion, and this takes 2"),
        ("money", "Before a roll, one thing can be bought, once: advantage"),
    ):
        dagger.refused(f"check ann INT --spend {pool}", cause)


def test_inspiration_does_not_reroll_one_of_3_and_18(dagger):
    dagger.given("award ann inspiration", "check ann INT --dis --dice 3,18")
    dagger.refused("spend ann inspiration --on last --yes", "before a roll")


def test_a_second_inspiration_is_offered_or_converted(dagger):
    dagger.given("award ann inspiration", "award ann inspiration --offer bob", "award ann inspiration")
    assert [dagger.gauge(who, "inspiration") for who in ("Ann", "Bob")] == [1, 1]
    assert dagger.gauge("Ann", "impulsion") == 2
    dagger.refused("give ann bob inspiration", "Bob cannot hold that many")
    dagger.refused(
        "spend ann inspiration --to impulsion",
        "Only a second Inspiration becomes Impulsion, when it is awarded",
    )


def test_amending_a_roll_moves_its_duality(dagger):
    entry = dagger.given("check ann INT --dice 7")
    dagger.given(f"amend {entry} --yes -- check ann INT --dice 8")
    assert pools(dagger) == (1, 0, "party")


def test_contests_and_tasks(dagger):
    assert rolled(dagger, "contest ann athlétisme vs orc --other-adv --dice 10,3,16") == [
        (15, False),
        (16, True),
    ]
    assert "completes" in dagger.text("task bob FOR --vs 10 --successes 2 --dice 10,9,10")
    assert (dagger.now, dagger.gauge("Ann", "impulsion"), dagger.gauge("Bob", "impulsion")) == (18, 1, 2)


def test_odds(dagger):
    def odds(line):
        return dagger.when(f"odds {line}")["success"]

    assert odds("ann athlétisme --vs 15") == pytest.approx(0.55)
    assert odds("ann athlétisme --vs 15 --adv") == pytest.approx(1 - 0.45**2)
    assert odds("ann athlétisme --vs 15 --dis") == pytest.approx(0.55**2)
    dagger.given("set ann impulsion=2")
    assert odds("ann athlétisme --vs 15 --dis --spend impulsion") == pytest.approx(0.55)
    assert (odds("ann CON --save --vs 1"), odds("ann CON --save --vs 30")) == pytest.approx((0.95, 0.05))
    assert odds("bob FOR vs orc") == pytest.approx(190 / 400)
    dagger.given("effect ann stunned")
    assert odds("ann DEX --save --vs 5") == 0


def test_a_point_spent_on_a_task_buys_the_first_try(dagger):
    dagger.given("award ann inspiration")
    rolls = dagger.when("task ann FOR --successes 2 --spend inspiration --dice 3,15,15")["rolls"]
    assert ([roll["faces"] for roll in rolls], dagger.gauge("Ann", "inspiration")) == ([[3, 15], [15]], 0)


def test_the_length_of_a_task_is_a_setting(dagger):
    dagger.given("rule task_successes=1 task_tries=2")
    assert len(rolled(dagger, "task orc FOR --outcome success")) == 1
    assert "completes" not in dagger.text("task orc FOR --dice 2,2")
    assert dagger.now == 3 * 6


def test_the_answer_says_when_advantage_and_disadvantage_cancel(dagger):
    dagger.given("effect ann poisoned --secret")
    assert "and so neither" in dagger.text("check ann FOR --adv")
    assert "neither" not in dagger.text("log --player") + dagger.text("check bob FOR --adv")
