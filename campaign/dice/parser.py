"""From the text of a formula to its tree. Every character is understood or the whole is refused.

either   = both ("or" both)*
both     = compared ("and" compared)*
compared = "not"* sum [comparison sum]
sum      = product (("+" | "-") product)*
product  = signed (("*" | "/" | "%") signed)*
signed   = label* ("+" | "-")* (count | [count] group) label*
count    = atom | ("min" | "max") "(" either ("," either)+ ")"
atom     = number | "{" name "}" | "(" either ")"
"""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from campaign.dice.group import D, checked, read_group
from campaign.dice.scanning import COMPARISON, NAME, SIGNS, Scanner
from campaign.dice.tree import Negation, Node, Number, Operation, Operator, bounds, groups
from campaign.errors import Refused
from campaign.language.i18n import _

DEEPEST_BRACKETS = 20

_OR, _AND, _NOT = (re.compile(rf"({words})\b", re.IGNORECASE) for words in ("or|ou", "and|et", "not|non"))
_FUNCTION = re.compile(r"(min|max)\s*\(", re.IGNORECASE)
_COMPARISON = re.compile(COMPARISON)
_SUM = re.compile("[-+−–]")
_PRODUCT = re.compile("[*×/÷]")
_REMAINDER = re.compile(r"%(?=\s*[0-9({])")
_OPEN = re.compile(r"\(")
_COMMA = re.compile("[,;]")
_CLOSE = re.compile(r"\)")
_NUMBER = re.compile("[0-9]+")
_LABEL = re.compile(r"\[([^\[\]\x00-\x1f\x7f-\x9f\ud800-\udfff]*)\]")


class Reading(NamedTuple):
    tree: Node
    labels: list[str]
    missing: list[str]
    """The names that were given no value. With any, only the grammar was checked, and the tree is of no use."""


def read_tree(text: str, values: Mapping[str, int]) -> Reading:
    parser = _Parser(text, values)
    tree = parser.either()
    if parser.rest:
        raise parser.lost()
    return Reading(tree, parser.labels, parser.missing)


class _Parser(Scanner):
    def __init__(self, text: str, values: Mapping[str, int]) -> None:
        super().__init__(text)
        self.values = values
        self.labels: list[str] = []
        self.missing: list[str] = []
        self.depth = 0
        self.unread = False
        """In the half of an `and` or an `or` that the other half makes idle."""

    def either(self) -> Node:
        return self.joined("or", _OR, self.both)

    def both(self) -> Node:
        return self.joined("and", _AND, self.compared)

    def joined(self, operator: Operator, word: re.Pattern[str], part: Callable[[], Node]) -> Node:
        node, settling, outer = part(), int(operator == "or"), self.unread
        while self.take(word):
            # What is settled by its first half rolls and divides nothing in the second.
            settled = self.unread = outer or (not groups(node) and bool(self.value(node)) == settling)
            right = part()
            node = Number(settling) if settled else Operation(operator, node, right)
        self.unread = outer
        return node

    def compared(self) -> Node:
        denials = 0
        while self.take(_NOT):
            denials += 1
        node = self.sum()
        if sign := self.take(_COMPARISON):
            node = Operation(SIGNS[sign[0]], node, self.sum())
        return Operation("=" if denials % 2 else "!=", node, Number(0)) if denials else node

    def sum(self) -> Node:
        node = self.product()
        while sign := self.take(_SUM):
            operator, right = SIGNS[sign[0]], self.product()
            if isinstance(right, Negation):
                operator, right = "-" if operator == "+" else "+", right.operand
            node = Operation(operator, node, right)
        return node

    def product(self) -> Node:
        node = self.signed()
        while True:
            if sign := self.take(_PRODUCT):
                node = Operation(SIGNS[sign[0]], node, self.signed())
            elif self.rest.startswith("%") and not groups(node) and self.take(_REMAINDER):
                node = self.remainder(node)
            else:
                return node

    def remainder(self, left: Node) -> Node:
        """Neither side has dice, so it is a number at once."""
        before, right = self.rest, self.signed()
        if groups(right):
            self.rest = before
            raise self.lost()
        value = self.value(Operation("-", left, Operation("*", Operation("/", left, right), right)))
        return Number(value) if value >= 0 else Negation(Number(-value))

    def signed(self) -> Node:
        self.take_labels()
        negative = False
        while sign := self.take(_SUM):
            negative ^= sign[0] != "+"
        node = self.operand()
        self.take_labels()
        if not negative:
            return node
        return node.operand if isinstance(node, Negation) else Negation(node)

    def operand(self) -> Node:
        function = self.take(_FUNCTION)
        worked_out = bool(function) or self.rest.startswith(("{", "("))
        if function:
            node = self.bracketed("min" if function[1].lower() == "min" else "max")
        else:
            node = Number(1) if D.match(self.rest) else self.atom()
        if groups(node) or not self.take(D):
            return node
        dice = read_group(self, self.value(node), self.whole, named_count=worked_out)
        if worked_out and dice.count < 1:
            return Number(0)
        return dice if self.missing or self.unread else checked(dice)

    def atom(self) -> Node:
        if number := self.take(_NUMBER):
            return Number(int(number[0]))
        if name := self.take(NAME):
            if name[1] not in self.values and name[1] not in self.missing:
                self.missing.append(name[1])
            value = self.values.get(name[1], 1)
            return Number(value) if value >= 0 else Negation(Number(-value))
        if not self.take(_OPEN):
            raise self.lost()
        return self.bracketed()

    def bracketed(self, function: Operator | None = None) -> Node:
        if self.depth == DEEPEST_BRACKETS:
            raise Refused(
                _("A roll has at most {limit} levels of brackets.").format(limit=DEEPEST_BRACKETS),
                _("Write it more simply."),
            )
        self.depth += 1
        first = node = self.either()
        while function and self.take(_COMMA):
            node = Operation(function, node, self.either())
        if (function and node is first) or not self.take(_CLOSE):
            raise self.lost()
        self.depth -= 1
        return node

    def whole(self) -> int:
        before, node = self.rest, self.atom()
        if groups(node):
            self.rest = before
            raise self.lost()
        return self.value(node)

    def value(self, diceless: Node) -> int:
        return 1 if self.missing or self.unread else bounds(diceless)[0]

    def take_labels(self) -> None:
        while found := self.take(_LABEL):
            if label := " ".join(found[1].split()):
                self.labels.append(label)
