import pytest

from tests.campaign.systems.potter.reading import conditions, pool, rolls, wounds


def test_an_odd_roll_of_fire_does_not_catch(potter):
    potter.given("expose Ann fire --dice 5", "expose Ann feu --no-catch --dice 4", "advance 1h")
    assert (potter.gauge("Ann"), wounds(potter, "Ann")) == (11, [])


def test_an_even_roll_burns_each_turn_until_it_is_put_out(potter):
    potter.given("expose Ann fire --dice 2", "advance 2r --dice 3,1", "end Ann fire", "advance 1h")
    assert potter.gauge("Ann") == 14


def test_a_burn_takes_no_test_and_only_the_gm_ends_it(potter):
    assert len(potter.when("expose Ann fire --no-catch --dice 6")["rolls"]) == 1
    potter.given("add Bob vie=5", "treat Bob Ann --dice 6,6", "rest Ann", "advance 5w")
    assert (wounds(potter, "Ann"), pool(potter, "check Ann tete")) == (["burn"], (1, 4))
    potter.given("end Ann burn")
    assert (wounds(potter, "Ann"), conditions(potter, "Ann")) == ([], ["scarred"])


def test_the_clock_halts_when_fire_could_kill(potter):
    potter.given("set Ann vie=9", "expose Ann fire --dice 2")
    assert (potter.when("advance 1m --dice 1")["halted"], potter.now) == (True, 12)


def test_three_tests_of_breath_then_asphyxia_then_death(potter):
    potter.given("expose Ann suffocation")
    answer = potter.when("advance 47s --dice 3,1,4,4,4,4")
    assert rolls(answer) == [(2, 3, 1, True), (2, 4, 2, True), (2, 4, 2, True)]
    assert potter.sheet("Ann").health == "healthy"
    potter.given("advance 1s")
    assert (potter.sheet("Ann").health, "unconscious" in conditions(potter, "Ann")) == ("dying", True)
    assert (potter.when("advance 1h")["halted"], potter.now) == (True, 60)
    potter.given("advance --resume")
    assert not potter.sheet("Ann").alive


def test_one_success_fails_the_second_test_of_breath(potter):
    potter.given("expose Ann asphyxie", "advance 24s --dice 3,3,6,3")
    assert potter.sheet("Ann").health == "dying"


@pytest.mark.parametrize(("dice", "out_at"), [("2,2", 12), ("3,1,4,1", 24), ("3,1,4,4,6,3", 36)])
def test_death_comes_heart_turns_after_any_failed_test_of_breath(potter, dice, out_at):
    potter.given("expose Ann suffocation", f"advance {out_at}s --dice {dice}")
    assert "unconscious" in conditions(potter, "Ann")
    potter.given("advance 11s")
    assert potter.sheet("Ann").health == "dying"
    potter.given("advance 1s --through")
    assert not potter.sheet("Ann").alive


def test_a_swimmer_whom_the_gm_makes_dying_is_saved_by_ending_the_drowning(potter):
    potter.given("expose Ann drowning --dice 1,1", "set Ann health=dying", "end Ann drowning")
    potter.given("advance 1h --through")
    assert conditions(potter, "Ann") == ["asphyxiated", "unconscious"]


def test_breath_lasts_a_turn_for_each_point_of_heart(potter):
    potter.given("set Ann coeur=4", "expose Ann suffocation --for 4r")
    assert (potter.when("advance 1h")["rolls"], conditions(potter, "Ann")) == ([], [])


def test_air_stops_the_dying_and_first_aid_wakes_them(potter):
    potter.given("add Bob vie=5", "expose Ann suffocation", "advance 12s --dice 1,1", "end Ann suffocation")
    potter.given("advance 1h", "treat Bob Ann --dice 1,1")
    potter.refused("check Ann tete", "Ann cannot act: unconscious")
    potter.given("treat Bob Ann --dice 4,1")
    assert conditions(potter, "Ann") == []


def test_the_dead_can_be_revived_for_a_minute(potter):
    potter.given("add Bob vie=5", "expose Ann suffocation", "advance 84s --through --dice 1,1")
    potter.given("treat Bob Ann --dice 4,1")
    assert (potter.sheet("Ann").health, potter.gauge("Ann"), conditions(potter, "Ann")) == ("healthy", 20, [])
    potter.given("undo", "advance 1s")
    potter.refused("treat Bob Ann", "Only those who have just drowned or suffocated can be revived")


def test_death_by_a_blow_cannot_be_revived(potter):
    potter.given("add Bob vie=5", "hurt Ann 20")
    potter.refused("treat Bob Ann", "Only those who have just drowned or suffocated can be revived")


def test_a_swimmer_who_succeeds_risks_nothing(potter):
    potter.given("set Ann Natation=1")
    assert rolls(potter.when("expose Ann noyade 5 --dice 5,1,1")) == [(3, 5, 1, True)]
    assert conditions(potter, "Ann") == []


@pytest.mark.parametrize(
    ("first", "dice", "tests", "health"),
    [
        (4, "3,1,5,1", [3, 5], "healthy"),
        (4, "3,1,4,4", [3, 5], "dying"),
        (6, "3,1,6,1", [3, 6], "healthy"),
        (4, "2,2", [3], "dying"),
    ],
)
def test_drowning(potter, first, dice, tests, health):
    potter.given(f"expose Ann drowning --vs {first} --dice 1,1")
    assert [roll[1] for roll in rolls(potter.when(f"advance 2r --dice {dice}"))] == tests
    assert potter.sheet("Ann").health == health
    assert ("drowning" in conditions(potter, "Ann")) == (health == "dying")


