import pytest

from tests.campaign.systems.flags.answers import HOUR, events, made, roll, successes, totals


def test_example_the_rower_adds_eight(flags):
    flags.given("add Ann FO=2 Navigation=6")
    assert roll(flags, "check Ann FO navigation --dice 2,3,4")["total"] == 9 + 8


def test_example_the_arrow_is_pulled_without_schooling(flags):
    flags.given("add Ann HA=2")
    for skill in ("médecine", "premiers soins"):
        result = roll(flags, f"check Ann HA {skill} --dice 2,3,3")
        assert (result["total"], result["success"]) == (7, False)


def test_the_other_skills_of_the_text_are_general(flags):
    flags.given("add Ann")
    named = "Athlétisme Bagarre combat-à-distance Crochetage Démolition Escrime Esquive Fouille Furtivité"
    for skill in f"{named} Navigation Survie Zoologie".split():
        assert roll(flags, f"check Ann {skill} --dice 2,3,4")["total"] == 9


def test_a_skill_declared_academic_is_so_for_everyone(flags):
    flags.given("add Ann academic:Alchimie=3", "add Bob")
    assert totals(flags.when("check Ann,Bob ER alchimie --dice 3,3,3,3,3,3")) == [12, 6]


def test_one_attribute_and_one_skill_at_a_time(flags):
    flags.given("add Ann")
    flags.refused("check Ann FO HA", "at most")
    flags.refused("check Ann escrime esquive", "at most")


def test_the_table_of_difficulties(flags):
    flags.given("add Ann")
    for word, threshold in {"facile": 3, "aisé": 6, "normal": 10, "malaisé": 14, "difficile": 20}.items():
        for short, success in ((0, True), (1, False)):
            line = f"check Ann --vs {word} --bonus {threshold - 9 - short} --dice 2,3,4"
            assert roll(flags, line)["success"] is success


@pytest.mark.parametrize(
    ("dice", "bonus", "success", "grade"),
    [
        ("--dice 1,6,1", 20, False, "double_one"),
        ("--dice 1,1,1", 20, False, "fumble"),
        ("--dice 6,1,6", -20, True, "double_six"),
        ("--dice 6,6,6", -20, True, "critical"),
        ("--total 3", 20, False, "fumble"),
        ("--total 4", 20, False, "double_one"),
        ("--total 17", -20, True, "double_six"),
        ("--total 18", -20, True, "critical"),
    ],
)
def test_doubles_and_triples_outrank_the_total(flags, dice, bonus, success, grade):
    flags.given("add Ann")
    answer = flags.when(f"check Ann FO --bonus {bonus} {dice}")
    assert (successes(answer), made(answer, "grade")) == ([success], [grade])
    assert made(answer, "rule") == ["flags.doubles"]


def test_example_the_thief_and_the_old_lock(flags):
    flags.given("add Thief HA=2 Crochetage=6")
    assert "failure (fumble)" in flags.text("check Thief HA crochetage --dice 1,1,1")
    assert "success (critical)" in flags.text("check Thief HA crochetage --dice 6,6,6")


def test_example_the_door_gives_at_the_second_try(flags):
    flags.given("add Ann FO=1")
    first, second = roll(flags, "check Ann FO --dice 1,2,3"), roll(flags, "check Ann FO --dice 2,3,4")
    assert [(each["total"], each["success"]) for each in (first, second)] == [(7, False), (10, True)]


def test_example_the_archer_has_a_million_to_one_chance(flags):
    flags.given("add Archer combat-à-distance=3")
    shot = "check Archer PE combat à distance --million --vs 30 --dice"
    results = [roll(flags, f"{shot} {dice}")["success"] for dice in ("1,2,2", "1,1,6", "1,1,1")]
    assert results == [True, False, False]


def test_example_the_lock_takes_three_successes_and_a_turn_a_try(flags):
    flags.given("add Ann")
    answer = flags.when("task Ann HA crochetage --dice 4,4,4,2,2,2,4,4,4,4,4,4")
    assert successes(answer) == [True, False, True, True]
    assert (events(answer, "outcome_reached")[0]["what"], flags.now) == ("task_done", 4 * 5)


def test_example_each_reading_of_the_manuscript_takes_an_hour(flags):
    flags.given("add Ann", "task Ann ER --successes 1 --every 1h --dice 2,2,2,4,4,4")
    assert flags.now == 2 * HOUR


def test_a_task_is_given_up_after_its_tries(flags):
    flags.given("add Ann", "rule turn=10s")
    answer = flags.when("task Ann FO --tries 2 --dice 4,4,4,2,2,2")
    assert (events(answer, "outcome_reached")[0]["what"], flags.now) == ("task_failed", 20)


def test_a_task_ends_with_the_one_who_does_it(flags):
    flags.given("add Ann vit=-1/10", "expose Ann fire --dice 1")
    answer = flags.when("task Ann FO --dice 4,4,4,6")
    assert made(answer, "purpose") == ["task", "fire"]
    assert not flags.sheet("Ann").alive


def test_example_the_sentry_finds_the_one_who_hides(flags):
    flags.given("add Ann Furtivité=3", "add Sentry --npc PE=1 Fouille=3")
    answer = flags.when("contest Ann AG furtivité vs Sentry PE fouille --dice 2,3,3,3,4,4")
    assert (totals(answer), successes(answer)) == ([11, 15], [False, True])


@pytest.mark.parametrize(
    ("options", "wins"),
    [
        ("--bonus 10 --dice 1,1,2,6,6,1", [True, False]),  # doubles do not count
        ("--dice 1,2,3,1,2,2", [True, False]),  # nor does the threshold of 10
        ("--other-bonus 1 --dice 6,2,2,3,3,3", [False, True]),  # a tie goes to the higher bonus
        ("--dice 5,4,1,6,2,2", [False, True]),  # then to the most 6s
        ("--dice 6,5,1,6,4,2", [True, False]),  # then to the most 5s
        ("--dice 6,4,2,2,4,6", [False, False]),
        ("--dice Ann=6,2,2 --total Bob=10", [False, False]),
    ],
)
def test_the_great_principle_of_equality(flags, options, wins):
    flags.given("add Ann", "add Bob")
    assert successes(flags.when(f"contest Ann FO vs Bob {options}")) == wins
