import pytest

from campaign.calendar.calendar import Calendar
from campaign.calendar.durations import DAY, HOUR
from cli.render.text.scales import Scale, percent

PLANS = '--try "set ann water=none" --try "hurt ann 1d4"'


@pytest.mark.parametrize(
    ("share", "shown"), [(0, "0%"), (1e-9, "<0.1%"), (0.625, "62.5%"), (0.9999, ">99.9%"), (1, "100%")]
)
def test_a_percentage_never_rounds_a_doubt_away(share, shown):
    assert percent(share) == shown


def test_days_are_grouped_from_midnight():
    scale = Scale.of_time(Calendar(), DAY, 3 * DAY, 10, finest=DAY)
    bins = scale.bins([(DAY, 1), (DAY + 16 * HOUR - 1, 1), (DAY + 16 * HOUR, 1), (3 * DAY, 1)], 8)
    assert [(each.label, each.share) for each in bins] == [
        ("day 2", 2 / 8),
        ("day 3", 1 / 8),
        ("day 4", 1 / 8),
    ]


def test_the_outer_bins_stop_at_the_values():
    bins = Scale.of_numbers(1, 20, 5).bins([(1, 1), (20, 1)], 2)
    assert [each.label for each in bins] == ["1 to 4", "5 to 9", "10 to 14", "15 to 19", "20"]


def test_plans_stand_side_by_side_with_their_charts(flags):
    flags.given("add Ann")
    text = flags.text(f"forecast 6d {PLANS} --trials 100 --seed s")
    words = " ".join(text.split())
    assert "alive 0% (0–3.7) 100% (96.3–100) dies (thirst) 100% (96.3–100) 0% (0–3.7)" in words
    assert "date of death day 4 —" in words
    assert "A: Chance of being alive 100% ┤█" in words
    assert "B: When healed day 2" in words


def test_a_median_that_lies_past_the_end_is_not_given_as_a_date(flags):
    flags.given("add Ann EN=2")
    text = flags.text('forecast 2d --try "hurt ann 1d6" --trials 100 --seed s')
    assert "not by the end (day 2 or later)" in text


def test_many_plans_fit_the_width(flags):
    flags.given("add Ann")
    text = flags.text(f"forecast 6d {PLANS} {PLANS} {PLANS} --trials 20 --seed s")
    assert max(map(len, text.splitlines())) <= 80
    assert "F: When healed" in text


def test_bystanders_and_those_already_dead_are_left_out(flags):
    flags.given(
        "add Ann", "add Guard --npc", "add Captive --npc water=none", "add Ghost", "set ghost health=dead"
    )
    text = flags.text("forecast 5d --trials 10")
    assert [name in text for name in ("Ann", "Captive", "Guard", "Ghost")] == [True, True, False, False]
