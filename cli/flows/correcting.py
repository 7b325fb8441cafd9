"""The options of whatever may change the past."""

from typing import TYPE_CHECKING, Any

from campaign.language.i18n import N_
from campaign.language.words import normalise, number
from cli.drafts import Manner
from cli.parser.verbs import flag, option

if TYPE_CHECKING:
    from campaign.story.corrections.base import Keep

CORRECTION_OPTIONS = (
    flag("--dry-run", help=N_("Show what would happen, and record nothing.")),
    flag("--yes", "-y", help=N_("Correct the past without asking.")),
    option("--keep", metavar="N,…|all", help=N_("Pin these later entries to the outcomes that were played.")),
    flag("--drop-conflicts", help=N_("Take out the later entries that can no longer happen.")),
)


def take_manner(parameters: dict[str, Any]) -> Manner:
    """Take those options out of a command's parameters."""
    typed: str | None = parameters.pop("keep")
    keep: Keep = ()
    if typed is not None:
        keep = (
            "all"
            if normalise(typed) in ("all", "tout", "tous")
            else tuple(number(n, 1) for n in typed.split(","))
        )
    return Manner(parameters.pop("dry_run"), parameters.pop("yes"), keep, parameters.pop("drop_conflicts"))
