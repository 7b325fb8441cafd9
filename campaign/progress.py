"""Long work says how far it is. Whoever shows things may listen."""

from collections.abc import Callable
from contextvars import ContextVar

Listener = Callable[[str, int, int], None]
"""What is being done, in words; how much of it is done; how much there is."""

listener: ContextVar[Listener | None] = ContextVar("progress", default=None)


def report(what: str, done: int, total: int) -> None:
    if tell := listener.get():
        tell(what, done, total)
