"""The distribution of each way of rolling. icepool is slow to load, so import this only to give odds.

An open roll has no last outcome. Its far tail is gathered on one outcome with the tail's whole weight, so
the chance to reach any nearer result is exact: 6/11 for 0 or more, not a figure close to it.
"""

from functools import cache

import icepool  # type: ignore[import-untyped]

from campaign.systems.arpeges.numbers.dice import Chifoumi, LuckDice, Method

DEPTH = 20
"""How many re-openings, or hands in a row, are told apart."""


@cache
def distribution(method: Method) -> icepool.Die:
    if isinstance(method, LuckDice):
        return _dice(method)
    if isinstance(method, Chifoumi):
        return _chifoumi(method)
    return icepool.Die([0])


def one_die(dice: LuckDice) -> icepool.Die:
    faces = range(dice.lowest, dice.highest + 1)
    return icepool.Die(faces).explode(depth=DEPTH if dice.reopens is None else dice.reopens)


def _dice(dice: LuckDice) -> icepool.Die:
    if not dice.difference:
        return one_die(dice)
    if dice.reopens is not None:
        return one_die(dice) - one_die(dice)
    # An open die is some re-openings and a last face. One more re-opening on either side is `sides` times
    # rarer, so the gap between the two counts is a two-sided geometric series.
    weights = {gap: (dice.sides - 1) * dice.sides ** (DEPTH - abs(gap)) for gap in range(1 - DEPTH, DEPTH)}
    gaps = icepool.Die(weights | {-DEPTH: dice.sides, DEPTH: dice.sides})
    last_face = icepool.Die(range(dice.lowest, dice.highest))
    return gaps * dice.highest + last_face - last_face


def _chifoumi(chifoumi: Chifoumi) -> icepool.Die:
    results, weights = [0], [2 * 3**DEPTH]
    for leader in (1, -1):
        for streak in range(1, DEPTH + 1):
            for lost_last in (False, True):
                results.append(chifoumi.score(leader, streak, lost_last=lost_last).result)
                weights.append(3 if streak == DEPTH else 2 * 3 ** (DEPTH - streak))
    return icepool.Die(results, times=weights)
