"""What `roll` does."""

from collections.abc import Sequence
from typing import Any

from campaign.commands.table import Roll
from cli import finding
from cli.app import App
from cli.flows.recording import take_draft
from cli.flows.submitting import submit
from cli.render.text.answers import answer_free_roll


def roll(app: App, expression: Sequence[str], who: str | None, **given: Any) -> None:
    draft = take_draft(app, given)(Roll(" ".join(expression), who))
    try:
        app.opened or finding.find_file(app.file)
    except finding.NoCampaign:
        answer_free_roll(app, draft.request)
    else:
        submit(app, draft)
