import pytest

from campaign.calendar.durations import DAY


@pytest.fixture
def town(flags):
    flags.given("add Ann vit=3/10 Escrime=3 money=40", "add Bo", "add Lu --npc Escrime=6", "add Guard --npc")
    flags.given("rest ann --until healed", "study ann escrime --teacher lu --for 7d --fee 2 --next")
    flags.given("project ann catapult --for 30d --next", "rule upkeep=1")
    return flags


def test_the_report_gives_each_character_before_and_after(town):
    report = town.text("advance 16d --dice 1,2,3").partition("After 16 days\n")[2]
    assert " ".join(report.split()) == (
        "Ann wounded → healthy, VIT 3 → 10, money 40 → 10 (-16 upkeep, -14 fee), Escrime 3 → 6, "
        "at rest → active now: project (catapult): 2 of 30 days, ends day 45 08:00 "
        "Bo no change Lu money 0 → 14"
    )


def test_the_report_in_json_dates_the_turning_points(town):
    report = town.when("advance 16d --dice 1,2,3")["downtime"]
    ann = report["characters"]["Ann"]
    assert (report["from"], report["to"], list(report["characters"])) == (0, 16 * DAY, ["Ann", "Bo", "Lu"])
    assert (ann["before"]["skills"], ann["after"]["skills"]) == ({"Escrime": 3}, {"Escrime": 6})
    assert ann["money"] == {"upkeep": -16, "fee": -14}
    dated = {event["type"]: event["time"] for event in ann["turning_points"]}
    assert (dated["health_changed"], dated["skill_raised"]) == (2 * DAY, 14 * DAY)


def test_a_dry_run_has_the_same_report(town):
    assert town.when("advance 16d --dry-run")["downtime"] == town.when("advance 16d")["downtime"]


def test_a_short_advance_has_no_report(town):
    assert "downtime" not in town.when("advance 47h")


def test_a_quiet_year_says_nothing_more(flags):
    flags.given("add Ann")
    assert "After" not in flags.text("advance 1y")


def test_a_story_that_is_too_long_keeps_its_turning_points(flags):
    flags.given("add Porter --count 45", "work party --wage 1 --for 3d")
    text = flags.text("advance 3d")
    assert (text.count("work is done"), text.count("money 0 → 3"), text.count("+3 money")) == (45, 45, 0)


@pytest.mark.parametrize("added", ["Bandit --npc", "Bandit"])
def test_someone_whom_the_clock_brings_in_has_no_sheet_before(flags, added):
    flags.given(f'schedule ambush --in 1d --do "add {added}"')
    bandit = flags.when("advance 3d")["downtime"]["characters"]["Bandit"]
    assert (bandit["before"], bandit["after"]["name"]) == (None, "Bandit")
