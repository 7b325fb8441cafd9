"""The ways of drawing a result (chapter 1): difference dice, open or closed, chifoumi, or no dice at all."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import IntEnum

from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.language.words import normalise

Roller = Callable[[int], int]
"""Gives one face of a die with that many sides."""

BOUNDLESS = 1000
NATURAL = 10
ACTING = 5
"""The most that the GM gives or takes for an idea and its acting."""


@dataclass(frozen=True)
class Fortune:
    luck: int
    bad_luck: int = 0
    natural: bool = False
    """The rules' “natural 10”, good or bad according to the result's sign."""

    @property
    def result(self) -> int:
        return self.luck - self.bad_luck


@dataclass(frozen=True)
class LuckDice:
    """A luck die less a bad-luck die. The highest face is rolled again and added, `reopens` times at most."""

    sides: int = 10
    reopens: int | None = None
    difference: bool = True

    @property
    def lowest(self) -> int:
        """A d5 is a d6 less one."""
        return 1 if self.sides == 10 else 0

    @property
    def highest(self) -> int:
        return self.lowest + self.sides - 1

    def one(self, die: Roller) -> int:
        total, reopened = 0, 0
        while True:
            face = die(self.sides)
            total += face - 1 + self.lowest
            if face < self.sides or reopened == self.reopens:
                return total
            reopened += 1

    def throw(self, die: Roller) -> Fortune:
        luck = self.one(die)
        return self.read(luck, self.one(die) if self.difference else 0)

    def read(self, luck: int, bad_luck: int = 0) -> Fortune:
        return Fortune(luck, bad_luck, abs(luck - bad_luck) >= NATURAL)

    def worse_die_is_luck(self, throw: Fortune) -> bool:
        """Whether a re-roll promises more on the luck die than on the bad-luck die."""
        return not self.difference or throw.luck + throw.bad_luck <= self.lowest + self.highest

    @property
    def span(self) -> tuple[int, int]:
        """The lowest result and the highest."""
        if self.reopens is None:
            best = BOUNDLESS
        else:
            best = self.highest * (self.reopens + 1) - (self.lowest if self.difference else 0)
        return -best if self.difference else self.lowest, best

    def __str__(self) -> str:
        opening = {None: "°", 0: ""}.get(self.reopens, f"°[{self.reopens}]")
        return f"{'±' if self.difference else ''}d{self.highest}{opening}"


class Sign(IntEnum):
    """A hand of chifoumi, as the face of a d3. Each beats the one before it."""

    ROCHE = 1
    PAPIER = 2
    CISEAU = 3


@dataclass(frozen=True)
class Chifoumi:
    """The winner of the first hand scores for each hand won in a row; a hand lost costs, a draw just ends."""

    won: int = 4
    lost: int = 2

    span = (-BOUNDLESS, BOUNDLESS)
    NATURAL_SCORE = 8
    NATURAL_STREAK = 3

    def throw(self, die: Roller) -> Fortune:
        leader = hand = self._hand(die)
        streak = 0
        while leader and hand == leader:
            streak += 1
            hand = self._hand(die)
        return self.score(leader, streak, lost_last=hand != 0)

    def score(self, leader: int, streak: int, *, lost_last: bool) -> Fortune:
        throw = self.read(leader * (streak * self.won - (self.lost if lost_last else 0)))
        return replace(throw, natural=True) if streak >= self.NATURAL_STREAK else throw

    def read(self, luck: int, bad_luck: int = 0) -> Fortune:
        return Fortune(luck, bad_luck, abs(luck - bad_luck) >= self.NATURAL_SCORE)

    @staticmethod
    def _hand(die: Roller) -> int:
        """+1 when the player wins, −1 when the opponent does."""
        player, opponent = die(len(Sign)), die(len(Sign))
        return (0, 1, -1)[(player - opponent) % len(Sign)]

    def __str__(self) -> str:
        return "chifoumi" if self == Chifoumi() else f"chifoumi[{self.won}/{self.lost}]"


@dataclass(frozen=True)
class Diceless:
    """The GM's appraisal stands for the dice; without one the result is 0."""

    span = (-ACTING, ACTING)

    def throw(self, die: Roller) -> Fortune:
        return Fortune(0)

    def read(self, luck: int, bad_luck: int = 0) -> Fortune:
        return Fortune(luck, bad_luck)

    def __str__(self) -> str:
        return "diceless"


Method = LuckDice | Chifoumi | Diceless

OPEN = LuckDice()
CLOSED = LuckDice(reopens=0)
CREATION = LuckDice(sides=6, reopens=0)

_NAMED: dict[str, Method] = {"open": OPEN, "ouvert": OPEN, "closed": CLOSED, "ferme": CLOSED}
_NAMED |= {"diceless": Diceless(), "sansdes": Diceless(), "chifoumi": Chifoumi()}
_DICE = re.compile(r"(±|\+/?)?d(10|5)(?:([°o])(?:\[?([0-9]{1,2})\]?)?)?")
_CHIFOUMI = re.compile(r"chifoumi\[?\+?([1-9])/([0-9])\]?")


def names_a_method(typed: str) -> bool:
    """Whether this can only be one of the book's rolls. A plain `d10` or `d5` is an ordinary die too."""
    text = normalise(typed)
    dice = _DICE.fullmatch(text)
    signed = typed.lstrip().startswith(("±", "+-", "+/"))
    return bool(text in _NAMED or _CHIFOUMI.fullmatch(text) or (dice and (signed or dice[3])))


def read_method(typed: str) -> Method:
    """The book's notation. `+-` may stand for ± and `o` for °, and a d10 is always a difference."""
    text = normalise(typed)
    if text in _NAMED:
        return _NAMED[text]
    if found := _DICE.fullmatch(text):
        sign, size, is_open, limit = found.groups()
        reopens = int(limit) if limit else None if is_open else 0
        return LuckDice(10 if size == "10" else 6, reopens, difference=bool(sign) or size == "10")
    if (found := _CHIFOUMI.fullmatch(text)) and int(found[2]) < int(found[1]):
        return Chifoumi(int(found[1]), int(found[2]))
    raise Refused(
        _("“{word}” is not a way of rolling in Les Arpèges.").format(word=typed[:40]),
        _("Choose ±d10°, ±d10, ±d10°[1], ±d5°, d5°, chifoumi or diceless. d10o stands for ±d10°."),
    )
