"""Lines that are read at a glance: what belongs together stays together, and what is felt has its time."""

import pytest

from cli.render.output import plain
from cli.render.text.layout import bar, joined, wrap


@pytest.mark.parametrize("width", range(32, 60, 3))
def test_a_bar_stays_on_the_line_of_its_figure(width):
    body = joined(["level 3", "Impulsion 2", (*bar(1, 3), " DV 1/3"), "CA 16"], " · ")
    lines = [plain(line) for line in wrap("  ", body, width)]
    assert any("███░░░░░░░ DV 1/3 ·" in line for line in lines)
    assert max(map(len, lines)) <= width


def test_the_players_see_when_they_felt_a_secret(flags):
    flags.given("add Ann", 'schedule poison --in 2d --secret --do "hurt ann 1"', "advance 50h")
    told = flags.text("log --player")
    assert "day 3 08:00  Ann: VIT 10 → 9 (unexplained)" in told
    assert "poison" not in told


def test_a_point_that_came_after_the_roll_is_said_to_be_too_late(flags):
    flags.given("add Ann", "check ann HA --dice 1,3,4", "award ann nar 1")
    flags.refused(
        "spend ann nar --on 2 --yes", "has 0 NAR, and this takes 1. That is as things stood at entry 2"
    )
