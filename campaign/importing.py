"""From a file of sheets to the one command that adds them."""

from pathlib import Path

from campaign.commands.sheets import AddSheets, Assignment, NewSheet
from campaign.errors import Refused
from campaign.i18n import _
from campaign.importers import read_sheets
from campaign.system import System


def sheets_from(path: Path, system: System, *, npc: bool = False) -> tuple[AddSheets, list[str]]:
    """The command, and what was left out of it."""
    imported = read_sheets(path)
    if imported.system not in (None, system.name):
        raise Refused(
            _("{path} holds sheets for {theirs}, and this campaign plays {ours}.").format(
                path=path, theirs=imported.system, ours=system.name
            ),
            _("Import it into a campaign of that system."),
        )
    sheets = (
        NewSheet(
            sheet.name,
            tuple(Assignment(c.key, c.text, c.line) for c in sheet.values),
            sheet.npc or npc,
            sheet.line,
        )
        for sheet in imported.sheets
    )
    return AddSheets(tuple(sheets)), list(imported.left_out)
