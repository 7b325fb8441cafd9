"""Downtime is written once, and must hold in each system."""

from math import sqrt
from random import Random

import pytest

from campaign import systems
from campaign.calendar.durations import DAY
from campaign.engine.deciding import decide
from cli.app import App
from cli.parser import lines
from cli.parser.drafting import draft_of
from cli.render.output import Output
from events.character import RollMade
from tests.campaign.systems.kits import kit_of

pytestmark = pytest.mark.parametrize("system", systems.NAMES)


@pytest.fixture
def kit(system):
    return kit_of(system)


@pytest.fixture
def table(new_table, system, kit):
    table = new_table(system)
    table.given(f"add Ann {kit.hero}", f"add Bo {kit.hero}", f"add Lu --npc {kit.teacher}")
    return table


def test_the_odds_of_a_check_are_those_of_play(table, kit):
    system, state, generator = table.game.system, table.state(), Random(1)
    request = draft_of(App(Output(), opened=table.game), lines.split(f"check ann {kit.check}")).request
    act = request.act(system, state)

    def succeeds():
        events = decide(
            system, state.copy(), 99, act, lambda _key, sides, _n: generator.randint(1, sides)
        ).events
        return next(
            each.success for each in events if isinstance(each, RollMade) and each.success is not None
        )

    exact = table.when(f"odds ann {kit.check}")["success"]
    played = sum(succeeds() for _ in range(600)) / 600
    assert played == pytest.approx(exact, abs=3.5 * sqrt(exact * (1 - exact) / 600))
    assert "success" in table.text(f"odds ann {kit.check} --player")


def test_rest_heals_and_thirst_kills(table, kit):
    table.given(f"hurt ann {kit.scratch}", "rest ann --until healed", "set bo water=none")
    found = table.when("forecast 1y --trials 8 --seed s --workers 1")["characters"]
    assert (found["Ann"]["alive"], found["Ann"]["healed"], found["Bo"]["alive"]) == (1, 1, 0)
    assert 0 < found["Ann"]["healed_at"]["median"] < 365 * DAY


def test_the_players_can_forecast_a_course_with_a_stranger(table, kit):
    table.given(f"hurt bo {kit.scratch}", "tend lu bo", f"study ann {kit.study} --teacher lu")
    assert "Lu's sheet" in table.text("forecast 60d --trials 3 --seed s --player")


def test_the_report_and_the_statistics(table, kit):
    table.given(f"hurt ann {kit.scratch}", f"check bo {kit.check}", "work bo --wage 2 --for 3d")
    assert table.when("advance 3d --through")["downtime"]["characters"]["Bo"]["money"] == {"wage": 6}
    found = table.when("stats")["characters"]
    assert found["Bo"]["tests"] == 1
    assert sum(found["Ann"]["damage"].values()) > 0
    assert "Bo" in table.text("stats")
