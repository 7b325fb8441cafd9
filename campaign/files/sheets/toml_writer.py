"""Sheets as TOML that reads back to the same keys and values, in the same order."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from campaign.files.sheets.cells import Cell, SheetText, meaning
from campaign.files.sheets.toml_sheets import FAMILIES, PARTY_KEYS
from campaign.language.words import normalise

_TABLES = {"skill": "skills", "weapon": "weapons", "item": "items"}
_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")
_BARE_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,11}")


def write_toml(system: str, sheets: Sequence[SheetText]) -> str:
    lines = [f"system = {_string(system)}"]
    for sheet in sheets:
        if len(sheets) == 1:
            lines += _sheet(sheet, "")
        else:
            lines += ["", "[[character]]", *_sheet(sheet, "character.")]
    return "\n".join(lines) + "\n"


def _sheet(sheet: SheetText, parent: str) -> Iterator[str]:
    yield f"name = {_string(sheet.name)}"
    if sheet.npc:
        yield "npc = true"
    flat, tables = _layout(sheet.values)
    yield from (_pair(cell.key, cell.text) for cell in flat)
    for table, cells in tables:
        yield ""
        yield f"[{parent}{_key(table)}]"
        yield from (_pair(cell.key.partition(":")[2], cell.text) for cell in cells)


def _layout(values: Sequence[Cell]) -> tuple[list[Cell], list[tuple[str, list[Cell]]]]:
    """Flat keys must come before tables, so only the families that end a sheet become tables."""
    runs = [(_table(family), list(cells)) for family, cells in groupby(values, key=_family)]
    taken = {cell.key for cell in values}
    tables: list[tuple[str, list[Cell]]] = []
    while runs and (table := runs[-1][0]) and table not in taken:
        taken.add(table)
        tables.insert(0, runs.pop())
    return [cell for _table, cells in runs for cell in cells], tables


def _family(cell: Cell) -> str:
    """A table of `value` and `max` would read back as one gauge, so such a key has no family here."""
    family, colon, name = cell.key.partition(":")
    return family if colon and name != "value" else ""


def _table(family: str) -> str:
    """The table for a family, or nothing if that name would read back as something else."""
    reserved = meaning(family) in ("name", "npc", "system") or normalise(family) in {*FAMILIES, *PARTY_KEYS}
    return "" if reserved else _TABLES.get(family, family)


def _pair(key: str, text: str) -> str:
    return f"{_key(key)} = {text if _BARE_NUMBER.fullmatch(text) else _string(text)}"


def _key(key: str) -> str:
    return key if _BARE_KEY.fullmatch(key) else _string(key)


def _string(text: str) -> str:
    return json.dumps(text, ensure_ascii=False).replace("\x7f", r"\u007f")
