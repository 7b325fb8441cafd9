import datetime

from hypothesis import given
from hypothesis import strategies as st

from campaign.calendar.almanac import Almanac, Holiday, Leap, Month, ShortYear
from campaign.calendar.calendar import Calendar, from_stored
from campaign.calendar.checks import check
from campaign.calendar.dates import read_date, spell
from campaign.calendar.gregorian import GREGORIAN
from campaign.calendar.leaps import Term, cycles, includes
from campaign.calendar.reckoning import date_of, number_of
from tests.campaign.calendar.worlds import seeded

rules = st.lists(st.builds(Term, st.integers(1, 12), st.integers(-5, 5), st.booleans()), max_size=3).map(
    tuple
)


@st.composite
def almanacs(draw):
    def month(number):
        holidays = [
            Holiday(f"Feast {number}{letter}", draw(st.integers(0, 7)), draw(rules), draw(st.booleans()))
            for letter in "xy"[: draw(st.integers(0, 2))]
        ]
        return Month(
            f"Moon {number}",
            draw(st.integers(1, 6)),
            festival=draw(st.booleans()),
            in_week=draw(st.booleans()),
            years=draw(rules) if number else (),
            leaps=(Leap(draw(st.integers(-1 if number else 0, 2)), draw(rules)),),
            holidays=tuple(holidays),
            first_number=draw(st.integers(0, 3)),
        )

    return check(
        Almanac(
            tuple(month(number) for number in range(draw(st.integers(1, 3)))),
            weekdays=("1st", "2nd", "3rd", "Moon", "Rest day"),
            first_weekday=draw(st.integers(0, 4)),
            year_zero=draw(st.booleans()),
            short_years=draw(st.sampled_from([(), (ShortYear(-1, 2), ShortYear(2, 1))])),
            era=draw(st.sampled_from(["", "A.F."])),
        )
    )


@seeded
@given(st.dates())
def test_gregorian_agrees_with_the_standard_library(day):
    number = day.toordinal() - 1
    date = date_of(GREGORIAN, number)
    assert (date.year, date.month, date.day) == (day.year, GREGORIAN.months[day.month - 1].name, day.day)
    assert date.weekday == GREGORIAN.weekdays[day.weekday()]
    assert read_date(day.isoformat(), GREGORIAN) == number


@seeded
@given(st.dates(), st.integers(-2_000_000, 2_000_000))
def test_gregorian_repeats_every_400_years_however_far(day, turns):
    date = date_of(GREGORIAN, day.toordinal() - 1 + 146_097 * turns)
    year = day.year + 400 * turns
    assert (date.year, date.day) == (year if year > 0 else year - 1, day.day)
    assert date.weekday == GREGORIAN.weekdays[day.weekday()]


def test_centuries_are_leap_years_one_time_in_four():
    for year in (1900, 2000, 2024, 2100):
        last = datetime.date(year, 3, 1) - datetime.timedelta(1)
        assert date_of(GREGORIAN, last.toordinal() - 1).day == last.day


@seeded
@given(rules, rules, st.integers(-300, 300))
def test_counting_leap_years_agrees_with_walking_them(years, within, end):
    span = range(min(0, end), max(0, end))
    walked = sum(includes(years, year) and includes(within, year) for year in span)
    counted = sum(weight * cycle.before(end) for cycle, weight in cycles(years, within))
    assert counted == (walked if end > 0 else -walked)


@seeded
@given(almanacs(), st.just(-30) | st.integers(-(10**8), 10**8))
def test_a_day_goes_to_its_date_and_back_and_the_week_never_skips(almanac, first):
    week = []
    for number in range(first, first + 50):
        date = date_of(almanac, number)
        assert date.year != 0 or almanac.year_zero
        assert number_of(almanac, almanac.astronomical(date.year), date.month, date.day) == number
        assert read_date(spell(almanac, date), almanac) == number
        assert read_date(spell(almanac, date, full=False), almanac) == number
        week += [almanac.weekdays.index(date.weekday)] if date.weekday else []
    assert week == [(week[0] + step) % 5 for step in range(len(week))]


@seeded
@given(almanacs(), st.integers(-(10**6), 10**6))
def test_a_calendar_comes_back_from_storage(almanac, first_day):
    calendar = Calendar("Été", almanac, first_day)
    assert from_stored(calendar.stored()) == calendar
