import pytest

from campaign.calendar import dates
from campaign.calendar.calendar import Calendar, from_stored
from campaign.calendar.gregorian import IN_FRENCH
from campaign.calendar.reckoning import Date
from campaign.files.calendars.loading import load_calendar
from campaign.language import i18n
from tests.campaign.calendar.worlds import DAY, days_from, refusal

GREGORIAN = load_calendar("gregorian").calendar


@pytest.mark.parametrize(
    ("time", "shown"),
    [(0, "day 1 08:00"), (57_599, "day 1 23:59:59"), (57_600, "day 2 00:00"), (194_400, "day 3 14:00")],
)
def test_the_plain_count_starts_at_eight_and_turns_at_midnight(time, shown):
    assert from_stored("").show(time) == from_stored("").brief(time) == shown


def test_the_plain_count_has_a_date_too():
    assert Calendar().date(2 * DAY) == Date(1, "", 3, None, False)


def test_gregorian_starts_on_a_fixed_day():
    assert GREGORIAN.date(0) == Date(1, "January", 1, "Monday", False)


def test_the_day_after_30_december_2008():
    calendar = load_calendar("Grégorien", "30 décembre 2008").calendar
    assert calendar.show(DAY) == "Wednesday 31 December 2008 08:00"
    assert calendar.brief(DAY) == "31 December 2008 08:00"


def test_year_1_follows_year_minus_1():
    assert days_from(GREGORIAN, "31 December −1", 2) == ["Sunday 31 December -1", "Monday 1 January 1"]
    assert "no year 0" in refusal(GREGORIAN.with_date, "1 January 0", 0)


def test_gregorian_is_shown_translated_and_stored_in_english(monkeypatch):
    monkeypatch.setattr(dates, "_", IN_FRENCH.get)
    with i18n.speaking("fr"):
        assert GREGORIAN.show(0) == "lundi 1er janvier 1 08:00"
        assert GREGORIAN.date(0).month == "January"
        assert "janvier" not in GREGORIAN.stored()


def test_changing_calendar_names_the_present_and_keeps_the_hour():
    two_at_night_on_day_11 = 9 * DAY + 18 * 3600
    calendar = GREGORIAN.with_date("2024-03-01", two_at_night_on_day_11)
    assert calendar.brief(two_at_night_on_day_11) == "1 March 2024 02:00"
    assert calendar.brief(0) == "20 February 2024 08:00"


def test_the_stored_form_keeps_its_meaning():
    stored = (
        '{"name":"Old","almanac":{"months":[{"name":"Sun","days":2,"leaps":[{"days":1,"years":[{"every":2}]}],'
        '"holidays":[{"name":"Fair","after":1}]}],"weekdays":["A","B"],"era":"X"},"first_day":3}'
    )
    calendar = from_stored(stored)
    shown = [calendar.show_date(day * DAY) for day in range(5)]
    assert shown == ["A 1 Sun 2 X", "Fair 2 X", "B 2 Sun 2 X", "A 3 Sun 2 X", "B 1 Sun 3 X"]
    assert calendar.stored() == stored


@pytest.mark.parametrize("stored", ["{", '{"moons":2}', '{"almanac":{"months":[]}}'])
def test_a_damaged_stored_calendar_is_refused(stored):
    assert "cannot" in refusal(from_stored, stored)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["gregorain"], "Did you mean gregorian?"),
        (["missing.toml"], "no file"),
        (["days", "3 March 1201"], "has no dates"),
        (["gregorian", "3 March 1201 14:00"], "no hour"),
        (["gregorian", None, "Harptos"], "--which"),
    ],
)
def test_loading_refusals(arguments, said):
    assert said in refusal(load_calendar, *arguments)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_however_it_was_saved(tmp_path, encoding):
    path = tmp_path / "monde.txt"
    path.write_bytes('[[months]]\r\nname = "Nivôse"\r\ndays = 30\r\n'.encode(encoding))
    calendar = load_calendar(str(path), "3 nivose 12").calendar
    assert (calendar.name, calendar.show(0)) == ("monde", "3 Nivôse 12 08:00")


def test_a_fault_names_its_file(tmp_path):
    (tmp_path / "empty.json").write_text("{}")
    assert "empty.json: It holds no calendar" in refusal(load_calendar, str(tmp_path / "empty.json"))


def test_the_calendar_is_shown_as_it_was(flags):
    flags.given("calendar gregorian --start 2008-12-30", "advance 2d", "calendar example", "advance 1d")
    assert flags.text("calendar --as-of 2").endswith("Thursday 1 January 2009 08:00")
    assert flags.when("calendar --as-of 2 --at -1d --player")["date"]["day"] == 31
    assert flags.game.head() == 4
