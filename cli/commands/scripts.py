"""`run`."""

from pathlib import Path
from typing import Any

from campaign.errors import Refused
from campaign.i18n import N_, _
from cli import lines
from cli.app import App
from cli.correcting import CORRECTION_OPTIONS, Manner, correct
from cli.output import Span
from cli.parsing import ENTRY, FILE, argument, command, option
from cli.recording import REASON


class _DryRun(Exception):
    """Rolls the transaction back."""


@command(
    "run",
    N_("Run a script, a command a line: all of it or nothing."),
    ("run winter.txt --dry-run", "run forgotten-scene.txt --before 40"),
    argument("path", type=FILE, metavar="SCRIPT|-"),
    option("--before", type=ENTRY, help=N_("Insert the script's entries just before this one.")),
    *(REASON, *CORRECTION_OPTIONS),
)
def run(app: App, path: Path, before: int | None, reason: str, **given: Any) -> None:
    from campaign.corrections import Insert
    from cli.scripts import drafts_of, play_script, read_script

    manner, script = Manner.take(given), read_script(path)
    if not script:
        raise Refused(_("The script holds no command."), _("Write one command a line."))
    if before is not None:
        requests = tuple(draft.request for draft in drafts_of(app, script))
        correct(
            app, Insert(requests, before, reason=reason, keep=manner.keep, line=lines.join(app.words)), manner
        )
        return
    with app.holding_output():
        try:
            with app.game.transaction(write=True):
                play_script(app, script)
                if manner.dry_run:
                    raise _DryRun
        except _DryRun:
            app.output.write((Span(_("Dry run, nothing recorded"), "bold"),), error=app.json)
