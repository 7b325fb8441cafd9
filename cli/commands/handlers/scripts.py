"""What `run` does."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from campaign.engine.deciding import Request
from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.story.corrections import Insert
from campaign.story.corrections.base import parts_of
from cli.app import App
from cli.flows.correcting import take_manner
from cli.flows.scripts import ScriptLine, drafts_of, play_script, read_script
from cli.flows.submitting import correct
from cli.parser import lines
from cli.render.output import Span


class _DryRun(Exception):
    """Rolls the transaction back."""


def _scene(app: App, script: Sequence[ScriptLine], before: int) -> tuple[Request, ...]:
    """Each line reads its times from where the lines before it leave the clock."""

    game = app.game
    requests: list[Request] = []

    def clock() -> int:
        if not requests:
            return parts_of(game, before)[0].start
        plan = game.preview(Insert(tuple(requests), before))
        return next(change.record.end for change in plan.changes if change.record.number == plan.entry)

    with app.placed_at(clock):
        for line in script:
            requests += [draft.request for draft in drafts_of(app, [line])]
    return tuple(requests)


def run(app: App, path: Path, before: int | None, reason: str, **given: Any) -> None:
    manner, script = take_manner(given), read_script(path)
    if not script:
        raise Refused(_("The script holds no command."), _("Write one command a line."))
    if before is not None:
        requests = _scene(app, script, before)
        correct(
            app, Insert(requests, before, reason=reason, keep=manner.keep, line=lines.join(app.words)), manner
        )
        return
    app.manner, app.game.default_reason = replace(manner, dry_run=False), reason
    committed = app.last_entry
    with app.holding_output():
        try:
            with app.game.transaction(write=True):
                play_script(app, script)
                if manner.dry_run:
                    raise _DryRun
            committed = app.last_entry
        except _DryRun:
            app.output.write((Span(_("Dry run, nothing recorded"), "bold"),), error=app.json)
        finally:
            app.manner, app.game.default_reason, app.last_entry = None, "", committed
