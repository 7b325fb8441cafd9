"""Where in a table's rules the faults lie."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Self

from campaign.errors import Refused
from campaign.language.i18n import _

Place = tuple[str | int, ...]
"""Keys as the file has them, with rows counted from 0."""

MOST_FAULTS = 20
"""The search stops once it has found so many."""


class Fault(Refused):
    """One or several, each at its place. Its own cause and hint are those of the first."""

    def __init__(self, cause: str, hint: str, found: Sequence[tuple[Place, Refused]] = ()) -> None:
        super().__init__(cause, hint)
        self.found = found or [((), Refused(cause, hint))]

    @classmethod
    def of(cls, *found: tuple[Place, Refused]) -> Self:
        place, refusal = found[0]
        key = ".".join(str(part + 1) if isinstance(part, int) else part[:60] for part in place)
        cause = _("{head}: {rest}").format(head=key, rest=refusal.cause) if place else refusal.cause
        return cls(cause, refusal.hint, found)


@contextmanager
def at(*place: str | int) -> Iterator[None]:
    """A refusal in the block is of this key, within those of the blocks around it."""
    try:
        yield
    except Fault as fault:
        raise Fault.of(*(((*place, *inner), refusal) for inner, refusal in fault.found)) from None
    except Refused as refusal:
        raise Fault.of((place, refusal)) from None


class Faults:
    """Gathers the faults of parts that do not depend on one another, and raises them when its block ends."""

    def __init__(self) -> None:
        self.found: list[tuple[Place, Refused]] = []

    @contextmanager
    def at(self, *place: str | int) -> Iterator[None]:
        """A refusal ends only this block."""
        try:
            with at(*place):
                yield
        except Fault as fault:
            self.found += fault.found
            if len(self.found) >= MOST_FAULTS:
                raise Fault.of(*self.found[:MOST_FAULTS]) from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if self.found and error is None:
            raise Fault.of(*self.found)
