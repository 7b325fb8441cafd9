"""Exact chances, from the same `count_successes` and `beats` that play uses."""

from bisect import bisect_left
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from itertools import accumulate

import icepool  # type: ignore[import-untyped]

from campaign.commands.actions import Odds
from campaign.dice.chances import chance, pools
from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.language.words import within
from campaign.systems.potter.duels import Standing, beats, standing
from campaign.systems.potter.testing import MAGIC_COSTS, DicePool, count_successes
from campaign.systems.potter.traits import MAGIC
from projections.state import Character

MOST_DICE = 250
MOST_FACES = 16
"""The largest pool whose every set of faces is listed, for the last tie-break of a duel."""


@cache
def _successes(size: int, against: int) -> dict[int, Fraction]:
    die = within(size, 1, MOST_DICE) @ icepool.d6.map(lambda face: count_successes((face,), against))
    return {count: Fraction(ways, die.denominator()) for count, ways in die.items()}


def at_least(needed: int, pool: DicePool, against: int) -> Fraction:
    return chance(_successes(pool.size, against), lambda count: count >= needed)


def _with_magic(
    hero: Character, pool: DicePool, success: Callable[[DicePool], Fraction], most: int = MOST_DICE
) -> dict[str, Fraction]:
    """For each larger number of dice that the character can pay for."""
    affordable = (dice for dice, cost in enumerate(MAGIC_COSTS) if cost <= hero.points(MAGIC))
    larger = (pool._replace(magic=dice) for dice in affordable if dice > pool.magic)
    return {f"magic_{each.magic}": success(each) for each in larger if each.size <= most}


def of_test(hero: Character, pool: DicePool, against: int, needed: int, first: Fraction) -> Odds:
    """`first` is the chance of a combined action that must succeed before this one."""
    better = range(needed + 1, min(pool.size, needed + 3) + 1)
    return Odds(
        first * at_least(needed, pool, against),
        {f"at_least:{count}": first * at_least(count, pool, against) for count in better},
        _with_magic(hero, pool, lambda larger: first * at_least(needed, larger, against)),
    )


def _standings(hero: Character, pool: DicePool, against: int, by_faces: bool) -> dict[Standing, Fraction]:
    if not by_faces:
        return {standing(hero, pool, count): odds for count, odds in _successes(pool.size, against).items()}
    if pool.size > MOST_FACES:
        raise Refused(
            _("The odds of a duel between equals are worked out for at most {limit} dice.").format(
                limit=MOST_FACES
            ),
            _("Ask for each side's own odds."),
        )
    listed = pools(pool.size, 6).items()
    return {standing(hero, pool, count_successes(faces, against), faces): odds for faces, odds in listed}


def _winning(mine: dict[Standing, Fraction], theirs: dict[Standing, Fraction]) -> Fraction:
    """Whoever beats a standing beats all the lower ones, so a search finds how many."""
    ranked = sorted(theirs)
    below = [Fraction(0), *accumulate(theirs[each] for each in ranked)]
    return chance(mine, lambda own: below[bisect_left(ranked, True, key=lambda each: not beats(own, each))])


def of_duel(hero: Character, other: Character, pool: DicePool, other_pool: DicePool, against: int) -> Odds:
    by_faces = standing(hero, pool, 0) == standing(other, other_pool, 0)
    mine, theirs = _standings(hero, pool, against, by_faces), _standings(other, other_pool, against, by_faces)
    success = _winning(mine, theirs)
    return Odds(
        success,
        {"draw": 1 - success - _winning(theirs, mine)},
        _with_magic(
            hero,
            pool,
            lambda larger: _winning(_standings(hero, larger, against, by_faces), theirs),
            MOST_FACES if by_faces else MOST_DICE,
        ),
    )
