"""The exact odds of a dice expression. Importing this module loads icepool."""

from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction
from math import comb
from typing import Any

from icepool import Die, Vector, d  # type: ignore[import-untyped]

from campaign.dice.expression import Expression
from campaign.dice.tree import (
    OPERATIONS,
    Dice,
    Negation,
    Node,
    Number,
    Operation,
    Unresolved,
    compute,
    groups,
)
from campaign.errors import Refused
from campaign.language.i18n import _

EXPLOSION_DEPTH = 9
"""How many extra dice one exploding die is followed for. The last of them counts, but explodes no more."""

# Work is counted in pairs of outcomes combined, before it is done; the budget is a second or two.
_BUDGET = 3_000_000
_WORK_PER_OUTCOME = 30


def distribution(expression: Expression, depth: int = EXPLOSION_DEPTH) -> Die[int]:
    """Every result with its exact weight, or a refusal if working them out would take too long."""
    return _Odds(expression.text, depth).of(expression.tree)


def with_end_faces(expression: Expression) -> dict[tuple[int, int, int, int], Fraction]:
    """For one group of dice: each result with how many dice show 1, show their top face, and count at all."""
    found: dict[tuple[int, int, int, int], Fraction] = defaultdict(Fraction)
    if not (every := groups(expression.tree)):
        return {(compute(expression.tree, lambda dice: 0), 0, 0, 0): Fraction(1)}
    ways = _Odds(expression.text, EXPLOSION_DEPTH).end_faces(every[0])
    for (worth, ones, tops, number), count in ways.items():
        total = compute(expression.tree, lambda dice, worth=worth: worth)  # type: ignore[misc]
        found[total, ones, tops, number] += Fraction(count, ways.denominator())
    return found


class _Odds:
    def __init__(self, text: str, depth: int) -> None:
        self.text = text
        self.depth = depth
        self.work = 0

    def spend(self, work: int) -> None:
        self.work += work
        if self.work > _BUDGET:
            raise Refused(
                _("The exact odds of {roll} would take too long to work out.").format(roll=self.text),
                _("Use fewer or smaller dice."),
            )

    def of(self, node: Node) -> Die[int]:
        match node:
            case Number(value):
                return Die([value])
            case Unresolved():
                raise node.refusal()
            case Dice():
                pooled = node.explodes and node.keep and not node.compounds
                return self.kept_after_explosions(node) if pooled else self.group(node)
            case Negation(operand):
                die = self.of(operand)
                self.spend(len(die) * _WORK_PER_OUTCOME)
                return -die
            case Operation(sign, left, right):
                first, second = self.of(left), self.of(right)
                pairs = len(first) * len(second)
                spread = sum(die.max_outcome() - die.min_outcome() + 1 for die in (first, second))
                self.spend(
                    pairs + _WORK_PER_OUTCOME * (min(pairs, spread) if sign not in ("*", "/") else pairs)
                )
                return first.binary_operator(second, OPERATIONS[sign])

    def group(self, dice: Dice) -> Die[int]:
        count, sides, counts = dice.count, dice.sides, dice.counts
        faces = sides * (self.depth + 1) if dice.explodes else sides
        self.spend(faces * _WORK_PER_OUTCOME * (not dice.plain) + (faces - sides) * self.depth * 10)
        one_by_one = counts is not None and not dice.keep
        self.spend(_pool_work(dice, count, (self.depth + 2 if dice.explodes else 2) if one_by_one else faces))
        die = _one(dice)
        if counts and dice.explodes and not dice.compounds:
            return count @ self.chain(die, sides, counts.met_by)
        if dice.explodes:
            die = self.chain(die, sides, int)
        elif not dice.plain:
            die = die.map(lambda face: dice.worth(face))
        if counts is None:
            return _pool(dice, die, count, dice.kept(count))
        # Whole dice may not be in the order of their successes, so those are counted once they are kept.
        if dice.keep:
            pool, kept = die.pool(count), dice.kept(count)
            pool = pool.highest(kept) if dice.keep.keeps_highest else pool.lowest(kept)
            return pool.keep_outcomes([face for face in die if counts.met_by(face)]).size()
        return count @ die.map(lambda face: counts.met_by(face))

    def end_faces(self, dice: Dice) -> Die[Vector[int]]:
        def worth(face: int) -> Vector[int]:
            points = dice.counts.met_by(dice.worth(face)) if dice.counts else dice.worth(face)
            return Vector((points, int(face == 1), int(face == dice.sides), 1))

        die, kept = _one(dice), dice.kept(dice.count)
        if dice.keep:
            self.spend(comb(dice.sides + dice.count, dice.count) * _WORK_PER_OUTCOME)
            pool = die.pool(dice.count)
            faces = (pool.highest(kept) if dice.keep.keeps_highest else pool.lowest(kept)).expand()
            return faces.map(lambda each: sum(map(worth, each[1:]), worth(each[0])), star=False)
        single = self.chain(die, dice.sides, worth) if dice.explodes else die.map(lambda face: worth(face))
        total = single
        for _each in range(dice.count - 1):
            self.spend(len(total) * (len(single) * 4 + _WORK_PER_OUTCOME))
            total += single
        return total

    def chain(self, die: Die[int], top: int, worth: Callable[[int], Any]) -> Die[Any]:
        """What a die and those that it sets off are worth together."""
        chain = die.map(lambda face: worth(face))
        for _each in range(self.depth):
            chain = die.map({face: chain + worth(face) if face == top else worth(face) for face in die})
        return chain

    def kept_after_explosions(self, dice: Dice) -> Die[int]:
        """An exploded pool is some top faces, and ordinary dice that have one side fewer."""
        count, sides, longest = dice.count, dice.sides, self.depth + 1
        pools_work = count**2 * longest * _WORK_PER_OUTCOME * dice.kept(count * longest) * sides // 8
        self.spend(pools_work + 4 * (count * longest) ** 2 * count + count * _pool_work(dice, count, sides))
        chains = {Vector((tops, 1)): (sides - 1) * sides ** (self.depth - tops) for tops in range(longest)}
        chains[Vector((longest, 0))] = 1
        lower = d(sides - 1)

        def total(tops: int, others: int) -> Die[int]:
            kept = dice.kept(tops + others)
            highest = dice.keep and dice.keep.keeps_highest
            kept_tops = min(kept, tops) if highest else max(0, kept - others)
            return _pool(dice, lower, others, kept - kept_tops) + kept_tops * sides

        pools: Die[Vector[int]] = count @ Die(chains)
        return pools.map(total, star=True).simplify()


def _one(dice: Dice) -> Die[int]:
    """The face on which one die comes to rest."""
    die, again = d(dice.sides), dice.again
    if again is None:
        return die
    return die.reroll([face for face in die if again.met_by(face)], depth="inf" if dice.insists else 1)


def _pool(dice: Dice, die: Die[int], rolled: int, kept: int) -> Die[int]:
    if kept == 0:
        return Die([0])
    if dice.keep is None or kept == rolled:
        return rolled @ die
    return die.highest(rolled, kept) if dice.keep.keeps_highest else die.lowest(rolled, kept)


def _pool_work(dice: Dice, rolled: int, faces: int) -> int:
    kept = dice.kept(rolled)
    outcomes = kept * faces * _WORK_PER_OUTCOME
    if kept == rolled:
        return rolled * (rolled - 1) * faces**2 // 2 + outcomes * rolled // 2
    if kept == 1:
        return outcomes * (1 + rolled // 10)
    return faces**2 * kept**2 * rolled // 2 + outcomes * rolled
