import contextlib
import copy
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaign.calendar.calendar import from_stored
from campaign.calendar.moments import parse_time
from campaign.calendar.reckoning import Date
from campaign.errors import Refused
from tests.campaign.calendar.worlds import DAY, days_from, read, refusal, seeded


def month(name, days, leap=None, **more):
    leap = days if leap is None else leap
    return {"name": name, "numberOfDays": days, "numberOfLeapYearDays": leap, "startingWeekday": None} | more


def simple(**changes):
    return {
        "name": "Isles",
        "months": [month("Sun", 2), month("Fair", 0, 1, intercalary=True), month("Rain", 2)],
        "weekdays": [{"name": name} for name in "ABC"],
        "leapYear": {"rule": "custom", "customMod": 4},
        "year": {"yearZero": 8, "firstWeekday": 1},
        "currentDate": {"year": 8, "month": 2, "day": 1, "seconds": 8 * 3600},
    } | changes


def from_simple(**changes):
    return read({"calendar": simple(**changes)})


def test_simple_calendar_starts_on_its_current_date():
    loaded = from_simple()
    assert (loaded.calendar.name, loaded.calendar.show(0), loaded.notes) == ("Isles", "B 2 Rain 8 08:00", ())
    assert days_from(loaded.calendar, "1 Sun 8", 4) == ["B 1 Sun 8", "C 2 Sun 8", "Fair 8", "A 1 Rain 8"]
    assert days_from(loaded.calendar, "2 Rain -1", 2)[1].endswith("1 Sun 0")


@pytest.mark.parametrize(
    ("leap", "years"),
    [
        ({"rule": "custom", "customMod": 4}, [100, 104]),
        ({"rule": "custom", "customMod": 4, "startingYear": 1}, [101]),
        ({"rule": "custom", "customMod": 0}, []),
        ({"rule": "none", "customMod": 4}, []),
        ({"rule": "gregorian"}, [104]),
    ],
)
def test_simple_calendar_leap_rules(leap, years):
    shown = days_from(from_simple(leapYear=leap).calendar, "1 Sun 100", 21)
    assert [int(date.split()[1]) for date in shown if date.startswith("Fair")] == years


def test_simple_calendar_months_with_their_own_ways():
    months = [
        month("Sun", 3, 1),
        month("Fair", 1, intercalary=True, intercalaryInclude=True),
        month("Rain", 2, startingWeekday=3, numericRepresentationOffset=10),
    ]
    calendar = from_simple(months=months).calendar
    assert calendar.show_date(0) == "A 12 Rain 8"
    assert days_from(calendar, "1 Sun 8", 5) == [
        "B 1 Sun 8",
        "C Fair 8",
        "C 11 Rain 8",
        "A 12 Rain 8",
        "C 1 Sun 9",
    ]


def test_simple_calendar_says_what_it_leaves():
    now = {"year": 8, "month": 0, "day": 0, "seconds": 51_000}
    notes = " ".join(from_simple(time={"hoursInDay": 25}, moons=[{}], currentDate=now).notes)
    assert all(said in notes for said in ("25 hours", "moons", "14:10"))


def test_names_are_made_fit_to_type():
    months = [month("Feast", 1, intercalary=True), month("Feast", 1, intercalary=True), month("3", 2)]
    loaded = from_simple(months=[*months, month("L&#39;été\n", 1)], weekdays=[])
    shown = days_from(loaded.calendar, "Feast (2) 2", 4)
    assert shown == ["Feast (2) 2", "1 Month 3 2", "2 Month 3 2", "1 L'été 2"]
    assert days_from(loaded.calendar, "Feast 2", 1) == ["Feast 2"]
    assert len(loaded.notes) == 2


def test_an_export_of_several_calendars_needs_a_choice():
    export = {"exportVersion": 2, "calendars": [simple(), simple(name="Désert")]}
    assert "1. Isles, 2. Désert" in refusal(read, export)
    assert read(export, which="desert").calendar.name == read(export, which="2").calendar.name == "Désert"
    assert "Did you mean Isles?" in refusal(read, export, which="isle")


def test_an_impossible_current_date_needs_a_start():
    export = simple(currentDate={"year": 9, "month": 1, "day": 0})
    assert "--start" in refusal(read, export)
    assert read(export, dated=True).calendar.date(0).year == 9


