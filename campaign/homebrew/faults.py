"""Where in a table's rules a fault lies."""

from collections.abc import Iterator
from contextlib import contextmanager

from campaign.errors import Refused
from campaign.language.i18n import _

Place = tuple[str | int, ...]
"""Keys as the file has them, with rows counted from 0."""


class Fault(Refused):
    def __init__(self, place: Place, refusal: Refused) -> None:
        key = ".".join(str(part + 1) if isinstance(part, int) else part[:60] for part in place)
        super().__init__(_("{head}: {rest}").format(head=key, rest=refusal.cause), refusal.hint)
        self.place, self.refusal = place, refusal


@contextmanager
def at(*place: str | int) -> Iterator[None]:
    """A refusal in the block is of this key, within those of the blocks around it."""
    try:
        yield
    except Fault as fault:
        raise Fault((*place, *fault.place), fault.refusal) from None
    except Refused as refusal:
        raise Fault(place, refusal) from None
