"""Exact chances over the faces of a pool. icepool is slow to load, so import this only to give odds."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import TypeVar

import icepool  # type: ignore[import-untyped]

T = TypeVar("T")


def pools(count: int, sides: int) -> dict[tuple[int, ...], Fraction]:
    """Each set of faces, lowest first, with its chance."""
    die = icepool.d(sides).pool(count).expand()
    return {tuple(faces): Fraction(ways, die.denominator()) for faces, ways in die.items()}


def chance(outcomes: Mapping[T, Fraction], test: Callable[[T], bool | Fraction]) -> Fraction:
    """The chance that `test` holds. It may itself give a chance, for dice that are thrown afterwards."""
    return sum((odds * test(outcome) for outcome, odds in outcomes.items()), Fraction(0))
