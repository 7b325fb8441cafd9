"""From a file of sheets to the one command that adds them."""

from collections.abc import Sequence
from pathlib import Path

from campaign.commands.sheets import AddSheets, Assignment, NewSheet
from campaign.errors import Refused
from campaign.i18n import _
from campaign.importers import Cell, read_sheets
from campaign.mechanics.fields import Field
from campaign.mechanics.sheet_keys import fields_of
from campaign.system import System
from campaign.words import find, fold, unknown
from projections.state import State


def sheets_from(
    path: Path, system: System, state: State, *, npc: bool = False, skip: Sequence[str] = ()
) -> tuple[AddSheets, list[str]]:
    """The command, and what was left out of it. `skip` names keys or columns that are not to be read."""
    imported = read_sheets(path)
    if imported.system not in (None, system.name, fold(system.title)):
        raise Refused(
            _("{path} holds sheets for {theirs}, and this campaign plays {ours}.").format(
                path=path, theirs=imported.system, ours=system.name
            ),
            _("Import it into a campaign of that system."),
        )
    cells = [cell for sheet in imported.sheets for cell in sheet.values]
    keys = dict.fromkeys(cell.key for cell in cells)
    skipped = [
        key for key in keys if find(key, (*skip, *(part for each in skip for part in each.split(","))))
    ]
    _check_keys(path, system, state, [cell for cell in cells if cell.key not in skipped])
    sheets = (
        NewSheet(
            sheet.name,
            tuple(Assignment(c.key, c.text, c.line) for c in sheet.values if c.key not in skipped),
            sheet.npc or npc,
            sheet.line,
        )
        for sheet in imported.sheets
    )
    notices = (_("“{key}” is not read.").format(key=key) for key in skipped)
    return AddSheets(tuple(sheets)), [*imported.left_out, *notices]


def field_of(system: System, key: str) -> Field | None:
    head, colon, _name = key.partition(":")
    return fields_of(system).get(fold(head) + colon)


def _check_keys(path: Path, system: System, state: State, cells: Sequence[Cell]) -> None:
    """Refuse the keys that mean nothing, all at once, with the way out that a file has."""
    fields, first = fields_of(system), {cell.key: cell for cell in reversed(cells)}
    introduced = {fold(key.partition(":")[2]) for key in first}

    def is_known(key: str) -> bool:
        return bool(field_of(system, key) or fold(key) in introduced or system.find_skill(state, key))

    strangers = [key for key in dict.fromkeys(cell.key for cell in cells) if not is_known(key)]
    if strangers:
        key = strangers[0]
        known = [*(each.key + ":" * each.family for each in fields.values()), *system.known_skills(state)]
        near = unknown(key, known, _("A sheet has no “{word}”."))
        cause = _("Line {line}: {cause}").format(line=first[key].line, cause=near.cause)
        hint = _("If it is a new skill, write skill:{word}. To leave it out, add --skip {keys}.").format(
            word=key, keys=f'"{",".join(strangers[:20])}"'
        )
        raise Refused(_("{path}: {cause}").format(path=path, cause=cause), f"{near.hint} {hint}")
