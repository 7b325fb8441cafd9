"""Exact chances, from the same `D20Roll` that play judges. Import it only to give odds: it loads icepool."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from fractions import Fraction

from campaign.dice.chances import chance, pools
from campaign.mechanics.d20.rolls import CRITICAL, D20, FUMBLE, D20Roll

Results = Mapping[D20Roll, Fraction]


def results(
    bonus: int, *, sides: int = D20, dice: int = 1, keep: Callable[[tuple[int, ...]], int] = max
) -> Results:
    found: dict[D20Roll, Fraction] = defaultdict(Fraction)
    for faces, odds in pools(dice, sides).items():
        found[D20Roll(keep(faces), bonus)] += odds
    return found


def of_success(mine: Results, against: int) -> Fraction:
    return chance(mine, lambda result: result.succeeds(against))


def of_grades(mine: Results) -> dict[str, Fraction]:
    return {
        CRITICAL: chance(mine, lambda result: result.grade == CRITICAL),
        FUMBLE: chance(mine, lambda result: result.grade == FUMBLE),
    }


def of_winning(mine: Results, theirs: Results) -> Fraction:
    return chance(mine, lambda result: chance(theirs, result.beats))
