import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaign.calendar.calendar import from_stored
from campaign.calendar.reckoning import Date
from campaign.errors import Refused
from campaign.files.calendars.loading import example_text
from tests.campaign.calendar.worlds import DAY, days_from, read, refusal, seeded

WEEK = 'weekdays = ["Monday", "Tuesday", "Wednesday"]\n'
SUN = '[[months]]\nname = "Sun"\ndays = 2\n'
FAIR = '[[months]]\nname = "Fair"\ndays = 1\nfestival = true\n'
RAIN = '[[months]]\nname = "Rain"\ndays = 2\n'


def test_a_festival_outside_the_week_shows_by_name():
    calendar = read(WEEK + SUN + FAIR + RAIN).calendar
    assert days_from(calendar, "2 Sun 1", 3) == ["Tuesday 2 Sun 1", "Fair 1", "Wednesday 1 Rain 1"]
    assert calendar.date(2 * DAY) == Date(1, "Fair", 1, None, True)


def test_a_festival_inside_the_week_moves_it():
    calendar = read(WEEK + SUN + FAIR + "in_week = true\n" + RAIN).calendar
    assert days_from(calendar, "Fair 1", 2) == ["Wednesday Fair 1", "Monday 1 Rain 1"]


@pytest.mark.parametrize(("setting", "after"), [("false", "1 Sun 1"), ("true", "1 Sun 0")])
def test_year_zero(setting, after):
    assert days_from(read(f"year_zero = {setting}\n" + SUN).calendar, "2 Sun -1", 2)[1] == after


@pytest.mark.parametrize(
    ("head", "initials"),
    [
        ("", "MTWMTW"),
        ('first_weekday = "tuesday"', "TWMTWM"),
        ('week_restarts = "month"', "MTMTMT"),
        ('week_restarts = "year"', "MTWMMT"),
        ('today = "Wednesday 1 Sun 500"', "WMTWMT"),
    ],
)
def test_how_the_week_runs(head, initials):
    calendar = read(f"{head}\n{WEEK}{SUN}{RAIN}").calendar
    assert "".join(calendar.date(day * DAY).weekday[0] for day in range(6)) == initials


@pytest.mark.parametrize(
    ("rule", "leap_years"),
    [
        ("every = 5", {5, 10, 15}),
        ("every = 5, offset = 2", {2, 7, 12}),
        ("every = 7, offset = [1, 3]", {1, 3, 8, 10, 15}),
        ("every = 2, except_every = 4, but_every = 8", {2, 6, 8, 10, 14}),
    ],
)
def test_leap_rules(rule, leap_years):
    leap, longer = f"leap = {{ {rule} }}\n", SUN + "days_in_leap_year = 3\n"
    for text in (leap + longer, longer + leap):
        dates = [read(text).calendar.date(day * DAY) for day in range(30 + len(leap_years))]
        assert {date.year for date in dates if date.day == 3} == leap_years


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (
            "[leap]\nevery = 0\n" + SUN,
            "Line 2: leap.every has a value that does not fit. Give at least 1.",
        ),
        (SUN + RAIN.replace("2", '"many"'), "Line 6: months[2].days has a value"),
        (SUN + "festivl = true", "Line 4: “festivl” is not a key that belongs there. Did you mean festival?"),
        ('[[months]]\nname = "Sun"\n' + RAIN, "Line 1: months[1].days is missing"),
        (SUN + RAIN.replace('"Rain"', "“Rain"), "Line 5: “name = “Rain” is not valid TOML"),
        (
            SUN + '[[months.holidays]]\nname = "A"\nafter = 1\n[[months.holidays]]\nname = "B"\nafter = -1',
            "Line 9: months[1].holidays[2].after has a value",
        ),
        (SUN + SUN.lower(), "Two months"),
        (SUN.replace("Sun", "12"), "Put a letter"),
        (SUN.replace("Sun", "Sun\\u001b[2J"), "cannot be a name"),
        (SUN.replace("2", "0"), "never has any days"),
        (SUN + "days_in_leap_year = 3", "no rule"),
        (SUN + "days_in_leap_year = 0\n[leap]\nevery = 4", "no days"),
        (SUN + "[leap]\nevery = 4", "like any other"),
        (SUN + "leap = { every = 4 }", "changes nothing"),
        (SUN + "[leap]\nevery = 4\nexcept_every = 10", "multiple"),
        (SUN + 'holidays = [{ name = "Fair", after = 3 }]', "from 0 to 2"),
        ('today = "3 Sun 1"\n' + SUN, "no day 3"),
        ('today = "Tuesday 1 Sun 1"\nfirst_weekday = "Monday"\n' + WEEK + SUN, "is Monday"),
        ("months = []", "number of months"),
        ("", "no calendar"),
        pytest.param("a = " + "[" * 5000, "nested", id="deep"),
    ],
)
def test_faults_are_refused_when_the_file_is_read(text, said):
    assert said in refusal(read, text)


def test_the_example_starts_on_its_own_date_with_nothing_left_out():
    loaded = read(example_text())
    assert (loaded.calendar.show(0), loaded.notes) == ("Netday 1 Thaw 412 HR 08:00", ())


LINES = [line for line in example_text().splitlines() if line and not line.startswith("#")]
VALUES = ["0", "-1", "10000000000000", "1.5", "nan", '""', '"1"', '"Thaw"', "true", "[]", "[1, 1]", "{}"]


@settings(seeded, max_examples=200)
@given(st.dictionaries(st.integers(0, len(LINES) - 1), st.none() | st.sampled_from(VALUES), max_size=2))
def test_a_damaged_file_is_a_calendar_or_a_refusal(damage):
    lines = list(LINES)
    for place, value in damage.items():
        lines[place] = f"{lines[place].partition('=')[0]}= {value}" if value else ""
    with contextlib.suppress(Refused):
        calendar = read("\n".join(lines)).calendar
        assert from_stored(calendar.stored()).show(400 * DAY) == calendar.show(400 * DAY)


def test_a_calendar_pasted_from_a_chat_reads_the_same():
    pasted = "```toml\n" + (WEEK + SUN).replace(" ", "\u00a0") + "```\n"
    assert read(pasted) == read(WEEK + SUN)
