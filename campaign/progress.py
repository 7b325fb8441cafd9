"""Long work says how far it is. Whoever shows things may listen."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Listener = Callable[[str, int, int], None]
"""What is being done, in words; how much of it is done; how much there is."""

listener: ContextVar[Listener | None] = ContextVar("progress", default=None)


def report(what: str, done: int, total: int) -> None:
    if tell := listener.get():
        tell(what, done, total)


@contextmanager
def heard_by(tell: Listener) -> Iterator[None]:
    token = listener.set(tell)
    try:
        yield
    finally:
        listener.reset(token)


@contextmanager
def part(place: int, count: int) -> Iterator[None]:
    """The block is one of so many equal parts, counted from 0, and is reported as a share of the whole."""
    whole = listener.get()
    with heard_by(
        lambda what, done, total: whole(what, place * total + done, count * total) if whole else None
    ):
        yield
