"""From a file of sheets to the one command that adds them."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from pathlib import Path

from campaign.commands.sheets import AddSheets, Assignment, NewSheet
from campaign.engine.system import System
from campaign.errors import Refused
from campaign.files.sheets import Cell, Columns, purses, read_sheets
from campaign.files.sheets.cells import fault, short
from campaign.files.sheets.headings import Headings, refuse_a_date
from campaign.files.text import naming_file
from campaign.homebrew.in_force import counter_names
from campaign.language.coins import coins_of
from campaign.language.i18n import _
from campaign.language.words import find, normalise, unknown
from campaign.sheet.keys import field_of, fields_of
from projections.state import State

_SLIP = 0.88
"""How alike two words must be for one to pass for the other, mistyped."""


def sheets_from(
    path: Path,
    system: System,
    state: State,
    *,
    npc: bool = False,
    skip: Sequence[str] = (),
    columns: Sequence[str] = (),
    tab: str | None = None,
) -> tuple[AddSheets, list[str]]:
    """The command, and what was left out of it. `skip` names keys or columns that are not to be read."""
    imported = read_sheets(path, game=system.name, columns=Columns(columns), tab=tab)
    if imported.system not in (None, system.name, normalise(system.title)):
        raise Refused(
            _("{path} holds sheets for {theirs}, and this campaign plays {ours}.").format(
                path=path, theirs=imported.system, ours=system.name
            ),
            _("Import it into a campaign of that system."),
        )
    headings = Headings(system, state)
    unwanted = (*skip, *(part for each in skip for part in each.split(",")))
    imported = purses.in_coins(imported, system, coins_of(state), unwanted)
    meant = {cell.key: headings.of(cell) for sheet in imported.sheets for cell in sheet.values}
    skipped = [key for key, each in meant.items() if find(key, unwanted) or find(each.key, unwanted)]
    with naming_file(path):
        for sheet in imported.sheets:
            refuse_a_date(Cell("name", sheet.name, sheet.line))
        rows = [headings.read(c for c in sheet.values if c.key not in skipped) for sheet in imported.sheets]
        read = [cell for row in rows for cell in row]
        _check_keys(system, state, read)
    sheets = (
        NewSheet(
            sheet.name, tuple(Assignment(c.key, c.text, c.line) for c in row), sheet.npc or npc, sheet.line
        )
        for sheet, row in zip(imported.sheets, rows, strict=True)
    )
    notices = [_("“{key}” is not read.").format(key=key) for key in skipped]
    notices += (
        _("“{heading}” is read as {key}.").format(heading=short(key), key=each.key)
        for key, each in meant.items()
        if each.reworded and key not in skipped
    )
    notices += purses.doubts(read, system, coins_of(state))
    return AddSheets(tuple(sheets)), [*imported.left_out, *notices, *_doubts(system, state, read)]


def _doubts(system: System, state: State, cells: Sequence[Cell]) -> Iterator[str]:
    """What is read as it is written, and was probably meant otherwise."""
    skills = {normalise(skill): skill for skill in system.known_skills(state)}
    for cell in cells:
        field, name = field_of(system, cell.key), cell.key.partition(":")[2]
        if field and field.key == "skill" and not system.find_skill(state, name):
            for near in get_close_matches(normalise(name)[:100], skills, 1, _SLIP):
                yield _("“{word}” is read as a new skill, and not as {skill}.").format(
                    word=name, skill=skills[near]
                )


def _check_keys(system: System, state: State, cells: Sequence[Cell]) -> None:
    """Refuse the keys that mean nothing, all at once, with the way out that a file has."""
    fields, first = fields_of(system), {cell.key: cell for cell in reversed(cells)}
    introduced = {normalise(key.partition(":")[2]) for key in first}
    introduced |= set(map(normalise, counter_names(system, state)))

    def is_known(key: str) -> bool:
        return bool(field_of(system, key) or normalise(key) in introduced or system.find_skill(state, key))

    strangers = [key for key in dict.fromkeys(cell.key for cell in cells) if not is_known(key)]
    if strangers:
        key = strangers[0]
        known = [*(each.key + ":" * each.family for each in fields.values()), *system.known_skills(state)]
        near = unknown(key, known, _("A sheet has no “{word}”."))
        hint = _(
            'If it is a new skill, write skill:{word}. To give it a key, add --column "{word}=KEY". '
            "To leave it out, add --skip {keys}."
        ).format(word=key, keys=f'"{",".join(strangers[:20])}"')
        raise fault(first[key].line, near.cause, f"{near.hint} {hint}")
