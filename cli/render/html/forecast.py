"""A forecast as HTML: a fragment for any page that has `forecast.css`, or a page of its own."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from campaign.language.i18n import _
from cli.render.html.charts import Series, histogram, line_chart
from cli.render.html.environment import render
from cli.render.text import forecast_findings as findings
from cli.render.text.forecast_ends import end_dates, uneven_ends
from cli.render.text.forecast_findings import Row, Scenario, Subject, letter
from cli.render.text.forecast_repeats import Drawn, Shape, histogram_shape, survival_shape
from cli.render.text.voice import Voice, colon

_MOST_BINS = 24
_SIZE, _WIDE = (310, 160), (660, 190)
"""About the least that they are shown at, on a phone and on a desk, so that the labels keep their size."""


class _Figure(NamedTuple):
    caption: str
    chart: Markup
    only_on: str = ""
    """`wide` or `narrow` screens, for a chart that is drawn in two sizes."""


class _Card(NamedTuple):
    name: str
    rows: list[Row]
    figures: list[list[_Figure]]
    """Those that are to be compared stay together."""


def _survival(voice: Voice, subject: Subject, only_on: str = "") -> _Figure:
    series = []
    for plan, forecast, outlook in subject.outlooks:
        curve = forecast.survival(outlook)
        points = [(time, chance.share) for time, chance in curve]
        series.append(Series(letter(plan), points, [(time, *each.interval) for time, each in curve], plan))
    caption = _("Chance of being alive")
    size = _WIDE if only_on == "wide" else _SIZE
    chart = line_chart(colon(subject.name, caption), series, voice.calendar, shares=True, size=size)
    return _Figure(caption, chart, only_on)


def _figures(voice: Voice, subject: Subject, plans: int, drawn: Drawn) -> Iterator[list[_Figure]]:
    if subject.at_risk:
        title = _("Chance of being alive")
        curves: Shape = {
            (plan, time): share
            for plan, forecast, outlook in subject.outlooks
            for time, share in survival_shape(forecast, outlook).items()
        }
        if repeated := drawn.instead_of(title, curves, subject.name):
            yield [_Figure(f"{title} · {repeated}", Markup())]
        else:
            yield from (
                [_survival(voice, subject, screen)] for screen in (("wide", "narrow") if plans > 1 else ("",))
            )
    for alike in findings.histograms(voice, subject, _MOST_BINS):
        top, figures = max(each.share for shown in alike for each in shown.bins), []
        for title, plan, bins in alike:
            caption = colon(letter(plan), title) if plans > 1 else title
            if repeated := drawn.instead_of(
                title, histogram_shape(bins), findings.owner(subject, plan, plans)
            ):
                figures.append(_Figure(f"{caption} · {repeated}", Markup()))
                continue
            chart = histogram(colon(subject.name, caption), bins, colour=plan, top=top, size=_SIZE)
            figures.append(_Figure(caption, chart))
        yield figures


def forecast_fragment(voice: Voice, scenarios: Sequence[Scenario]) -> Markup:
    """For one forecast, give `[Scenario("", forecast)]`."""
    plans, drawn = len(scenarios), Drawn(scenarios[0].forecast.trials)
    cards = [
        _Card(
            subject.name, findings.rows(voice, subject, plans), list(_figures(voice, subject, plans, drawn))
        )
        for subject in findings.subjects(scenarios)
    ]
    if supplies := findings.supply_rows(voice, scenarios):
        cards.append(_Card(_("Supplies left, for one person"), supplies, []))
    if shared := findings.table_rows(voice, scenarios):
        cards.append(_Card(_("The table"), shared, []))
    ends = end_dates(voice, scenarios)
    fragment = render(
        "forecast_fragment.html",
        terms=findings.heading(voice, scenarios)[1],
        plans={letter(plan): scenario.label for plan, scenario in enumerate(scenarios) if scenario.label},
        cards=cards,
        ends=ends,
        cautions=[*[uneven_ends()] * bool(ends), *findings.cautions(scenarios)],
        key=findings.key(scenarios),
    )
    return Markup(fragment)


def forecast_page(voice: Voice, campaign: str, scenarios: Sequence[Scenario]) -> str:
    title = findings.heading(voice, scenarios)[0]
    return render(
        "forecast.html", campaign=campaign, title=title, fragment=forecast_fragment(voice, scenarios)
    )
