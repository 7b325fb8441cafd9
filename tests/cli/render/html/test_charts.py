import re
from xml.etree import ElementTree

import pytest

from campaign.calendar.calendar import Calendar
from campaign.calendar.durations import DAY
from cli.render.html.charts import Series, histogram, line_chart
from cli.render.text.scales import Bin


def corners(chart):
    points = ElementTree.fromstring(chart).find("polyline").get("points")
    return [tuple(map(float, point.split(","))) for point in points.split()]


def test_a_value_holds_until_the_next():
    points = [(0, 10), (DAY, 5), (4 * DAY, 0)]
    start, before, after, _last, end = corners(line_chart("", [Series("", points)], Calendar()))
    assert (before[1], before[0]) == (start[1], after[0])
    assert (after[0] - start[0]) / (end[0] - start[0]) == pytest.approx(1 / 4, abs=0.001)
    assert (after[1] - start[1]) / (end[1] - start[1]) == pytest.approx(1 / 2, abs=0.001)
    assert len(corners(line_chart("", [Series("", points)], Calendar(), steps=False))) == 3


@pytest.mark.parametrize(
    "points", [[(0, 0)], [(5, 3), (5, 4)], [(0, -7), (1, 12)], [(0, 1), (10**11, 10**12)], [(0, -3), (9, -3)]]
)
def test_any_series_stays_inside_the_picture(points):
    drawn = corners(line_chart("", [Series("", points)], Calendar(), size=(600, 200)))
    assert len(drawn) > 1
    assert all(0 <= x <= 600 and 0 <= y <= 200 for x, y in drawn)


def test_bars_are_in_proportion():
    bars = ElementTree.fromstring(histogram("", [Bin("a", 0.25, "a"), Bin("b", 0.75, "b")])).findall("rect")
    assert float(bars[1].get("height")) == pytest.approx(3 * float(bars[0].get("height")), abs=0.3)


def test_labels_stay_text():
    name = '"><script>&'
    chart = ElementTree.fromstring(line_chart(name, [Series(name, [(0, 1)])] * 2, Calendar()))
    assert (chart.get("aria-label"), chart.findall("text")[-1].text) == (name, name)


def test_the_forecast_page_stands_alone(flags, tmp_path):
    flags.given('add "<b>Ann" water=none vit=8/10')
    page = tmp_path / "forecast.html"
    flags.text(f'forecast 4d --trials 50 --try "" --try "hurt party 1d2" --html "{page.as_posix()}"')
    html = page.read_text(encoding="utf-8")
    assert html.count("<svg") >= 2
    assert "&lt;b&gt;Ann" in html
    assert not re.search(r"<b>|<script|https?:|src=", html)


def test_the_page_never_replaces_a_campaign(flags):
    flags.given("add Ann")
    flags.refused(f'forecast 1d --html "{flags.path.as_posix()}"', "is a campaign or another database")
    assert flags.path.read_bytes().startswith(b"SQLite")


@pytest.mark.parametrize(("name", "cause"), [("nowhere/a.html", "cannot be written"), ("plan.txt", "exists")])
def test_a_page_that_cannot_be_written_is_refused_before_the_trials(
    flags, tmp_path, monkeypatch, name, cause
):
    flags.given("add Ann")
    (tmp_path / "plan.txt").write_text("rest ann")
    monkeypatch.setattr("cli.flows.forecasting.scenarios", lambda *given: pytest.fail("The trials began."))
    flags.refused(f'forecast 1d --html "{(tmp_path / name).as_posix()}"', cause)
    assert (tmp_path / "plan.txt").read_text() == "rest ann"


def test_the_page_is_replaced_when_asked(flags, tmp_path):
    flags.given("add Ann")
    page = tmp_path / "forecast.html"
    page.write_text("old")
    flags.text(f'forecast 1d --html "{page.as_posix()}" --overwrite')
    assert "Ann" in page.read_text(encoding="utf-8")
    assert not list(tmp_path.glob("*.tmp"))
