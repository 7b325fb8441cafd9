"""`forecast --vary` as HTML: a fragment for any page that has `forecast.css`, or a page of its own."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from cli.render.html.charts import Series, line_chart
from cli.render.html.environment import render
from cli.render.output import Line
from cli.render.text import forecast_findings as findings
from cli.render.text.scales import percent
from cli.render.text.varying import Varied, all_scenarios, doubts, key, verdict
from cli.render.text.voice import Voice

_SIZE = (340, 210)


class _Card(NamedTuple):
    plan: Varied
    verdict: str
    doubts: list[str]
    chart: Markup
    cells: dict[int, Line]


def _card(plan: Varied) -> _Card:
    chances, target = plan.sweep.chances, plan.sweep.target
    points = [(value, chance.share) for value, chance in chances.items()]
    series = [
        Series(plan.name, points, [(value, *chance.interval) for value, chance in chances.items()]),
        Series(percent(target), [(min(chances), target), (max(chances), target)]),
    ]
    chart = line_chart(plan.title, series, None, steps=False, shares=True, size=_SIZE)
    cells = {value: findings.chance_cell(chance) for value, chance in chances.items()}
    return _Card(plan, verdict(plan), list(doubts(plan)), chart, cells)


def varied_fragment(voice: Voice, plans: Sequence[Varied]) -> Markup:
    terms = findings.heading(voice, all_scenarios(plans))[1]
    return Markup(render("varying.html", terms=terms, cards=list(map(_card, plans)), key=key(plans)))


def varied_page(voice: Voice, campaign: str, plans: Sequence[Varied]) -> str:
    title = findings.heading(voice, all_scenarios(plans))[0]
    return render("forecast.html", campaign=campaign, title=title, fragment=varied_fragment(voice, plans))
