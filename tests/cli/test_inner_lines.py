"""A line inside another command: after the `--` of a correction, or in a script."""

import pytest

from campaign import Refused
from campaign.calendar.durations import DAY
from cli.app import App
from cli.parser import lines
from cli.parser.running import run_words
from cli.render.output import Output


def test_amending_the_time_of_a_reminder_moves_it(flags):
    flags.given('schedule duel --at "day 9"', 'amend 1 --yes -- schedule duel --at "day 10"')
    assert [timer["due"] for timer in flags.when("status")["timers"]] == [9 * DAY]


@pytest.mark.parametrize(("options", "success"), [("", False), ("--keep 2", True), ("--keep all", True)])
def test_a_scripts_keep_goes_to_its_corrections(flags, tmp_path, monkeypatch, options, success):
    monkeypatch.chdir(tmp_path)
    flags.given("add Ann", "check ann FO --dice 3,3,4")
    (tmp_path / "s.txt").write_text("amend 1 -- add Ann FO=-2")
    flags.text(f"run s.txt --yes {options}")
    assert flags.when("why 2")["rolls"][0]["success"] is success


@pytest.mark.parametrize("correction", ["amend 1", "insert --before 1"])
@pytest.mark.parametrize(
    "inner",
    [
        *("rule", "plan", "game", "calendar", "calendar --example", "calendar --example --toml x.toml"),
        *("homebrew", "homebrew --toml x.toml", "homebrew --example --toml x.toml"),
    ],
)
def test_a_line_that_only_looks_is_not_run_in_a_correction(
    new_table, tmp_path, monkeypatch, correction, inner
):
    monkeypatch.chdir(tmp_path)
    table = new_table("percentile")
    table.given("add Ann")
    app = App(Output(), opened=table.game, nested=True)
    with pytest.raises(Refused, match=f"`{inner.split()[0]}` is not something that happens in the story"):
        run_words(app, lines.split(f"{correction} -- {inner}"))
    assert (app.output.said, (tmp_path / "x.toml").exists()) == ([], False)
