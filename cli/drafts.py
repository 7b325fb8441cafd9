"""What a line asks to record, once it has been read. Nothing has been decided yet."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from campaign.engine.deciding import Request
    from campaign.story.corrections import Correction
    from campaign.story.corrections.base import Keep


@dataclass(frozen=True)
class Manner:
    dry_run: bool = False
    yes: bool = False
    keep: "Keep" = ()
    drop_conflicts: bool = False

    def joined(self, other: "Manner") -> "Manner":
        """These options mean the same before and after the `--` of `amend` and `insert`."""
        return Manner(
            self.dry_run or other.dry_run,
            self.yes or other.yes,
            self.keep or other.keep,
            self.drop_conflicts or other.drop_conflicts,
        )


@dataclass(frozen=True)
class Draft:
    """Something that happens in the story: now, or `at` an earlier time."""

    request: "Request"
    manner: Manner = Manner()
    at: str | None = None
    ask: bool = False


@dataclass(frozen=True)
class CorrectionDraft:
    correction: "Correction"
    manner: Manner = Manner()
    asks: bool | None = None
    """Whether it needs consent. By default it does if other entries change."""


AnyDraft = Draft | CorrectionDraft
