"""Reminders that follow the calendar. The example calendar has months of 45 days, and festivals between them."""

import pytest

from campaign.calendar.recurrence import Recurrence, counts_years, parse_recurrence


def dates(table, span):
    fired = [each for each in table.when(f"advance {span}")["events"] if each["type"] == "timer_fired"]
    with table.game.view() as view:
        return [view.calendar.brief(each["time"]) for each in fired]


@pytest.mark.parametrize(
    ("text", "read"),
    [
        *((text, Recurrence(months=1)) for text in ("1 month", "month", "monthly", "1mo", "1 Mois")),
        *((text, Recurrence(years=1)) for text in ("1y", "1 an", "year", "1 année")),
        ("3 months", Recurrence(months=3)),
        *((text, None) for text in ("30d", "1m", "1y2d", "1d4 years", "1.5y")),
    ],
)
def test_what_is_read_as_months_or_years(text, read):
    assert parse_recurrence(text) == read


def test_a_short_month_gives_its_last_day_and_the_next_keeps_the_first(flags):
    flags.given('calendar gregorian --start "1 January 2024"')
    assert "then every 1 month" in flags.text('schedule rent --on "31 January 18:00" --every "1 month"')
    assert dates(flags, "125d") == [
        f"{day} 2024 18:00" for day in ("31 January", "29 February", "31 March", "30 April")
    ]


def test_a_leap_day_comes_back_in_leap_years(flags):
    flags.given('calendar gregorian --start "1 January 2024"', 'schedule born --on "29 February" --every 1y')
    days = ("29 February 2024", *(f"28 February {year}" for year in (2025, 2026, 2027)), "29 February 2028")
    assert dates(flags, "1600d") == [f"{day} 08:00" for day in days]


def test_a_birthday_does_not_drift_and_festivals_are_no_months(flags):
    flags.given("calendar example", 'schedule born --on "3 Herring" --every "1 year"')
    assert dates(flags, "1000d") == [f"3 Herring {year} 08:00" for year in (412, 413, 414)]
    flags.given("undo", "end born", 'schedule rent --every "2 months"')
    assert dates(flags, "400d") == [
        f"1 {month} 08:00" for month in ("Fairwind 412", "Smokehouse 412", "Mooring 412", "Thaw 413")
    ]


def test_a_festival_that_a_year_lacks_falls_on_the_day_before(flags):
    flags.given("calendar example", 'schedule lights --on "Lantern Night" --every 1y')
    assert dates(flags, "800d") == ["Lantern Night 412 08:00", "45 Deepdark 413 08:00"]


def test_months_need_a_calendar_and_a_day_of_a_month(flags):
    flags.refused('schedule rent --every "1 month"', "has no months")
    flags.given("schedule born --every 1y")
    assert dates(flags, "731d") == ["day 366 08:00", "day 731 08:00"]
    flags.given("calendar example")
    flags.refused('schedule rent --on Launching --every "1 month"', "is in no month")


def test_a_year_as_a_span_is_365_days_and_says_so_where_the_calendar_differs(flags):
    flags.text("advance 1y")
    assert (flags.now, flags.warnings) == (365 * 86400, [])
    flags.given('calendar gregorian --today "1 January 2024"')
    flags.text("advance 1y")
    assert flags.now == 2 * 365 * 86400
    assert "366 days away" in flags.warnings[0]


def test_an_hour_of_the_day_is_not_taken_for_years():
    assert [
        counts_years(text) for text in ("+1y", "2 ans 3j", "jour 3 à 14h", "jour 3 a 14:00", "3 août")
    ] == [*(True, True, False, False, False)]
