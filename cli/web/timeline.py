"""The whole story at a glance, for the slider and the health charts of the GM's page."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from campaign.queries import records
from campaign.queries.view import View
from events.base import Event
from events.character import GaugeSet, MaximumSet
from events.groups import GroupFollowed
from events.table import SessionStarted

_COLUMNS = 300
_MOST_STOPS = 2000

Point = tuple[int, int]
"""A game time, and a value from then on."""


class Curve(NamedTuple):
    """A gauge through time, in a box of 100 by 100."""

    steps: list[tuple[float, int]]
    """Each value, with how far across the box it begins."""
    low: int
    high: int
    end: float = 100
    """How far across it goes: less than all the way, for someone whose group is behind."""

    @property
    def values(self) -> list[int]:
        return [value for _across, value in self.steps]

    def height(self, value: int) -> float:
        return round(100 * (self.high - value) / (self.high - self.low), 1)

    @property
    def line(self) -> str:
        (start, first), *later = self.steps
        corners = "".join(f"H{across:g}V{self.height(value):g}" for across, value in later)
        return f"M{start:g} {self.height(first):g}{corners}H{self.end:g}"

    @property
    def area(self) -> str:
        return f"{self.line}V{self.height(0):g}H{self.steps[0][0]:g}Z"


class Timeline:
    """It reads only the new entries, unless one of them is a correction."""

    def __init__(self) -> None:
        self._clear()

    def _clear(self) -> None:
        self.now = 0
        """The time of the group that is ahead."""
        self._reached: dict[str, int] = {}
        self._opening = False
        """A session has begun and nothing is played in it yet: it may be another group's evening."""
        self._began: list[tuple[int, int]] = []
        self._head, self._position = 0, ""
        self._moments = {0}
        self._lives: dict[str, list[Point]] = {}
        self._maxima: dict[str, int] = {}

    def catch_up(self, view: View) -> None:
        """`view` is the present one."""
        if self._head and not records.only_added_since(view, self._head):
            self._clear()
        for record in records.after(view, self._position):
            for event in view.events(record):
                self._note(event, view.system.life)
            self._position = record.position
        self._head, self.now = view.as_of, view.latest.furthest
        clocks = view.latest.clocks()
        self._reached = {hero.id: clocks[hero.group] for hero in view.latest.everyone()}

    def _note(self, event: Event, life: str) -> None:
        self._moments.add(event.time)
        self._opening = self._opening and isinstance(event, GroupFollowed)
        if self._opening:
            self._began[-1] = event.time, self._began[-1][1]
        if isinstance(event, GaugeSet) and event.name == life:
            self._lives.setdefault(event.who, []).append((event.time, event.new))
        elif isinstance(event, MaximumSet) and event.name == life:
            self._maxima[event.who] = max(event.new or 0, self._maxima.get(event.who, 0))
        elif isinstance(event, SessionStarted):
            self._began.append((event.time, event.number))
            self._opening = True

    @property
    def sessions(self) -> dict[int, int]:
        """Their numbers, by the time at which they began."""
        return dict(sorted(self._began))

    def stops(self) -> list[int]:
        """The times at which something happened. In a long campaign, the older ones are thinned out."""
        moments, half = sorted(self._moments | {self.now}), _MOST_STOPS // 2
        older = moments[:-half]
        return older[:: len(older) // half + 1] + moments[-half:]

    def spaced(self, times: Iterable[int], percent: float) -> Iterator[int]:
        """Those that can be drawn with at least this share of the slider between them."""
        free = 0.0
        for time in times:
            if time >= free:
                yield time
                free = time + max(1, self.now * percent / 100)

    def percent(self, time: int) -> float:
        return round(100 * time / self.now, 2) if self.now else 100.0

    def curve(self, who: str, since: int) -> Curve | None:
        """None until there is something to draw. A gauge is 0 until it is first set."""
        points = self._lives.get(who, [])
        if not points or points[0][0] > since:
            points = [(since, 0), *points]
        reached = self._reached.get(who, self.now)
        if reached == since and len(points) == 1:
            return None
        values = [value for _time, value in points]
        low, high = min(0, *values), max(1, self._maxima.get(who, 0), *values)
        if self.now:
            placed = [(self.percent(time), value) for time, value in _thinned(points, self.now)]
        else:  # the clock has not moved yet: one step after another
            placed = [(round(100 * n / len(values), 2), value) for n, value in enumerate(values)]
        return Curve(placed, low, high, self.percent(reached))


def _thinned(points: Sequence[Point], span: int) -> list[Point]:
    """Of the points in one column of the chart: the lowest, the highest and the last, in their order."""
    kept: list[Point] = []
    for _column, group in groupby(points, lambda point: point[0] * _COLUMNS // span):
        column = list(group)
        values = [value for _time, value in column]
        chosen = {values.index(min(values)), values.index(max(values)), len(column) - 1}
        kept += [column[index] for index in sorted(chosen)]
    return kept
