import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaign.calendar.calendar import Calendar
from campaign.calendar.moments import parse_time
from campaign.errors import Refused
from campaign.files.calendars.loading import load_calendar
from tests.campaign.calendar.worlds import DAY, refusal, seeded

PLAIN = Calendar()
GREGORIAN = load_calendar("gregorian", "2008-12-28").calendar
EXAMPLE = load_calendar("example").calendar
calendars = st.sampled_from([PLAIN, GREGORIAN, EXAMPLE, load_calendar("gregorian", "-44-03-15").calendar])
NOW = 2 * DAY + 6 * 3600  # day 3 14:00


@pytest.mark.parametrize("calendar", [PLAIN, GREGORIAN, EXAMPLE], ids=lambda calendar: calendar.name)
@pytest.mark.parametrize(
    ("texts", "meant"),
    [
        (["now", "Maintenant", "start+54h", "début + 2j6h"], "day 3 14:00"),
        (["20:00", "20h00", "8pm", "8:00 PM", "evening", "today 20:00", "à 20 h 00"], "day 3 20:00"),
        (["day 3 20:00", "j3 20:00", "Jour 3, 20h", "day3 at 20:00", "aujourd’hui soir"], "day 3 20:00"),
        (["14h30", "+30min", "in 30 minutes", "dans 30min", "now+5r"], "day 3 14:30"),
        (["-2h", "−2h", "2h ago", "il y a 2 heures", "12pm", "day 3 noon"], "day 3 12:00"),
        (["morning", "matin", "day 4", "tomorrow", "demain matin"], "day 4 08:00"),
        (["midnight", "24:00", "day 4 12am"], "day 4 00:00"),
        (["start", "day 1", "j1 8:00"], "day 1 08:00"),
        (["hier 9:05:07"], "day 2 09:05:07"),
    ],
)
def test_times_that_work_in_any_calendar(calendar, texts, meant):
    for text in texts:
        assert PLAIN.show(parse_time(text, calendar, NOW, round_length=lambda: 360)) == meant, text


def test_morning_is_always_still_to_come():
    assert [parse_time("morning", PLAIN, now) for now in (0, DAY - 1, DAY)] == [DAY, DAY, 2 * DAY]


@pytest.mark.parametrize(
    "text",
    [
        "30 December 2008 14:00",
        "mardi 30 décembre 2008 à 14h",
        "le 30 DEC. 14:00",
        "Tue, December 30th, 2008, 2pm",
        "the 30th of December at 14:00",
        "2008-12-30 14:00",
        "2008-12-30T14:00:00",
        "2008/12/30 14h00",
    ],
)
def test_ways_to_write_a_date(text):
    assert parse_time(text, GREGORIAN, 0) == NOW


def test_a_date_with_no_year_is_this_year_unless_that_is_before_the_start():
    assert parse_time("29 December", GREGORIAN, NOW) == DAY
    assert parse_time("1er janvier", GREGORIAN, NOW) == 4 * DAY


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("Launching", 90),
        ("launching 412 HR", 90),
        ("412-3-1", 91),
        ("Stillwater", 158),
        ("Regatta", 182),
        ("2 Regatta", 183),
        ("Lantern Night 412", 365),
        ("1 Thaw 413", 366),
    ],
)
def test_festivals_go_by_name_and_take_no_month_number(text, days):
    assert parse_time(text, EXAMPLE, 0) == days * DAY


@pytest.mark.parametrize(
    ("calendar", "text", "said"),
    [
        (PLAIN, "20h", "20:00"),
        (PLAIN, "25:00", "not an hour"),
        (PLAIN, "12:60", "not an hour"),
        (PLAIN, "13pm", "not an hour"),
        (PLAIN, "day 1 07:59", "before the campaign"),
        (PLAIN, "day 0", "before the campaign"),
        (PLAIN, "-3d", "before the campaign"),
        (PLAIN, "day 999999999999", "million"),
        (PLAIN, "3 March", "not a time"),
        (PLAIN, "", "not a time"),
        pytest.param(GREGORIAN, "9" * 100_000, "not a time", id="huge"),
        (GREGORIAN, "01/02/2024", "YEAR-MONTH-DAY"),
        (GREGORIAN, "1-2-2024", "YEAR-MONTH-DAY"),
        (GREGORIAN, "2024-13-01", "no month 13"),
        (GREGORIAN, "29 February 2009", "from 1 to 28"),
        (GREGORIAN, "March 2009", "then the year"),
        (GREGORIAN, "3 Marhc", "Did you mean March?"),
        (GREGORIAN, "3 jui 2009", "not a date"),
        (GREGORIAN, "Monday 30 December 2008", "is Tuesday"),
        (EXAMPLE, "Lantern Night 413", "no Lantern Night in the year 413"),
    ],
)
def test_refusals_say_what_to_do(calendar, text, said):
    assert said in refusal(parse_time, text, calendar, NOW)


@seeded
@given(calendars, st.integers(0, 20_000 * 365 * DAY))
def test_what_is_shown_reads_back(calendar, time):
    assert parse_time(calendar.show(time), calendar, NOW) == time
    assert parse_time(calendar.brief(time), calendar, NOW) == time


PIECES = [
    *"019:-+/.,hjt²é",
    " ",
    " ",
    "12",
    "day ",
    "March",
    "Regatta",
    "HR",
    "start",
    "noon",
    "pm",
    "le",
    "of",
]


@settings(seeded, max_examples=400)
@given(calendars, st.text() | st.lists(st.sampled_from(PIECES), max_size=9).map("".join))
def test_any_text_is_a_time_or_a_refusal(calendar, text):
    with contextlib.suppress(Refused):
        time = parse_time(text, calendar, NOW)
        assert parse_time(calendar.show(time), calendar, NOW) == time


@pytest.mark.parametrize(
    ("text", "looking", "expected"),
    [
        ("3 January", "ahead", "3 January 2010 08:00"),
        ("3 January", "back", "3 January 2009 08:00"),
        ("31 December", "ahead", "31 December 2009 08:00"),
        ("31 December", "back", "31 December 2008 08:00"),
        ("9 January 20:00", "ahead", "9 January 2009 20:00"),
        ("9 January 06:00", "back", "9 January 2009 06:00"),
        ("1 June", "back", "1 June 2009 08:00"),
    ],
)
def test_a_date_with_no_year_is_the_next_or_the_last(text, looking, expected):
    calendar = load_calendar("gregorian", "30 December 2008").calendar
    assert calendar.brief(parse_time(text, calendar, 10 * 86400, looking=looking)) == expected


@pytest.mark.parametrize(
    ("looking", "meant"),
    [("ahead", "29 February 2028"), (None, "29 February 2028"), ("back", "29 February 2024")],
)
def test_a_leap_day_with_no_year_is_looked_for_in_the_years_that_have_one(looking, meant):
    calendar = load_calendar("gregorian", "2023-03-01").calendar
    now = parse_time("1 June 2026", calendar, 0)
    assert parse_time("29 February", calendar, now, looking=looking) == parse_time(meant, calendar, 0)
