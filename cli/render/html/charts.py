"""SVG charts that need no script and no stylesheet. They take their colours from the page's CSS variables."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from markupsafe import Markup

from campaign.calendar.calendar import Calendar
from cli.render.html.environment import render
from cli.render.text.layout import shorten, width_of
from cli.render.text.scales import Bin, Scale, percent

COLOURS = 6
"""`--series-1` to `--series-6`. Further series use them again."""
_DASHES = ("", "7 3", "2 3", "9 3 2 3")
_LETTER = 6.4
"""About how wide a letter of a label is."""
_TOP, _RIGHT, _BOTTOM, _LEGEND_ROW = 10, 12, 24, 18


class Series(NamedTuple):
    label: str
    points: Sequence[tuple[int, float]]
    """Game times, in order, with the value from each on."""
    band: Sequence[tuple[int, float, float]] = ()
    """Times with a low and a high value, shaded behind the line."""
    colour: int | None = None
    """From 0. By default, its place among the series."""


class _Label(NamedTuple):
    at: float
    text: str


class _Stroke(NamedTuple):
    label: str
    colour: int
    dashes: str
    line: str
    band: str
    key_x: float
    key_y: float


class _Bar(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    title: str


@dataclass(frozen=True)
class _Frame:
    """The plotting area, and its scale of values."""

    width: int
    height: int
    low: float
    high: float
    ticks: Sequence[tuple[float, str]]
    top = _TOP

    @property
    def left(self) -> float:
        return round(10 + _LETTER * max(width_of(text) + 0.5 for _value, text in self.ticks))

    @property
    def right(self) -> float:
        return self.width - _RIGHT

    @property
    def bottom(self) -> float:
        return self.height - _BOTTOM

    def x(self, share: float) -> float:
        return round(self.left + share * (self.right - self.left), 1)

    def y(self, value: float) -> float:
        return round(self.bottom - (value - self.low) / (self.high - self.low) * (self.bottom - self.top), 1)

    def spaced(self, labels: Sequence[_Label]) -> list[_Label]:
        """Every nth label, so that none overlaps the next or leaves the picture."""
        longest = _LETTER * max((width_of(label.text) for label in labels), default=0)
        gap = labels[1].at - labels[0].at if len(labels) > 1 else self.width
        return [
            label
            for label in labels[:: ceil((longest + 10) / max(gap, 1))]
            if abs(label.at - self.width / 2) + _LETTER * width_of(label.text) / 2 <= self.width / 2
        ]


def _frame(size: tuple[int, int], low: float, high: float, shares: bool) -> _Frame:
    unit = 100 if shares else 1
    show: Callable[[float], str] = percent if shares else lambda value: str(round(value))
    least, most = int(low * unit // 1), ceil(high * unit)
    cells = Scale.of_numbers(least, max(least, most - 1), 5).starts
    ticks = [value / unit for value in (*cells, cells[-1] + cells.step)]
    return _Frame(*size, ticks[0], ticks[-1], [(value, show(value)) for value in ticks])


def _corners(points: Sequence[tuple[float, float]], steps: bool) -> list[tuple[float, float]]:
    corners = list(points[:1])
    for x, y in points[1:]:
        corners += [(x, corners[-1][1]), (x, y)] if steps else [(x, y)]
    return corners


def _path(corners: Sequence[tuple[float, float]]) -> str:
    distinct = (each for place, each in enumerate(corners) if not place or each != corners[place - 1])
    return " ".join(f"{x:g},{y:g}" for x, y in distinct)


def _legend(frame: _Frame, labels: Sequence[str]) -> Iterator[tuple[float, float]]:
    x, y = frame.left, frame.height + 10
    for label in labels:
        size = 40 + _LETTER * width_of(label)
        if x > frame.left and x + size > frame.width:
            x, y = frame.left, y + _LEGEND_ROW
        yield x, y
        x += size


def line_chart(
    title: str,
    series: Sequence[Series],
    calendar: Calendar | None,
    *,
    steps: bool = True,
    shares: bool = False,
    size: tuple[int, int] = (640, 220),
) -> Markup:
    """Values over game time, or over numbers if there is no calendar.

    With `shares` they go from 0 to 1, and show as percentages.
    `title` is for those who cannot see the chart. A legend names the series if there are several.
    """
    series = [each for each in series if each.points]
    times = [time for each in series for time, _value in each.points] or [0]
    values = [0, *(value for each in series for _time, value in each.points), *([1] if shares else [])]
    values += [bound for each in series for _time, *bounds in each.band for bound in bounds]
    frame, start, end = _frame(size, min(values), max(values), shares), min(times), max(times)

    def placed(points: Sequence[tuple[int, float]]) -> list[tuple[float, float]]:
        if start == end:
            return [(frame.x(edge), frame.y(value)) for _time, value in points[-1:] for edge in (0, 1)]
        return _corners(
            [(frame.x((t - start) / (end - start)), frame.y(value)) for t, value in points], steps
        )

    labels = [shorten(each.label, int((frame.right - frame.left - 30) / _LETTER)) for each in series]
    strokes = []
    for place, (each, key) in enumerate(zip(series, _legend(frame, labels), strict=True)):
        lows, highs = (placed([(point[0], point[side]) for point in each.band]) for side in (1, 2))
        colour = place if each.colour is None else each.colour
        dashes, band = _DASHES[colour % len(_DASHES)], _path([*highs, *reversed(lows)])
        strokes.append(
            _Stroke(labels[place], colour % COLOURS + 1, dashes, _path(placed(each.points)), band, *key)
        )
    scale = Scale.of_time(calendar, start, end, 12) if calendar else Scale.of_numbers(start, end, 12)
    marks = [
        _Label(frame.x((time - start) / max(1, end - start)), scale.show(time))
        for time in scale.starts
        if time >= start
    ]
    return _svg(title, frame, marks, strokes=strokes)


def histogram(
    title: str, bins: Sequence[Bin], *, colour: int = 0, top: float = 0, size: tuple[int, int] = (380, 170)
) -> Markup:
    """Shares of a whole. Charts that are given the same `top` have the same scale."""
    frame = _frame(size, 0, max(top, *(each.share for each in bins), 0.01), shares=True)
    cell = (frame.right - frame.left) / max(1, len(bins))
    bars, marks = [], []
    for place, each in enumerate(bins):
        height = round(max(frame.bottom - frame.y(each.share), each.share > 0), 1)
        left, hint = round(frame.left + (place + 0.1) * cell, 1), f"{each.label} · {percent(each.share)}"
        bars.append(_Bar(left, round(frame.bottom - height, 1), round(cell * 0.8, 1), height, hint))
        marks.append(_Label(frame.x((place + 0.5) / len(bins)), each.start))
    return _svg(title, frame, marks, bars=bars, colour=colour % COLOURS + 1)


def _svg(
    title: str,
    frame: _Frame,
    marks: Sequence[_Label],
    *,
    strokes: Sequence[_Stroke] = (),
    bars: Sequence[_Bar] = (),
    colour: int = 1,
) -> Markup:
    keys = strokes if len(strokes) > 1 else ()
    height = keys[-1].key_y + 10 if keys else frame.height
    drawn = {"strokes": strokes, "keys": keys, "bars": bars, "colour": colour, "height": height}
    return Markup(render("chart.svg", title=title, frame=frame, marks=frame.spaced(marks), **drawn))
