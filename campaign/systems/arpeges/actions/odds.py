"""Exact chances, for the totals that play itself would roll on."""

from collections.abc import Callable
from fractions import Fraction

import icepool  # type: ignore[import-untyped]

from campaign.commands.actions import Odds
from campaign.systems.arpeges.actions.rolls import BEFORE, DISASTER, MOTIVATED, REROLL, TRIUMPH
from campaign.systems.arpeges.numbers.chances import distribution, one_die
from campaign.systems.arpeges.numbers.dice import LuckDice, Method


def _reaches(results: icepool.Die, needed: int) -> Fraction:
    return Fraction(results.probability(">=", needed))


def _with_a_point(chance: Callable[[int], Fraction], total: int, motivated: bool) -> dict[str, Fraction]:
    return {} if motivated else {BEFORE: chance(total + MOTIVATED)}


def of_action(method: Method, total: int, *, motivated: bool) -> Odds:
    results = distribution(method)
    naturals = {TRIUMPH: Fraction(0), DISASTER: Fraction(0)}
    for result, ways in results.items():
        if method.read(result).natural:
            naturals[TRIUMPH if result > 0 else DISASTER] += Fraction(ways, results.denominator())
    points = _with_a_point(lambda level: _reaches(results, -level), total, motivated)
    if isinstance(method, LuckDice):
        points[REROLL] = _with_reroll(method, total)
    return Odds(_reaches(results, -total), {grade: odds for grade, odds in naturals.items() if odds}, points)


def _with_reroll(dice: LuckDice, total: int) -> Fraction:
    """One point, spent only on a failure, and on the die that play would choose."""
    die = one_die(dice)
    other = die if dice.difference else icepool.Die([0])
    ways, all_ways = 0, die.denominator()
    for luck, luck_ways in die.items():
        for bad_luck, bad_ways in other.items():
            throw = dice.read(luck, bad_luck)
            if total + throw.result >= 0:
                saved = all_ways
            elif dice.worse_die_is_luck(throw):
                saved = die.quantity(">=", bad_luck - total)
            else:
                saved = die.quantity("<=", luck + total)
            ways += luck_ways * bad_ways * saved
    return Fraction(ways, all_ways * all_ways * other.denominator())


def of_opposition(method: Method, total: int, other_total: int | None, *, motivated: bool) -> Odds:
    """On one roll there is no `other_total`: it is already taken off."""
    results = distribution(method)
    gap = results if other_total is None else results - results - other_total

    def wins(level: int) -> Fraction:
        return _reaches(gap, 1 - level)

    return Odds(
        wins(total), {"draw": _reaches(gap, -total) - wins(total)}, _with_a_point(wins, total, motivated)
    )


def of_confrontation(method: Method, total: int, other_total: int, *, motivated: bool) -> Odds:
    results = distribution(method)

    def gets_through(level: int) -> Fraction:
        return _reaches(results, -level) * (1 - _reaches(results, -other_total))

    return Odds(gets_through(total), {}, _with_a_point(gets_through, total, motivated))
