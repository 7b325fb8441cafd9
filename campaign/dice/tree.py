"""The parts of a formula, their canonical spelling and the range of their results."""

import operator
from collections.abc import Callable
from typing import Literal, TypeAlias

from msgspec import Struct

from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.language.words import LARGEST_NUMBER

MOST_DICE = 1000

Operator: TypeAlias = Literal["+", "-", "*", "/", "<", "<=", ">", ">=", "=", "!=", "and", "or", "min", "max"]
COMPARISONS: dict[Operator, Callable[[int, int], int]] = {
    "<": lambda left, right: int(left < right),
    "<=": lambda left, right: int(left <= right),
    ">": lambda left, right: int(left > right),
    ">=": lambda left, right: int(left >= right),
    "=": lambda left, right: int(left == right),
    "!=": lambda left, right: int(left != right),
}
_TRUTHS: dict[Operator, Callable[[int, int], int]] = COMPARISONS | {
    "and": lambda left, right: int(bool(left and right)),
    "or": lambda left, right: int(bool(left or right)),
}
OPERATIONS: dict[Operator, Callable[[int, int], int]] = _TRUTHS | {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    "min": min,
    "max": max,
}
_BINDING = {"or": 1, "and": 2, **dict.fromkeys(COMPARISONS, 3), "+": 4, "-": 4, "*": 5, "/": 5}
_TIGHTEST = 6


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


class Threshold(Struct, frozen=True):
    """The faces that are thrown again, or that count as a success."""

    comparison: Operator
    face: int

    def met_by(self, face: int) -> int:
        return COMPARISONS[self.comparison](face, self.face)

    def __str__(self) -> str:
        return f"{self.comparison}{self.face}"


class Dice(Struct, frozen=True):
    """`NdM`. Each die is thrown again, held within its limits or exploded; then some are kept, and counted."""

    count: int
    sides: int
    explodes: bool = False
    """Each top face adds a die."""
    keep: Keep | None = None
    compounds: bool = False
    """The added die is part of the one that exploded, and not one more in the pool."""
    again: Threshold | None = None
    insists: bool = False
    """A die is thrown again as often as it takes, and not just once."""
    least: int | None = None
    most: int | None = None
    counts: Threshold | None = None
    fate: bool = False
    """Its three faces are worth -1, 0 and +1."""

    def kept(self, rolled: int) -> int:
        return self.keep.kept(rolled) if self.keep else rolled

    def worth(self, face: int) -> int:
        if self.fate:
            return face - 2
        return max(self.least or 1, min(self.most or self.sides, face))

    @property
    def plain(self) -> bool:
        return self == Dice(self.count, self.sides)


class Negation(Struct, frozen=True):
    operand: "Node"


class Operation(Struct, frozen=True):
    operator: Operator
    left: "Node"
    right: "Node"


class Unresolved(Struct, frozen=True):
    """What stands for a whole formula until its names are given their values."""

    name: str

    def refusal(self) -> Refused:
        return Refused(
            _("{name} has no value here.").format(name=f"{{{self.name}}}"), _("Write a number in its place.")
        )


Node: TypeAlias = Number | Dice | Negation | Operation | Unresolved


def groups(node: Node) -> tuple[Dice, ...]:
    """The groups of dice, in reading order."""
    match node:
        case Number() | Unresolved():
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
        case Unresolved():
            raise node.refusal()