def fantasy(now=None, static=None, **year_data):
    year = {
        "first_day": 2,
        "overflow": True,
        "global_week": ["A", "B", "C"],
        "timespans": [{"name": "Sun", "type": "month", "length": 2, "interval": 1, "offset": 0}],
        "leap_days": [],
    }
    return {
        "name": "Steppe",
        "static_data": {"year_data": year | year_data} | (static or {}),
        "dynamic_data": {"year": 1, "timespan": 0, "day": 1, "hour": None, "minute": None} | (now or {}),
    }


def fantasy_dates(count, **changes):
    calendar = read(fantasy(**changes)).calendar
    return [calendar.date(day * DAY) for day in range(count)]


def test_fantasy_calendar_checks_itself_against_the_epoch():
    loaded = read(fantasy({"year": 3, "day": 2, "epoch": 5}))
    assert (loaded.calendar.show(0), loaded.notes) == ("A 2 Sun 3 08:00", ())
    assert "counts 6 days" in read(fantasy({"year": 3, "day": 2, "epoch": 6})).notes[0]


def test_fantasy_calendar_with_a_year_zero_opens_on_it():
    loaded = read(fantasy({"year": 0, "epoch": 0}, {"settings": {"year_zero_exists": True}}))
    assert (loaded.calendar.show(0), loaded.notes) == ("B 1 Sun 0 08:00", ())


@pytest.mark.parametrize(
    ("interval", "offset", "years"),
    [("8,!4,2", 0, [2, 6, 8, 10]), ("4", 1, [1, 5, 9]), ("+5,4", 2, [2, 5, 6, 10]), (3, "0", [3, 6, 9])],
)
def test_fantasy_calendar_intervals(interval, offset, years):
    dates = fantasy_dates(
        20 + len(years), leap_days=[{"timespan": 0, "interval": interval, "offset": offset}]
    )
    assert [date.year for date in dates if date.day == 3] == years


def test_a_leap_day_in_a_leap_month_counts_that_month():
    timespans = [{"name": "Sun", "length": 1}, {"name": "Extra", "length": 1, "interval": 3, "offset": 1}]
    dates = fantasy_dates(16, timespans=timespans, leap_days=[{"timespan": 1, "interval": "2"}])
    extra = [(date.year, date.day) for date in dates if date.month == "Extra"]
    assert extra == [(1, 1), (4, 1), (4, 2), (7, 1), (10, 1), (10, 2)]


@pytest.mark.parametrize(
    ("not_numbered", "fair", "last"),
    [(True, Date(1, "Fair", 1, None, True), 2), (False, Date(1, "Sun", 2, None, True, "Fair"), 3)],
)
def test_an_intercalary_day_does_not_move_the_week(not_numbered, fair, last):
    day = {"name": "Fair", "timespan": 0, "day": 1, "intercalary": True, "not_numbered": not_numbered}
    assert fantasy_dates(3, leap_days=[day])[1:] == [fair, Date(1, "Sun", last, "C", False)]


def test_without_overflow_each_month_restarts_its_week():
    timespans = [
        {"name": "Sun", "length": 2},
        {"name": "Fair", "length": 1, "type": "intercalary"},
        {"name": "Rain", "length": 3, "week": ["X", "Y"]},
    ]
    dates = fantasy_dates(7, overflow=False, timespans=timespans)
    assert [date.weekday for date in dates] == ["A", "B", None, "X", "Y", "X", "A"]


ERA = {
    "name": "Ash",
    "date": {"year": 2, "timespan": 0, "day": 1},
    "settings": {"ends_year": True, "restart": True},
}


def test_an_era_can_cut_a_year_short():
    loaded = read(fantasy({"year": 3, "epoch": 3}, {"eras": [ERA]}))
    assert days_from(loaded.calendar, "2 Sun 1", 3) == ["C 2 Sun 1", "A 1 Sun 2", "B 1 Sun 3"]
    assert loaded.notes == (
        "Years do not start again with the era “Ash”: they count on from 2.",
        "Left out: names of eras.",
    )


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ('{"calendar":\n{', "Line 2: This is not valid JSON"),
        ({"calendar": simple(months=[month("Sun", -2)])}, "months[1].numberOfDays"),
        ({"calendar": simple(leapYear={"rule": "lunar"})}, "lunar"),
        (fantasy(leap_days=[{"timespan": 0, "interval": "often"}]), "400,!100,4"),
        ({"type": "character"}, "no calendar"),
    ],
)
def test_faults_are_named(content, said):
    assert said in refusal(read, content)


def places(data, path=()):
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield (*path, key)
            yield from places(data[key], (*path, key))


