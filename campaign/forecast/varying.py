"""One value of a plan, tried over a range: how much is enough for everyone to live?"""

from collections.abc import Callable
from typing import NamedTuple

from campaign import progress
from campaign.forecast.figures import Chance
from campaign.forecast.outlook import Forecast

MOST_CHARTED = 11
"""Values spread over the range. A few more are then tried, near the answer."""


class Sweep(NamedTuple):
    tried: dict[int, Forecast]
    """By value, lowest first."""
    target: float
    rising: bool
    """More is safer, so the answer is the least that is enough. Otherwise it is the most."""
    answer: int | None
    possible: int | None
    """The first whose interval reaches the target."""
    sure: int | None
    """The first whose whole interval does."""

    @property
    def chances(self) -> dict[int, Chance]:
        return {value: forecast.everyone_lives for value, forecast in self.tried.items()}

    @property
    def best(self) -> int:
        """The answer, or else the value that comes nearest."""
        chances = self.chances
        return max(chances, key=lambda value: chances[value].share) if self.answer is None else self.answer


def sweep(values: range, target: float, forecast_with: Callable[[int], Forecast]) -> Sweep:
    """Between two charted values, the chance is taken to move one way only, and the gap is halved."""
    last = len(values) - 1
    charted = sorted({last * step // (MOST_CHARTED - 1) for step in range(MOST_CHARTED)})
    expected = len(charted) + 2 * (last // (MOST_CHARTED - 1)).bit_length()
    tried: dict[int, Forecast] = {}

    def chance_at(place: int) -> Chance:
        if place not in tried:
            with progress.part(len(tried), max(expected, len(tried) + 1)):
                tried[place] = forecast_with(values[place])
        return tried[place].everyone_lives

    shares = [chance_at(place).share for place in charted]
    rising = shares[-1] >= shares[0]

    def first(figure: Callable[[Chance], float]) -> int | None:
        short = None
        for enough in sorted(tried, reverse=not rising):
            if figure(chance_at(enough)) >= target:
                while short is not None and abs(enough - short) > 1:
                    middle = (short + enough) // 2
                    short, enough = (
                        (short, middle) if figure(chance_at(middle)) >= target else (middle, enough)
                    )
                return values[enough]
            short = enough
        return None

    settled = 0
    while settled < len(tried):  # by luck, a value that is tried for one figure may better another
        settled = len(tried)
        answer = first(lambda chance: chance.share)
        possible, sure = first(lambda chance: chance.interval[1]), first(lambda chance: chance.interval[0])
    return Sweep(
        {values[place]: tried[place] for place in sorted(tried)}, target, rising, answer, possible, sure
    )
