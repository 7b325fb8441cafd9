"""From the text of a dice expression to its tree. Every character is understood or the whole is refused.

sum     = product (("+" | "-") product)*
product = signed (("*" | "/") signed)*
signed  = label* ("+" | "-")* (number | dice | "(" sum ")") label*
dice    = [number] "d" (number | "%") ["!"] [("k" | "kh" | "kl" | "dh" | "dl") [number]]
"""

import re

from campaign.dice.tree import Dice, Keep, Negation, Node, Number, Operation, Operator
from campaign.errors import Refused, Unreadable
from campaign.language.i18n import _

MOST_SIDES = 1_000_000
DEEPEST_BRACKETS = 20

_SIGNS: dict[str, Operator] = {"+": "+", "-": "-", "−": "-", "–": "-", "*": "*", "×": "*", "/": "/", "÷": "/"}
_SUM = re.compile("[-+−–]")
_PRODUCT = re.compile("[*×/÷]")
_OPEN = re.compile(r"\(")
_CLOSE = re.compile(r"\)")
_NUMBER = re.compile("[0-9]+")
_DICE = re.compile(r"([0-9]*)\s*[dD]\s*([0-9]+|%)\s*(!?)")
_KEEP = re.compile(r"([kK][hHlL]?|[dD][hHlL])\s*([0-9]*)")
_LABEL = re.compile(r"\[([^\[\]\x00-\x1f\x7f-\x9f\ud800-\udfff]*)\]")


def read_tree(text: str) -> tuple[Node, list[str]]:
    """The tree of an expression, and its labels."""
    parser = _Parser(text)
    tree = parser.sum(depth=0)
    if parser.rest:
        raise parser.lost()
    return tree, parser.labels


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = self.rest = text.strip()
        self.labels: list[str] = []

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        found = pattern.match(self.rest)
        if found:
            self.rest = self.rest[found.end() :].lstrip()
        return found

    def sum(self, depth: int) -> Node:
        node = self.product(depth)
        while sign := self.take(_SUM):
            operator, right = _SIGNS[sign[0]], self.product(depth)
            if isinstance(right, Negation):
                operator, right = "-" if operator == "+" else "+", right.operand
            node = Operation(operator, node, right)
        return node

    def product(self, depth: int) -> Node:
        node = self.signed(depth)
        while sign := self.take(_PRODUCT):
            node = Operation(_SIGNS[sign[0]], node, self.signed(depth))
        return node

    def signed(self, depth: int) -> Node:
        self.take_labels()
        negative = False
        while sign := self.take(_SUM):
            negative ^= sign[0] != "+"
        node = self.operand(depth)
        self.take_labels()
        if not negative:
            return node
        return node.operand if isinstance(node, Negation) else Negation(node)

    def operand(self, depth: int) -> Node:
        if dice := self.take(_DICE):
            sides = 100 if dice[2] == "%" else int(dice[2])
            return _checked(Dice(int(dice[1] or 1), sides, bool(dice[3]), self.keep()))
        if number := self.take(_NUMBER):
            return Number(int(number[0]))
        if not self.take(_OPEN):
            raise self.lost()
        if depth == DEEPEST_BRACKETS:
            raise Refused(
                _("A roll has at most {limit} levels of brackets.").format(limit=DEEPEST_BRACKETS),
                _("Write it more simply."),
            )
        node = self.sum(depth + 1)
        if not self.take(_CLOSE):
            raise self.lost()
        return node

    def keep(self) -> Keep | None:
        found = self.take(_KEEP)
        if not found:
            return None
        letters = found[1].lower()
        return Keep(drops=letters[0] == "d", highest=letters[-1] != "l", count=int(found[2] or 1))

    def take_labels(self) -> None:
        while found := self.take(_LABEL):
            if label := " ".join(found[1].split()):
                self.labels.append(label)

    def lost(self) -> Unreadable:
        if not self.text:
            cause = _("There is nothing to roll.")
        elif self.rest:
            cause = _("The roll “{text}” cannot be read from “{rest}” on.")
        else:
            cause = _("The roll “{text}” is not finished.")
        return Unreadable(
            cause.format(text=_shown(self.text), rest=_shown(self.rest)),
            _("Write it like 2d6+3, d%, 4d6kh3, 3d6! or (1d8+2)*2 [fire]."),
        )


def _shown(text: str) -> str:
    shown = "".join(character if character.isprintable() else " " for character in text)
    return shown if len(shown) <= 60 else shown[:59] + "…"


def _checked(dice: Dice) -> Dice:
    if dice.count == 0:
        raise Refused(_("A group of dice needs at least one die."), _("Write 1d6, or a plain number."))
    if not 1 <= dice.sides <= MOST_SIDES:
        raise Refused(
            _("A die has from 1 to {limit} faces.").format(limit=MOST_SIDES), _("Choose another die.")
        )
    if dice.explodes and dice.sides == 1:
        raise Refused(_("A die with one face would explode for ever."), _("Remove the “!”."))
    if not 1 <= dice.kept(dice.count) <= dice.count:
        raise Refused(
            _("A roll must keep at least one of its dice, and no more than it has."),
            _("Write it like 4d6kh3 or 4d6dl1."),
        )
    return dice
