"""Entries that were inserted at once, as `run --before` does."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from events.ledger.store import Ledger


def _goes_on(ledger: "Ledger", number: int) -> bool:
    """Whether this entry and the next are lines of one inserted scene."""
    entry, following = ledger.entry(number), ledger.entry(number + 1)
    if not (
        entry and following and entry.kind == following.kind == "insert" and entry.line == following.line
    ):
        return False
    return all(record.direct for record in ledger.story.recorded_by(number))


def scene_of(ledger: "Ledger", number: int) -> range:
    """The entries that were inserted at once. The last of them recorded all that follows from any."""
    first = last = number
    if (entry := ledger.entry(number)) and entry.kind == "insert":
        while _goes_on(ledger, first - 1):
            first -= 1
        while _goes_on(ledger, last):
            last += 1
    return range(first, last + 1)


def whole_story_at(ledger: "Ledger", number: int) -> int:
    """That entry or, where its scene changed later ones, the scene's last: no story stands in between."""
    last = scene_of(ledger, number)[-1]
    changed_others = last != number and any(each.number != last for each in ledger.story.recorded_by(last))
    return last if changed_others else number