def simplified(node: Node) -> Node:
    """With the arithmetic done wherever there are no dice: `1d20+(14-10)/2-0` is `1d20+2`."""
    if not groups(node):
        value = bounds(node)[0]
        return Number(value) if value >= 0 else Negation(Number(-value))
    if not isinstance(node, Operation):
        return node
    if node.operator not in ("+", "-"):
        return Operation(node.operator, simplified(node.left), simplified(node.right))
    left, right, flat = simplified(node.left), simplified(node.right), 0
    if isinstance(left, Operation) and left.operator in ("+", "-") and not groups(left.right):
        flat = OPERATIONS[left.operator](0, bounds(left.right)[0])
        left = left.left
    if not groups(right):
        flat = OPERATIONS[node.operator](flat, bounds(right)[0])
    elif node.operator == "+" and not groups(left):
        left, flat = right, bounds(left)[0]
    else:
        left = Operation(node.operator, left, right)
    return Operation("+" if flat > 0 else "-", left, Number(abs(flat))) if flat else left


def spell(node: Node) -> str:
    """Lower case, with only the spaces and brackets that matter."""
    match node:
        case Number(value):
            return str(value)
        case Dice():
            return _spell_dice(node)
        case Negation(operand):
            return "-" + _bracket(spell(operand), _binding(operand) < _TIGHTEST)
        case Operation("min" | "max" as function, left, right):
            chained = isinstance(left, Operation) and left.operator == function
            opening = spell(left)[:-1] if chained else f"{function}({spell(left)}"
            return f"{opening},{spell(right)})"
        case Operation(sign, left, right):
            # In brackets, dice are compared by their sum and never counted one by one.
            apart = sign in COMPARISONS and (_binding(left) == _binding(node) or bool(groups(left)))
            first = _bracket(spell(left), apart or _binding(left) < _binding(node))
            between = f" {sign} " if sign.isalpha() else sign
            return first + between + _bracket(spell(right), _binding(right) <= _binding(node))
        case Unresolved():
            raise node.refusal()


def _spell_dice(dice: Dice) -> str:
    text = f"{dice.count}d{'F' if dice.fate else dice.sides}"
    if dice.again:
        text += "r" * (1 + dice.insists) + str(dice.again).removeprefix("=")
    text += (f"min{dice.least}" if dice.least else "") + (f"max{dice.most}" if dice.most else "")
    text += "!" * (dice.explodes + dice.compounds)
    if keep := dice.keep:
        text += f"{'d' if keep.drops else 'k'}{'h' if keep.highest else 'l'}{keep.count}"
    if counts := dice.counts:
        text += str(counts) if counts_unmarked(dice, counts) else f"cs{counts}"
    return text


def counts_unmarked(dice: Dice, threshold: Threshold) -> bool:
    """Whether `5d10>=8` counts faces with no `cs`. `1d20>=8` and `2d6>=7` can only compare."""
    return dice.count > 1 and 1 <= threshold.face <= dice.sides and not dice.explodes


def _binding(node: Node) -> int:
    return _BINDING.get(node.operator, _TIGHTEST) if isinstance(node, Operation) else _TIGHTEST


def _bracket(text: str, needed: bool) -> str:
    return f"({text})" if needed else text


def bounds(node: Node, times: int = 1) -> tuple[int, int]:
    """Limits that the result cannot pass when each group is rolled `times` times.

    What could divide by zero or grow too large is refused here, so that it never hangs on a roll.
    """
    match node:
        case Number(value):
            low = high = value
        case Dice():
            low, high = (times * end for end in _dice_bounds(node))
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
            if sign in _TRUTHS and (lefts[0] < lefts[1] or rights[0] < rights[1]):
                corners = [0, 1]
            low, high = min(corners), max(corners)
        case Unresolved():
            raise node.refusal()
    if max(-low, high) > LARGEST_NUMBER:
        raise Refused(
            _("This roll could pass the limit of {limit} on a result.").format(limit=LARGEST_NUMBER),
            _("Use smaller numbers."),
        )
    return low, high


def _dice_bounds(dice: Dice) -> tuple[int, int]:
    most_dice = MOST_DICE if dice.compounds else dice.kept(MOST_DICE if dice.explodes else dice.count)
    if dice.counts:
        return 0, most_dice
    return dice.kept(dice.count) * dice.worth(1), most_dice * dice.worth(dice.sides)
