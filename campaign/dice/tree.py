"""The parts of a dice expression, their canonical spelling and the range of their results."""

import operator
from collections.abc import Callable
from typing import Literal, TypeAlias

from msgspec import Struct

from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.language.words import LARGEST_NUMBER

MOST_DICE = 1000

Operator: TypeAlias = Literal["+", "-", "*", "/"]
OPERATIONS: dict[Operator, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
}


class Number(Struct, frozen=True):
    value: int


class Keep(Struct, frozen=True):
    """Keep (`kh`, `kl`) or drop (`dh`, `dl`) the `count` highest or lowest dice."""

    drops: bool
    highest: bool
    count: int

    @property
    def keeps_highest(self) -> bool:
        return self.highest != self.drops

    def kept(self, rolled: int) -> int:
        return rolled - self.count if self.drops else self.count


class Dice(Struct, frozen=True):
    """`NdM`. When it explodes, each top face adds a die to the pool, before any is kept or dropped."""

    count: int
    sides: int
    explodes: bool = False
    keep: Keep | None = None

    def kept(self, rolled: int) -> int:
        return self.keep.kept(rolled) if self.keep else rolled


class Negation(Struct, frozen=True):
    operand: "Node"


class Operation(Struct, frozen=True):
    operator: Operator
    left: "Node"
    right: "Node"


Node: TypeAlias = Number | Dice | Negation | Operation


def groups(node: Node) -> tuple[Dice, ...]:
    """The groups of dice, in reading order."""
    match node:
        case Number():
            return ()
        case Dice():
            return (node,)
        case Negation(operand):
            return groups(operand)
        case Operation(left=left, right=right):
            return groups(left) + groups(right)


def compute(node: Node, roll: Callable[[Dice], int]) -> int:
    """The result, asking `roll` for what each group comes to, in reading order."""
    match node:
        case Number(value):
            return value
        case Dice():
            return roll(node)
        case Negation(operand):
            return -compute(operand, roll)
        case Operation(sign, left, right):
            return OPERATIONS[sign](compute(left, roll), compute(right, roll))


def spell(node: Node) -> str:
    """Lower case, no spaces, and only the brackets that matter."""
    match node:
        case Number(value):
            return str(value)
        case Dice(count, sides, explodes, keep):
            kept = f"{'d' if keep.drops else 'k'}{'h' if keep.highest else 'l'}{keep.count}" if keep else ""
            return f"{count}d{sides}{'!' if explodes else ''}{kept}"
        case Negation(operand):
            return "-" + _bracket(spell(operand), _binding(operand) < _binding(node))
        case Operation(sign, left, right):
            first = _bracket(spell(left), _binding(left) < _binding(node))
            return first + sign + _bracket(spell(right), _binding(right) <= _binding(node))


def _binding(node: Node) -> int:
    if not isinstance(node, Operation):
        return 3
    return 1 if node.operator in "+-" else 2


def _bracket(text: str, needed: bool) -> str:
    return f"({text})" if needed else text


def bounds(node: Node, times: int = 1) -> tuple[int, int]:
    """Limits that the result cannot pass when each group is rolled `times` times.

    What could divide by zero or grow too large is refused here, so that it never hangs on a roll.
    """
    match node:
        case Number(value):
            low = high = value
        case Dice(count, sides, explodes):
            low = times * node.kept(count)
            high = times * node.kept(MOST_DICE if explodes else count) * sides
        case Negation(operand):
            low, high = sorted(-end for end in bounds(operand, times))
        case Operation(sign, left, right):
            lefts, rights = bounds(left, times), bounds(right, times)
            if sign == "/" and rights[0] <= 0 <= rights[1]:
                raise Refused(
                    _("Dividing by {divisor} could be dividing by zero.").format(divisor=spell(right)),
                    _("Divide by something that stays above zero."),
                )
            corners = [OPERATIONS[sign](first, second) for first in lefts for second in rights]
            low, high = min(corners), max(corners)
    if max(-low, high) > LARGEST_NUMBER:
        raise Refused(
            _("This roll could pass the limit of {limit} on a result.").format(limit=LARGEST_NUMBER),
            _("Use smaller numbers."),
        )
    return low, high
