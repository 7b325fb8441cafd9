"""`roll`."""

from collections.abc import Sequence
from typing import Any

from campaign.commands.table import Roll
from campaign.language.i18n import N_
from cli import finding
from cli.app import App
from cli.flows.recording import take_draft, with_shared_options
from cli.flows.submitting import submit
from cli.parser.verbs import command, option, words
from cli.render.text.answers import answer_free_roll


@command(
    "roll",
    ("roll 3d6+2", 'roll "4d6kh3 [strength]"', "roll d% --who wolf --secret"),
    *with_shared_options(
        words("expression", "EXPRESSION"), option("--who", metavar="WHO", help=N_("Who rolls."))
    ),
    details=N_("NdM, d%, + - * /, brackets, kh kl dh dl to keep or drop, ! to explode, and a [label]."),
    needs_campaign=False,
    records=True,
)
def roll(app: App, expression: Sequence[str], who: str | None, **given: Any) -> None:
    draft = take_draft(app, given)(Roll(" ".join(expression), who))
    try:
        app.opened or finding.find_file(app.file)
    except finding.NoCampaign:
        answer_free_roll(app, draft.request)
    else:
        submit(app, draft)
