"""What `add` does."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from campaign.engine.command import Command
from campaign.errors import Unreadable
from campaign.files.sheets.to_command import sheets_from
from campaign.language.i18n import _
from cli.app import App
from cli.parser.assigning import read_values
from events.values import Role


def add(
    app: App,
    name: str | None,
    values: Sequence[str],
    npc: bool,
    count: int | None,
    like: str | None,
    model: bool,
    stash: bool,
    source: Path | None,
    skip: Sequence[str],
    column: Sequence[str],
    tab: str | None,
) -> Command:
    if model and (stash or count is not None):
        raise Unreadable(_("A model is one stat block."), _("Leave out --count and --stash."))
    role: Role = "model" if model else "stash" if stash else ""
    if like is not None and (name is None or "=" in name):
        name, values = "", (*filter(None, [name]), *values)
    if source and name is None and count is None:
        command, left_out = sheets_from(
            source, app.game.system, app.game.state(), npc=npc, skip=skip, columns=column, tab=tab
        )
        app.warn(left_out)
        return replace(command, role=role)
    if name is None or source or skip or column or tab:
        raise Unreadable(_("Give either a name or --from FILE."), _("See `campaign add --help`."))
    if "=" in name:
        app.warn(
            [
                _("“{text}” is taken for the name. If it is a value, `undo`, and give a name first.").format(
                    text=name
                )
            ]
        )
    return app.command(
        "Add", name=name, values=read_values(app, values), npc=npc, count=count, like=like, role=role
    )
