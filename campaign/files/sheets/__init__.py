"""Character sheets from the files that a GM already has: spreadsheets, TOML and Foundry VTT actors.

The readers apply no rule of ours. They give the KEY=VALUE pairs that `add` takes, still as text.
"""

import re
from pathlib import Path

from campaign.errors import Refused
from campaign.files.json_source import is_json
from campaign.files.sheets.cells import Cell, Columns, Imported, SheetText, short
from campaign.files.sheets.csv_sheets import read_csv
from campaign.files.sheets.foundry import read_actors
from campaign.files.sheets.toml_sheets import read_toml
from campaign.files.sheets.toml_writer import write_toml
from campaign.files.strangers import refuse_known_bytes
from campaign.files.text import decode, naming_file, read_bytes
from campaign.language.i18n import _

__all__ = ["Cell", "Columns", "Imported", "SheetText", "read_sheets", "write_toml"]

_WORKBOOK = re.compile(rb"\xd0\xcf\x11\xe0|PK\x03\x04.*(?:xl/workbook|opendocument\.spreadsheet)", re.DOTALL)
_PASTED_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_TOML_START = re.compile(r"\[|(?!sep=)[^=,;\t]+=", re.IGNORECASE)


def read_sheets(
    path: Path, *, game: str = "", columns: Columns | None = None, tab: str | None = None
) -> Imported:
    """The characters in a file, whose content tells its format. `tab` chooses in a workbook."""
    data, columns = read_bytes(path), columns or Columns()
    with naming_file(path):
        if _WORKBOOK.match(data):
            from campaign.files.sheets.workbooks import read_workbook

            imported = read_workbook(data, columns, tab)
        elif tab is not None:
            raise Refused(_("Only a workbook has tabs."), _("Leave out --tab."))
        else:
            refuse_known_bytes(
                data, _("Sheets are read from a spreadsheet, TOML, or Foundry VTT's dnd5e and co2.")
            )
            imported = _read_text(_PASTED_FENCE.sub("", decode(data)), path.suffix.lower(), game, columns)
        for heading in columns.unused.values():
            cause = _("It has no column called “{word}”.").format(word=short(heading))
            raise Refused(cause, _("Give --column the heading as the file spells it."))
    return imported


def _read_text(text: str, suffix: str, game: str, columns: Columns) -> Imported:
    if suffix == ".json" or is_json(text):
        return read_actors(text, game)
    lines = (line.strip() for line in text.split("\n"))
    first = next((line for line in lines if line and not line.startswith("#")), "")
    toml = suffix == ".toml" or (suffix not in (".csv", ".tsv") and _TOML_START.match(first))
    return read_toml(text, columns) if toml else read_csv(text, columns)