@pytest.mark.parametrize(
    ("disease", "against"), [("éclabouille", 5), ("maladie oreillongoules", 4), ("squabbs", 6)]
)
def test_the_table_of_diseases(potter, disease, against):
    potter.given("set Ann dragon=yes Métabolisme=1")
    assert rolls(potter.when(f"expose Ann {disease} --dice {against},1,1")) == [(3, against, 1, True)]
    assert conditions(potter, "Ann") == []


@pytest.mark.parametrize(("dice", "left"), [("3,1", []), ("2,2", ["pockmarked"])])
def test_eclabouille_lasts_a_week_and_may_mark_the_face(potter, dice, left):
    potter.given("expose Ann eclabouille --dice 4,4", "advance 167h")
    assert conditions(potter, "Ann") == ["eclabouille"]
    potter.given(f"advance 1h --dice {dice}")
    assert conditions(potter, "Ann") == left


def test_a_disease_stands_still_for_whoever_is_away(potter):
    potter.given("expose Ann eclabouille --dice 4,4", "advance 1d", "set Ann away=yes")
    assert potter.when("advance 4w")["rolls"] == []
    potter.given("set Ann away=no", "advance 143h")
    assert conditions(potter, "Ann") == ["eclabouille"]
    potter.given("advance 1h --dice 3,3")
    assert conditions(potter, "Ann") == []


def test_oreillongoules_go_after_a_week(potter):
    potter.given("expose Ann oreillongoules --dice 3,3")
    assert conditions(potter, "Ann") == ["oreillongoules"]
    assert (potter.when("advance 1w")["rolls"], conditions(potter, "Ann")) == ([], [])


def test_squabbs_is_tested_after_a_week_and_then_a_month(potter):
    potter.given("set Ann dragon=yes", "expose Ann squabbs --dice 5,5", "advance 7d --dice 5,5")
    assert potter.when("advance 29d")["rolls"] == []
    potter.given("advance 1d --dice 6,1")
    assert conditions(potter, "Ann") == []


def test_a_poison_that_sickens_on_a_success_and_kills_on_a_failure(potter):
    potter.given("expose Ann poison 5 --lethal --otherwise nausée --for 2h --dice 5,1")
    assert conditions(potter, "Ann") == ["nausée"]
    potter.given("expose Ann poison difficile --lethal --dice 4,4")
    assert not potter.sheet("Ann").alive


def test_a_poison_harms_until_a_test_succeeds(potter):
    potter.given(
        "expose Ann poison venin 5 --damage 1d6 --every 1h --dice 1,1,3", "advance 9h --dice 1,1,4,5,1"
    )
    assert (potter.gauge("Ann"), conditions(potter, "Ann")) == (13, [])


def test_a_secret_poison_stays_secret_on_the_clock(potter):
    potter.given(
        "expose Ann poison 5 venin --damage 1 --every 1h --secret --dice 1,1", "advance 1h --dice 1,1"
    )
    seen = potter.text("log --all --player") + potter.text("status --player")
    assert "vie 18/20" in seen
    assert not [word for word in ("venin", "poison", "Métabolisme") if word in seen]


def test_fear_tests_the_head_and_temptation_the_heart(potter):
    potter.given("set Ann tete=3 coeur=1 Métabolisme=1")
    assert rolls(potter.when("expose Ann peur très difficile --dice 5,5,5,5")) == [(4, 6, 0, False)]
    assert conditions(potter, "Ann") == ["panicked"]
    assert "resists" in potter.text("expose Ann tentation --vs 3 --dice 3,1")
    assert "gives in" in potter.text("expose Ann tentation --dice 3,1")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("expose Ann squabbs", "Only dragons catch Squabbs syndrome"),
        ("expose Ann poison", "At what difficulty?"),
        ("expose Ann poison 9", "9 is out of range"),
        ("expose Ann poison 4 morning", "“morning” already has a meaning"),
        ("expose Ann poison 4 --vs 5", "The difficulty is given twice"),
        ("expose Ann poison 4 --damage -3", "An amount cannot be negative"),
        ("expose Ann poison 4 --lethal --damage 2", "“--damage” means nothing for this hazard"),
        ("expose Ann poison 4 --lethal --every 1h", "“--every” means nothing for this hazard"),
        ("expose Ann fire 4", "“--vs” means nothing for this hazard"),
        ("expose Ann fear spiders", "“spiders” means nothing for this hazard"),
        ("expose Ann suffocation --every 1h", "“--every” means nothing for this hazard"),
        ("expose Ann fall", "“fall” is not a hazard of this game"),
        ("effect Ann fire", "“fire” has rules of its own"),
        ("effect Ann burn", "“burn” has rules of its own"),
        ("end Ann burn", "Nothing called “burn” is running"),
    ],
)
def test_refusals(potter, line, cause):
    potter.refused(line, cause)


@pytest.mark.parametrize(
    ("hazard", "left"),
    [("poison 6 venin --dice 1,1", "venin"), ("fear --dice 1,1", "panicked"), ("fire --dice 2", "fire")],
)
def test_an_exposure_with_no_end_outlasts_an_earlier_one(potter, hazard, left):
    potter.given(f"expose ann {hazard} --for 1r", f"expose ann {hazard}", "advance 2r --through")
    assert left in potter.sheet("Ann").conditions
