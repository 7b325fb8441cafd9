"""Which years have a leap day or a leap month, and how many such years there are, without walking them.

Years are astronomical here: the one before year 1 is 0, whatever the calendar calls it.
"""

from collections import Counter
from functools import lru_cache
from math import gcd
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace


class Term(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A vote on year `offset` and on every `every` years before and after it."""

    every: int
    offset: int = 0
    against: bool = False
    weight: int = 1

    @property
    def vote(self) -> int:
        return -self.weight if self.against else self.weight


Years = tuple[Term, ...]
"""The years with more votes for than against. With no terms, all years."""

GREGORIAN_LEAP: Years = (Term(4), Term(100, against=True), Term(400))


def includes(years: Years, year: int) -> bool:
    return not years or sum(term.vote for term in years if (year - term.offset) % term.every == 0) > 0


def by_precedence(terms: Years) -> Years:
    """The same terms, weighted so that the first to match a year outvotes all that follow it."""
    weighted: list[Term] = []
    for term in reversed(terms):
        opposed = sum(later.weight for later in weighted if later.against != term.against)
        if weight := opposed + (not term.against):
            weighted.insert(0, replace(term, weight=weight))
    return tuple(weighted)


class Cycle(NamedTuple):
    """The years that leave `remainder` when divided by `length`."""

    length: int
    remainder: int

    def before(self, year: int) -> int:
        """How many of them lie from year 0 up to `year`, which is left out. Negative below 0."""
        return -((self.remainder - year) // self.length)

    def shared_with(self, other: "Cycle") -> "Cycle | None":
        """The years in both, by the Chinese remainder theorem."""
        common = gcd(self.length, other.length)
        gap, apart = divmod(other.remainder - self.remainder, common)
        if apart:
            return None
        turns = other.length // common
        steps = gap * pow(self.length // common, -1, turns) % turns
        return Cycle(self.length * turns, self.remainder + self.length * steps)


@lru_cache(maxsize=256)
def cycles(years: Years, within: Years = ()) -> tuple[tuple[Cycle, int], ...]:
    """Weighted cycles that add up to 1 on a year included in both rules, and to 0 on any other."""
    weights = Counter({Cycle(1, 0): 1})
    for rule in filter(None, (years, within)):
        # Inclusion and exclusion: each term moves the years that it matches to another tally.
        tallies = Counter({(cycle, 0): weight for cycle, weight in weights.items()})
        for term in rule:
            for (cycle, votes), weight in list(tallies.items()):
                if weight and (both := cycle.shared_with(Cycle(term.every, term.offset % term.every))):
                    tallies[both, votes] -= weight
                    tallies[both, votes + term.vote] += weight
        weights = Counter()
        for (cycle, votes), weight in tallies.items():
            if votes > 0:
                weights[cycle] += weight
    return tuple((cycle, weight) for cycle, weight in weights.items() if weight)
