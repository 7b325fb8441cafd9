"""Table 12.1: how many wounds a body holds, and the periods that each lives by."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from campaign.calendar.durations import DAY, HOUR, MINUTE, WEEK
from campaign.systems.arpeges.harm.damage import Harm


@dataclass(frozen=True)
class Rank:
    most: int
    unstable: int
    stable: int
    watch: int
    healing: int
    difficulty: int


RANKS = {
    Harm.LEGERE: Rank(most=4, unstable=HOUR, stable=WEEK, watch=DAY, healing=2 * DAY, difficulty=-1),
    Harm.GRAVE: Rank(most=2, unstable=15 * MINUTE, stable=DAY, watch=6 * HOUR, healing=WEEK, difficulty=-3),
    Harm.CRITIQUE: Rank(most=1, unstable=15, stable=6 * HOUR, watch=HOUR, healing=2 * WEEK, difficulty=-5),
}
SEVERITIES = tuple(RANKS)
HUMANOID = {severity: rank.most for severity, rank in RANKS.items()}


def worse(severity: Harm) -> Harm:
    return (*SEVERITIES, Harm.FATAL)[SEVERITIES.index(severity) + 1]


def milder(severity: Harm) -> Harm | None:
    return (None, *SEVERITIES)[SEVERITIES.index(severity)]


def overflow(severity: Harm, borne: Iterable[Harm], most: Mapping[Harm, int] = HUMANOID) -> Harm:
    """A wound whose rank is full goes to the next one; past the last, it is fatal."""
    others = list(borne)
    while severity is not Harm.FATAL and others.count(severity) >= most[severity]:
        severity = worse(severity)
    return severity


def first_aid_difficulty(borne: Iterable[Harm]) -> int:
    return sum(RANKS[severity].difficulty for severity in borne)
