"""Character sheets from the files that a GM already has: CSV, TOML and Foundry VTT actors.

The readers apply no rule of ours. They give the KEY=VALUE pairs that `add` takes, still as text.
"""

import re
from collections.abc import Callable
from pathlib import Path

from campaign.files.sheets.cells import Cell, Imported, SheetText
from campaign.files.sheets.csv_sheets import read_csv
from campaign.files.sheets.foundry.actor import read_actor
from campaign.files.sheets.toml_sheets import read_toml
from campaign.files.sheets.toml_writer import write_toml
from campaign.files.text import naming_file, read_text

__all__ = ["Cell", "Imported", "SheetText", "read_sheets", "write_toml"]

_BY_SUFFIX = {".csv": read_csv, ".tsv": read_csv, ".toml": read_toml, ".json": read_actor}
_PASTED_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_TOML_START = re.compile(r"\[|(?!sep=)[^=,;\t]+=", re.IGNORECASE)


def read_sheets(path: Path) -> Imported:
    """The characters in a file. Its suffix tells its format, or else its first line does."""
    text = _PASTED_FENCE.sub("", read_text(path))
    reader = _BY_SUFFIX.get(path.suffix.lower()) or _reader_for(text)
    with naming_file(path):
        return reader(text)


def _reader_for(text: str) -> Callable[[str], Imported]:
    lines = (line.strip() for line in text.split("\n"))
    first = next((line for line in lines if line and not line.startswith("#")), "")
    if first.startswith("{"):
        return read_actor
    return read_toml if _TOML_START.match(first) else read_csv
