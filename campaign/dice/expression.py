"""Dice expressions such as `2d6+3`, `4d6kh3` or `(1d8!+2)*2 [fire]`, rolled with dice handed to them."""

from collections.abc import Callable
from functools import lru_cache

from msgspec import Struct

from campaign.dice.parser import read_tree
from campaign.dice.tree import MOST_DICE, Dice, Node, bounds, compute, groups, spell
from campaign.errors import Refused
from campaign.language.i18n import _

LONGEST_TEXT = 500


class Value(Struct, frozen=True):
    """What a roll came to: `total` is the kept faces plus `flat`. Dice are numbered as they were asked."""

    total: int
    dropped: frozenset[int]
    flat: int


class Expression(Struct, frozen=True):
    """A roll that is well formed and within the limits. Get one from `parse`."""

    tree: Node
    text: str
    """The canonical spelling, without the labels. It parses to the same tree."""
    label: str
    constant: int | None
    """The value, if there are no dice."""
    dice: tuple[tuple[int, int], ...]
    """The count and the sides of each group."""
    plain: bool
    """There is one group and its dice are simply added, so their sum can stand for the faces."""

    def __str__(self) -> str:
        return self.text

    def evaluate(self, die: Callable[[int], int], *, double_dice: bool = False) -> Value:
        """Roll, asking `die(sides)` for each face. `double_dice` rolls each group twice, as a critical."""
        throw = _Throw(die)
        if double_dice:
            _check_count(2 * sum(count for count, _sides in self.dice))
            bounds(self.tree, times=2)
            total = compute(self.tree, lambda dice: throw.roll(dice) + throw.roll(dice))
        else:
            total = compute(self.tree, throw.roll)
        return Value(total, frozenset(throw.dropped), total - throw.kept)

    def evaluate_sum(self, dice_sum: int, *, double_dice: bool = False) -> int:
        """The result of a plain roll whose dice add up to `dice_sum`."""
        if not self.plain:
            raise Refused(
                _("A sum cannot stand for the dice of {roll}.").format(roll=self.text),
                _("Give each face with --dice."),
            )
        [(count, sides)] = self.dice
        if double_dice:
            bounds(self.tree, times=2)
            count *= 2
        if not count <= dice_sum <= count * sides:
            raise Refused(
                _("{dice} cannot add up to {sum}.").format(dice=f"{count}d{sides}", sum=dice_sum),
                _("Give the sum of the dice alone, from {low} to {high}.").format(
                    low=count, high=count * sides
                ),
            )
        return compute(self.tree, lambda _dice: dice_sum)


@lru_cache(maxsize=1024)
def parse(text: str) -> Expression:
    """Read an expression: `Unreadable` if it is malformed, `Refused` if it passes a limit."""
    _check_length(text)
    tree, labels = read_tree(text)
    dice = groups(tree)
    _check_count(sum(group.count for group in dice))
    lowest, _highest = bounds(tree)
    canonical = spell(tree)
    # The canonical spelling is what gets stored, and it must be readable again.
    _check_length(canonical)
    return Expression(
        tree=tree,
        text=canonical,
        label=", ".join(labels),
        constant=None if dice else lowest,
        dice=tuple((group.count, group.sides) for group in dice),
        plain=len(dice) == 1 and not dice[0].explodes and dice[0].keep is None,
    )


class _Throw:
    """The dice of one evaluation."""

    def __init__(self, die: Callable[[int], int]) -> None:
        self.die = die
        self.asked = 0
        self.kept = 0
        self.dropped: list[int] = []

    def roll(self, dice: Dice) -> int:
        faces: list[int] = []
        wanted = dice.count
        while len(faces) < wanted:
            _check_count(self.asked + wanted)
            faces.append(self.die(dice.sides))
            if dice.explodes and faces[-1] == dice.sides:
                wanted += 1
        total = sum(faces)
        if dice.keep:
            best_first = sorted(range(wanted), key=faces.__getitem__, reverse=dice.keep.keeps_highest)
            for index in best_first[dice.kept(wanted) :]:
                self.dropped.append(self.asked + index)
                total -= faces[index]
        self.asked += wanted
        self.kept += total
        return total


def _check_count(count: int) -> None:
    if count > MOST_DICE:
        raise Refused(
            _("A roll has at most {limit} dice, explosions included.").format(limit=MOST_DICE),
            _("Roll fewer dice at a time."),
        )


def _check_length(text: str) -> None:
    if len(text) > LONGEST_TEXT:
        raise Refused(
            _("A roll is at most {limit} characters long, written in full.").format(limit=LONGEST_TEXT),
            _("Write it more simply."),
        )
