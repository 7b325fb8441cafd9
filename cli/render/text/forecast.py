"""A forecast in the terminal: a table for each character, survival curves and histograms."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence

from campaign.forecast import Forecast, Outlook
from campaign.language.i18n import _
from cli.render.output import Line, Span
from cli.render.text import forecast_findings as findings
from cli.render.text.bars import UPRIGHT, bar_lines, eighths
from cli.render.text.forecast_ends import end_dates, uneven_ends
from cli.render.text.forecast_findings import Row, Scenario, Subject, letter
from cli.render.text.forecast_repeats import Drawn, Shape, histogram_shape, survival_shape
from cli.render.text.layout import table, width_of, wrap
from cli.render.text.scales import percent
from cli.render.text.voice import Voice, colon

_CURVE_ROWS, _CURVE_WIDTH = 4, 56
_MOST_BINS = 10


def _curve(voice: Voice, forecast: Forecast, outlook: Outlook) -> Iterator[Line]:
    curve, start, end = forecast.survival(outlook), forecast.start, forecast.end
    top, bottom = percent(1), percent(0).rjust(len(percent(1)))
    width = max(10, min(_CURVE_WIDTH, voice.width - len(top) - 6))
    times = (start + (end - start) * column // (width - 1) for column in range(width))
    shares = (curve[bisect_right(curve, time, key=lambda point: point[0]) - 1][1].share for time in times)
    columns = [eighths(share, _CURVE_ROWS, UPRIGHT) for share in shares]
    margin = " " * len(top)
    for row in reversed(range(_CURVE_ROWS)):
        axis = f"{top} ┤" if row == _CURVE_ROWS - 1 else f"{margin} │" if row else f"{bottom} ┤"
        yield (Span(f"    {axis}", "dim"), "".join(column[row] for column in columns).rstrip())
    first, last = voice.calendar.brief(start), voice.calendar.brief(end)
    gap = " " * max(2, width - width_of(first) - width_of(last))
    yield from wrap(f"    {margin}  ", (Span(first + gap + last, "dim"),), voice.width)


def _table(voice: Voice, name: str, rows: Sequence[Row], plans: int, ends: Sequence[str]) -> Iterator[Line]:
    """The plans side by side, or one under the other where they would not fit."""
    yield ""
    yield from wrap("", (Span(name, "bold"),), voice.width)
    letters = [(Span(letter(plan), "bold"),) for plan in range(plans)]
    rows = [Row(_("Until"), [(Span(end, "warn"),) for end in ends]), *rows] if ends else rows
    grid: list[list[Line]] = [[row.label, *row.cells] for row in rows]
    if plans > 1:
        grid.insert(0, ["", *letters])
        if sum(max(map(width_of, column)) + 2 for column in zip(*grid, strict=True)) > voice.width:
            grid = [
                ["" if plan else row.label, letters[plan], cell]
                for row in rows
                for plan, cell in enumerate(row.cells)
            ]
    yield from table(grid, voice.width, "  ")


def _charts(voice: Voice, subject: Subject, plans: int, drawn: Drawn) -> Iterator[Line]:
    def chart(title: str, plan: int, shape: Shape, lines: Iterable[Line]) -> Iterator[Line]:
        caption = colon(letter(plan), title) if plans > 1 else title
        repeated = drawn.instead_of(title, shape, findings.owner(subject, plan, plans))
        yield from wrap("  ", (Span(f"{caption} · {repeated}" if repeated else caption, "dim"),), voice.width)
        yield from () if repeated else lines

    for plan, forecast, outlook in subject.outlooks:
        if outlook.died_at and forecast.end > forecast.start:
            shape = survival_shape(forecast, outlook)
            yield from chart(_("Chance of being alive"), plan, shape, _curve(voice, forecast, outlook))
    for alike in findings.histograms(voice, subject, _MOST_BINS):
        # A lone bar says no more than the table does.
        spread = [histogram for histogram in alike if sum(each.share > 0 for each in histogram.bins) > 1]
        top = max((each.share for histogram in spread for each in histogram.bins), default=1)
        for title, plan, bins in spread:
            yield from chart(title, plan, histogram_shape(bins), bar_lines(bins, voice.width, "    ", top))


def forecast_lines(voice: Voice, scenarios: Sequence[Scenario]) -> Iterator[Line]:
    title, terms = findings.heading(voice, scenarios)
    plans, drawn = len(scenarios), Drawn(scenarios[0].forecast.trials)
    ends = end_dates(voice, scenarios)
    yield from wrap("", (Span(title, "bold"), Span(f" · {terms}", "dim")), voice.width)
    for plan, scenario in enumerate(scenarios if plans > 1 else ()):
        yield from wrap(("  ", Span(letter(plan), "bold"), "  "), scenario.label, voice.width)
    for subject in findings.subjects(scenarios):
        yield from _table(voice, subject.name, findings.rows(voice, subject, plans), plans, ends)
        yield from _charts(voice, subject, plans, drawn)
    if supplies := findings.supply_rows(voice, scenarios):
        yield from _table(voice, _("Supplies left, for one person"), supplies, plans, ends)
    if shared := findings.table_rows(voice, scenarios):
        yield from _table(voice, _("The table"), shared, plans, ends)
    yield ""
    for caution in (*[uneven_ends()] * bool(ends), *findings.cautions(scenarios)):
        yield from wrap("", (Span(caution, "warn"),), voice.width)
    yield from wrap("", (Span(findings.key(scenarios), "dim"),), voice.width)
