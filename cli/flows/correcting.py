"""The way from a correction to its answer: preview, ask, apply."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from campaign.errors import Refused
from campaign.language.i18n import N_, _
from cli.app import App
from cli.parser.verbs import flag, option

if TYPE_CHECKING:
    from campaign.story.corrections import Correction
    from campaign.story.corrections.base import Keep

CORRECTION_OPTIONS = (
    flag("--dry-run", help=N_("Show what would happen, and record nothing.")),
    flag("--yes", "-y", help=N_("Correct the past without asking.")),
    option("--keep", metavar="N,…|all", help=N_("Pin these later entries to the outcomes that were played.")),
    flag("--drop-conflicts", help=N_("Take out the later entries that can no longer happen.")),
)


class NeedsConsent(Refused):
    """The correction was previewed, and nobody was there to say yes."""


@dataclass(frozen=True)
class Manner:
    dry_run: bool = False
    yes: bool = False
    keep: "Keep" = ()
    drop_conflicts: bool = False

    @classmethod
    def take(cls, parameters: dict[str, Any]) -> "Manner":
        from campaign.language.words import normalise, number

        typed: str | None = parameters.pop("keep")
        keep: Keep = ()
        if typed is not None:
            keep = (
                "all"
                if normalise(typed) in ("all", "tout", "tous")
                else tuple(number(n, 1) for n in typed.split(","))
            )
        return cls(parameters.pop("dry_run"), parameters.pop("yes"), keep, parameters.pop("drop_conflicts"))

    def joined(self, other: "Manner") -> "Manner":
        """These options mean the same before and after the `--` of `amend` and `insert`."""
        return Manner(
            self.dry_run or other.dry_run,
            self.yes or other.yes,
            self.keep or other.keep,
            self.drop_conflicts or other.drop_conflicts,
        )


def correct(app: App, correction: "Correction", manner: Manner, *, asks: bool | None = None) -> None:
    """By default it asks only if other entries change. No lock is held while it does."""
    from cli.render.text.ruling import Ruling
    from cli.terminal import asking

    game, manner = app.game, manner.joined(app.manner or manner)
    plan = app.correction = game.preview(correction)
    ruling = Ruling(app, plan)
    if manner.dry_run:
        ruling.answer(None)
        return
    if asks is None:
        asks = bool(ruling.knock_on)
    refused = bool(plan.conflicts) and not manner.drop_conflicts
    previewed = refused or ((asks or bool(plan.conflicts)) and not manner.yes)
    if previewed:
        if not app.json or app.interactive:  # whoever is asked must see what about, and JSON must stay alone
            for line in ruling.lines():
                app.output.write(line, error=app.json)
        if refused:
            plan.refuse_conflicts()
        if not app.interactive:
            raise NeedsConsent(
                _("This changes the past, and nothing was recorded."), _("Add --yes to go ahead.")
            )
        if not asking.confirm(_("Record this correction?")):
            raise Refused(_("Nothing was recorded."), _("The story is as it was."))
    result = game.apply(plan, drop_conflicts=True)
    app.halted, app.last_entry = False, result.entry
    ruling.answer(result, previewed=previewed)
