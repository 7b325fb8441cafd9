"""Facts about the rules that a table writes for itself."""

from events.base import Event

HOMEBREW = "homebrew"
"""The id of each of the table's rules begins with it."""
TRIGGER = "trigger"
"""The kind of timer that waits for a trigger's occasion. The players never see one."""


class HomebrewSet(Event, frozen=True):
    """The table's file, or a rule of one sheet. The fold keeps the text, and cannot read it."""

    name: str
    rules: str | None
    known: str | None = None
    """What the players know of it."""
    added: tuple[str, ...] = ()
    changed: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()


class RuleApplied(Event, frozen=True):
    """A rule of the table begins to act. It is the cause of all that the rule does."""


class RowDrawn(Event, frozen=True):
    table: str
    row: str
    """The results that lead to it, such as `1-4`."""
    text: str = ""


class LineSkipped(Event, frozen=True):
    """A line of a rule was refused, and the rule went on without it."""

    line: str
