"""The odds of a test to which conditions add dice: those of each sum that they can give, by its chance."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from itertools import product
from math import prod

from campaign.commands.actions import Odds
from campaign.dice.distribution import distribution
from campaign.dice.expression import parse
from campaign.errors import Refused
from campaign.homebrew import bonuses
from campaign.language.i18n import _
from projections.state import Character

_MOST_CASES = 200


def _sums(formulas: Sequence[str]) -> dict[int, Fraction]:
    die = distribution(parse("+".join(f"({formula})" for formula in formulas)))
    return {total: Fraction(ways, die.denominator()) for total, ways in die.items()}


def _add(into: defaultdict[str, Fraction], chances: Mapping[str, Fraction], weight: Fraction) -> None:
    for name, chance in chances.items():
        into[name] += weight * chance


def averaged(odds_now: Callable[[], Odds], dice: Sequence[tuple[Character, Sequence[str]]]) -> Odds:
    """`dice` has the formulas that each side adds. Their sheets must be scratch ones."""
    sides = [(hero, _sums(formulas)) for hero, formulas in dice if formulas]
    if not sides:
        return odds_now()
    if prod(len(sums) for _hero, sums in sides) > _MOST_CASES:
        raise Refused(
            _("The dice that conditions add have too many results for exact odds."),
            _("Give numbers, or play it many times with `forecast 1r --try`."),
        )
    success, grades, with_points = (
        Fraction(0),
        defaultdict[str, Fraction](Fraction),
        defaultdict[str, Fraction](Fraction),
    )
    for case in product(*(sums.items() for _hero, sums in sides)):
        for (hero, _sums_of), (total, _chance) in zip(sides, case, strict=True):
            bonuses.suppose(hero, total)
        odds, weight = odds_now(), Fraction(prod(chance for _total, chance in case))
        success += weight * odds.success
        _add(grades, odds.grades, weight)
        _add(with_points, odds.with_points, weight)
    return Odds(success, dict(grades), dict(with_points))
