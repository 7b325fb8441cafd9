"""A forecast says what was asked for, and says it once."""

import pytest

from cli.render.text.forecast_repeats import Drawn

LINE = "forecast 4d --trials 300 --seed 1 --workers 1"


@pytest.fixture
def thirsty(flags):
    flags.given("add Ann", "add Bob", "add Garde --npc", "set party water=none")
    return flags


def test_it_can_be_limited_to_some_characters(thirsty):
    everyone, some = thirsty.when(LINE), thirsty.when(f"{LINE} --who bob,garde")
    assert some["characters"] == {name: everyone["characters"][name] for name in ("Bob", "Garde")}
    said = thirsty.text(f"{LINE} --who bob,garde").splitlines()
    assert [name for name in ("Ann", "Bob", "Garde") if name in said] == ["Bob", "Garde"]
    thirsty.refused(f"{LINE} --who garde --player", "The players do not see that sheet")


def test_a_chart_that_would_come_again_is_named_instead(flags, tmp_path):
    flags.given("add Ann", "add Bob", "add Cid EN=3", "set party water=none")
    page = tmp_path / "page.html"
    said = flags.text(f'forecast 4d --trials 1000 --seed 1 --workers 1 --html "{page.as_posix()}"')
    assert said.count("100% ┤") == 2
    assert "same as for Ann" in said.partition("Bob")[2].partition("Cid")[0]
    assert page.read_text(encoding="utf-8").count("same as for Ann") == 1


@pytest.mark.parametrize(
    ("trials", "first", "second", "said"),
    [
        (2000, 0.50, 0.50, "the same as for Ann"),
        (2000, 0.50, 0.53, "much the same as for Ann"),
        (2000, 0.99, 0.95, None),  # 7 standard deviations apart
        (20, 0.50, 0.60, None),  # luck could explain it, but the charts differ plainly
    ],
)
def test_only_a_small_gap_that_luck_explains_is_passed_over(trials, first, second, said):
    drawn = Drawn(trials)
    assert drawn.instead_of("alive", {0: first}, "Ann") is None
    assert drawn.instead_of("healed", {0: first}, "Ann") is None
    assert drawn.instead_of("alive", {0: second}, "Bob") == said
