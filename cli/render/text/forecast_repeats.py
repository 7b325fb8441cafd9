"""A chart is drawn once. Where it would come again, the reader is told whose it is."""

from bisect import bisect_right
from collections.abc import Hashable, Mapping, Sequence
from math import sqrt
from typing import NamedTuple

from campaign.forecast import Forecast, Outlook
from campaign.language.i18n import _
from cli.render.text.scales import Bin

_SAMPLES = 60
_DEVIATIONS, _WIDEST_GAP = 3.5, 0.05
"""Two shares are alike if the luck of the trials explains their gap, and the eye would hardly see it."""

Shape = Mapping[Hashable, float]
"""A chart's shares, by their place in it."""


class _Chart(NamedTuple):
    title: str
    shape: Shape
    owner: str


def survival_shape(forecast: Forecast, outlook: Outlook) -> Shape:
    curve, span = forecast.survival(outlook), forecast.end - forecast.start
    times = (forecast.start + span * step // _SAMPLES for step in range(_SAMPLES + 1))
    return {time: curve[bisect_right(curve, time, key=lambda point: point[0]) - 1][1].share for time in times}


def histogram_shape(bins: Sequence[Bin]) -> Shape:
    return {each.label: each.share for each in bins if each.share}


class Drawn:
    def __init__(self, trials: int) -> None:
        self._trials = trials
        self._charts: list[_Chart] = []

    def instead_of(self, title: str, shape: Shape, owner: str) -> str | None:
        """What to say in place of this chart. None if it is new, and it then counts as drawn."""
        for chart in self._charts:
            if chart.title == title and self._alike(chart.shape, shape):
                said = (
                    _("the same as for {name}") if chart.shape == shape else _("much the same as for {name}")
                )
                return said.format(name=chart.owner)
        self._charts.append(_Chart(title, shape, owner))
        return None

    def _alike(self, first: Shape, second: Shape) -> bool:
        for place in {*first, *second}:
            one, other = first.get(place, 0.0), second.get(place, 0.0)
            mean = (one + other) / 2
            if abs(one - other) > min(_WIDEST_GAP, _DEVIATIONS * sqrt(2 * mean * (1 - mean) / self._trials)):
                return False
        return True
