"""Formulas such as `2d6+3`, `4d6kh3`, `(1d8!+2)*2 [fire]` or `{EN} > 2`, rolled with dice handed to them."""

from collections.abc import Callable
from functools import lru_cache

from msgspec import Struct

from campaign.dice.parser import read_tree
from campaign.dice.tree import MOST_DICE, Dice, Node, Unresolved, bounds, compute, groups, simplified, spell
from campaign.errors import Refused
from campaign.language.i18n import _

LONGEST_TEXT = 500


class Evaluation(Struct, frozen=True):
    """What a roll came to: `total` is the kept faces plus `flat`. Dice are numbered as they were asked."""

    total: int
    dropped: frozenset[int]
    flat: int
    replaced: frozenset[int] = frozenset()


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
    names: tuple[str, ...] = ()
    """What stands in braces. Such a formula keeps its spelling and its labels, and is rolled once `given`."""

    def __str__(self) -> str:
        return self.text

    @property
    def labelled(self) -> str:
        return f"{self.text} [{self.label}]" if self.label else self.text

    def given(self, value_of: Callable[[str], int]) -> "Expression":
        """The same, with a number in the place of each name."""
        if not self.names:
            return self
        return _parse(self.text, tuple([(name, value_of(name)) for name in self.names]))

    def evaluate(
        self, die: Callable[[int], int], *, double_dice: bool = False, fate: Callable[[], int] | None = None
    ) -> Evaluation:
        """Roll, asking `die(sides)` for each face. `double_dice` rolls each group twice, as a critical.

        `fate` throws a Fate die, which is otherwise a d3.
        """
        throw = _Throw(die, fate)
        if double_dice:
            _check_count(2 * sum(count for count, _sides in self.dice))
            bounds(self.tree, times=2)
            total = compute(self.tree, lambda dice: throw.roll(dice) + throw.roll(dice))
        else:
            total = compute(self.tree, throw.roll)
        return Evaluation(total, frozenset(throw.dropped), total - throw.kept, frozenset(throw.replaced))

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


def parse(text: str) -> Expression:
    """Read an expression: `Unreadable` if it is malformed, `Refused` if it passes a limit."""
    return _parse(text, ())


@lru_cache(maxsize=4096)
def _parse(text: str, values: tuple[tuple[str, int], ...]) -> Expression:
    _check_length(text)
    tree, labels, names = read_tree(text, dict(values))
    if names:
        return Expression(
            Unresolved(names[0]), " ".join(text.split()), ", ".join(labels), None, (), False, (*names,)
        )
    tree = simplified(tree) if values else tree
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
        plain=len(dice) == 1 and dice[0].plain,
    )


class _Throw:
    """The dice of one evaluation."""

    def __init__(self, die: Callable[[int], int], fate: Callable[[], int] | None) -> None:
        self.die, self.fate = die, fate
        self.asked = 0
        self.kept = 0
        self.dropped: list[int] = []
        self.replaced: list[int] = []

    def face(self, dice: Dice) -> int:
        self.asked += 1
        _check_count(self.asked)
        return self.fate() if dice.fate and self.fate else self.die(dice.sides)

    def roll(self, dice: Dice) -> int:
        """The group is thrown whole before any die is thrown again or added, as it is at a table."""
        _check_count(self.asked + dice.count)
        # For each die of the pool: what it is worth, and the places of its faces among those asked.
        worths: list[int] = [0] * dice.count
        places: list[list[int]] = [[] for _each in worths]
        waiting = [(index, False) for index in range(dice.count)]
        for index, second in waiting:
            place, face = self.asked, self.face(dice)
            if dice.again and dice.again.met_by(face) and (dice.insists or not second):
                self.replaced.append(place)
                waiting.append((index, True))
                continue
            worths[index] += dice.worth(face)
            places[index].append(place)
            if dice.explodes and face == dice.sides:
                if not dice.compounds:
                    index = len(worths)
                    worths.append(0)
                    places.append([])
                waiting.append((index, False))
        if dice.keep:
            best_first = sorted(range(len(worths)), key=worths.__getitem__, reverse=dice.keep.keeps_highest)
            kept = dice.kept(len(worths))
            self.dropped += [place for index in best_first[kept:] for place in places[index]]
            worths = [worths[index] for index in best_first[:kept]]
        total = sum(map(dice.counts.met_by, worths)) if dice.counts else sum(worths)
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
