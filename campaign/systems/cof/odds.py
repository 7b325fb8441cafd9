"""Exact chances, with helpers and luck."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from itertools import product

from campaign.commands.actions import Odds
from campaign.dice.chances import chance
from campaign.mechanics.d20.odds import Results, of_grades, of_success, of_winning, results
from campaign.systems.cof.conditions import die_of
from campaign.systems.cof.luck import LUCK, LUCK_BONUS
from campaign.systems.cof.sheet import PC
from projections.state import Character

Bonuses = Mapping[int, Fraction]


def of_test(hero: Character, bonus: int) -> Results:
    return results(bonus, sides=die_of(hero))


def _lucky(mine: Results) -> Results:
    return {result._replace(bonus=result.bonus + LUCK_BONUS): odds for result, odds in mine.items()}


def _with_luck(hero: Character, success: Fraction) -> dict[str, Fraction]:
    return {LUCK: success} if hero.points(PC) > 0 else {}


def with_help(
    bonus: int, helpers: Iterable[Results], against: int, gives: Callable[[bool, str], int]
) -> Bonuses:
    """Each whole bonus that a test may have once the helpers have rolled, with its chance."""
    bonuses: Bonuses = {bonus: Fraction(1)}
    for helper in helpers:
        after: dict[int, Fraction] = defaultdict(Fraction)
        for (before, odds), (result, more) in product(bonuses.items(), helper.items()):
            after[before + gives(result.succeeds(against), result.grade)] += odds * more
        bonuses = after
    return bonuses


def of_check(hero: Character, bonuses: Bonuses, against: int) -> Odds:
    success = chance(bonuses, lambda bonus: of_success(of_test(hero, bonus), against))
    lucky = chance(bonuses, lambda bonus: of_success(_lucky(of_test(hero, bonus)), against))
    return Odds(success, of_grades(of_test(hero, 0)), _with_luck(hero, lucky))


def of_taking(face: int, bonuses: Bonuses, against: int) -> Odds:
    return Odds(chance(bonuses, lambda bonus: face + bonus >= against))


def of_contest(hero: Character, mine: Results, theirs: Results, wins: int) -> Odds:
    won, lost = of_winning(mine, theirs), of_winning(theirs, mine)
    if wins == 1:
        return Odds(won, {"draw": 1 - won - lost}, _with_luck(hero, of_winning(_lucky(mine), theirs)))
    # Draws are played again. What is left is the classic race between two runs of equal length.
    p, q = won / (won + lost), lost / (won + lost)
    my_run, their_run = p ** (wins - 1), q ** (wins - 1)
    return Odds(my_run * (1 - q**wins) / (my_run + their_run - my_run * their_run))
