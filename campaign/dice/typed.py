"""Physical dice: what `--dice`, `--total` and `--outcome` say."""

import re
from collections import deque
from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple, TypeVar

from msgspec import Struct

from campaign.language.i18n import N_
from campaign.language.words import choose, number, spellings

T = TypeVar("T")

ANYONE = ""
FATE_FACES = range(-1, 2)
_OUTCOMES = spellings({True: "success succès réussite", False: "failure échec"})

Answer = tuple[str, tuple[int, ...]]
"""A question's key, and the table's faces. With no faces, the program rolls."""


class Typed(Struct, frozen=True):
    """Each list is for one character, or for `ANYONE`, and is in the order the rolls are made."""

    faces: tuple[tuple[str, tuple[int, ...]], ...] = ()
    totals: tuple[tuple[str, tuple[int, ...]], ...] = ()
    outcomes: tuple[tuple[str, tuple[bool, ...]], ...] = ()
    answers: tuple[Answer, ...] | None = None
    """For the rolls that can kill. None where nobody can be asked, and the program makes them."""

    @classmethod
    def parse(
        cls, dice: Iterable[str] = (), totals: Iterable[str] = (), outcomes: Iterable[str] = ()
    ) -> "Typed":
        """Read options such as `1,1,3`, `wolf=5,5,2` or `success`."""
        return cls(_lists(dice, number), _lists(totals, number), _lists(outcomes, _outcome))

    def named(self) -> list[str]:
        """Those who have a list of their own, as they were typed."""
        return [who for lists in (self.faces, self.totals, self.outcomes) for who, _items in lists if who]

    def __bool__(self) -> bool:
        return bool(self.faces or self.totals or self.outcomes)


NO_DICE = Typed()


def _outcome(text: str) -> bool:
    return choose(text, _OUTCOMES, N_("“{word}” is not an outcome."))


def _lists(options: Iterable[str], read: Callable[[str], T]) -> tuple[tuple[str, tuple[T, ...]], ...]:
    split = (option.rpartition("=") for option in options)
    return tuple(
        (who, tuple(map(read, re.split(r"\s*[,;]\s*|\s+", items.strip())))) for who, _, items in split
    )


class Queues(Generic[T]):
    """One kind of typed list, used up as the rolls are made."""

    def __init__(self, lists: Iterable[tuple[str, tuple[T, ...]]], identify: Callable[[str], str]) -> None:
        self.of: dict[str, deque[T]] = {}
        for who, items in lists:
            self.of.setdefault(who and identify(who), deque()).extend(items)

    def left(self) -> list[T]:
        return [item for queue in self.of.values() for item in queue]

    def lists(self) -> tuple[tuple[str, tuple[T, ...]], ...]:
        return tuple((who, tuple(queue)) for who, queue in self.of.items() if queue)


class Question(NamedTuple):
    """A roll that is put to the table. A death that comes with no roll is a question with no dice."""

    name: str
    purpose: str
    count_of_dice: int
    sides: int
    time: int
    about: tuple[str, ...]
    against: int | None
    fate: bool = False
    who: str = ""
    key: str = ""
    """It is the same each time that the command is decided."""
    lethal: bool = False

    @property
    def dice(self) -> str:
        return f"{self.count_of_dice}d{'F' if self.fate else self.sides}"

    def fits(self, faces: tuple[int, ...]) -> bool:
        shown = FATE_FACES if self.fate else range(1, self.sides + 1)
        return len(faces) == self.count_of_dice and all(face in shown for face in faces)


Asker = Callable[[Question], tuple[int, ...] | None]
"""Gives the faces, or None to let the program roll."""