FAIR = {"name": "Fair", "timespan": 0, "day": 1, "intercalary": True, "interval": "!4,2", "offset": 1}
EXPORTS = [
    {"calendars": [simple(time={"minutesInHour": 60})]},
    fantasy(None, {"eras": [ERA]}, leap_days=[FAIR]),
]
DAMAGE = [None, "", "7", "\ud800", "\x1b", 0, -1, 99_999, 10**30, 1.5, float("inf"), True, [], {}, [{}]]


@settings(seeded, max_examples=300)
@given(
    st.sampled_from([(export, path) for export in EXPORTS for path in places(export)]),
    st.sampled_from(DAMAGE),
)
def test_a_damaged_export_is_a_calendar_or_a_refusal(target, value):
    export, (*parents, last) = copy.deepcopy(target)
    part = export
    for key in parents:
        part = part[key]
    part[last] = value
    with contextlib.suppress(Refused):
        calendar = from_stored(read(export).calendar.stored())
        assert parse_time(calendar.show(9 * DAY), calendar, 0) == 9 * DAY


def test_an_export_edited_by_hand_may_have_comments_and_a_last_comma():
    export = simple(name='Isles ",] // north')
    assert read(f"// my world\n{json.dumps(export)[:-1]},\n}}") == read(export)


@pytest.mark.parametrize(
    ("rule", "leap_years"),
    [
        ({"interval": "400,!200,!100,4"}, 1000 - 40 + 10),
        ({"interval": "!10,!6,2"}, 2000 - 400 - 666 + 133),
        ({"interval": "8,4,!2"}, 1000),
        ({"interval": "3,6,8", "offset": 8, "cyclic_interval": True}, 3 * 500),
    ],
)
def test_the_first_term_that_matches_a_year_decides(rule, leap_years):
    stored = read(fantasy(leap_days=[{"timespan": 0, **rule}])).calendar.stored()
    date = from_stored(stored).date((2 * 4000 + leap_years) * DAY)
    assert (date.year, date.day) == (4001, 1)


def test_a_week_without_headings_is_not_shown():
    assert from_simple(year={"showWeekdayHeadings": False}).calendar.show(0) == "2 Rain 8 08:00"


STARS = {
    "id": "isles",
    "translations": {"en": {"label": "Isles"}},
    "year": {"epoch": 1, "currentYear": 2, "startDay": 1, "prefix": "", "suffix": " AV"},
    "leapYear": {"rule": "custom", "interval": 2, "month": "Rain"},
    "months": [{"name": "Sun", "days": 2}, {"name": "Rain", "days": 1}],
    "weekdays": [{"name": name} for name in "ABC"],
    "intercalary": [
        {"name": "Fair", "after": "Sun", "countsForWeekdays": False},
        {"name": "Eve", "before": "Rain", "leapYearOnly": True},
    ],
    "moons": [{"name": "Lamp"}],
    "variants": {
        "old": {"name": "Old Count", "config": {"yearOffset": 101}, "overrides": {"year": {"suffix": "OC"}}}
    },
}


def test_seasons_and_stars():
    loaded = read(STARS)
    dates = [loaded.calendar.date(day * DAY) for day in range(7)]
    # Year 1 opens on B and has three days in the week.
    assert [(date.year, date.month, date.day, date.weekday) for date in dates] == [
        *((2, "Sun", 1, "B"), (2, "Sun", 2, "C"), (2, "Fair", 1, None), (2, "Eve", 1, "A")),
        *((2, "Rain", 1, "B"), (2, "Rain", 2, "C"), (3, "Sun", 1, "A")),
    ]
    assert all(word in " ".join(loaded.notes) for word in ("Old Count", "moons", "no current date"))


def test_a_variant_of_seasons_and_stars():
    calendar = read(STARS, which="old count").calendar
    assert (calendar.name, calendar.show(0)) == ("Isles (Old Count)", "B 1 Sun 102 OC 08:00")


@pytest.mark.parametrize("calendar", [STARS, simple(), fantasy()])
@pytest.mark.parametrize("wrap", [lambda c: [c], lambda c: {"data": c}, lambda c: {"value": json.dumps(c)}])
def test_a_calendar_is_read_inside_a_wrapper(calendar, wrap):
    assert read(wrap(calendar)) == read(calendar)


@pytest.mark.parametrize(
    ("document", "named"),
    [
        ({"year_len": 365, "n_months": 12}, "a donjon calendar"),
        ({"baseCalendar": "gregorian", "variants": {}}, "Seasons & Stars variants"),
        ({"name": "Ann", "prototypeToken": {}}, "a Foundry VTT actor"),
    ],
)
def test_what_is_another_programs_is_named(document, named):
    with pytest.raises(Refused, match=named):
        read(document)
