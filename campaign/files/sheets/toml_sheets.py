"""Sheets from TOML: one at the top level, or one to each `[[character]]`."""

import math
from collections.abc import Iterator, Mapping

from campaign.files.sheets.cells import (
    Cell,
    Columns,
    Imported,
    assemble,
    fault,
    meaning,
    short,
    tidy,
    tidy_key,
)
from campaign.files.toml_source import KeyPath, TomlSource
from campaign.language.i18n import _
from campaign.language.words import LARGEST_NUMBER, normalise, spellings

FAMILIES = spellings(
    {
        "": "attributes attributs caracteristiques gauges jauges",
        "skill": "skills competences",
        "weapon": "weapons armes",
        "item": "items objets",
        "text": "texts textes",
    }
)
"""The family of the keys in a table. Any other table is a family of its own name."""

PARTY_KEYS = frozenset({"character", "characters", "personnage", "personnages"})


def read_toml(text: str, columns: Columns | None = None) -> Imported:
    columns = columns or Columns()
    source = TomlSource(
        text, _('Write each key once, as key = value, with text in straight quotes: pv = "7/20".')
    )
    party = [key for key, value in source.document.items() if normalise(key) in PARTY_KEYS and _tables(value)]
    if not party:
        return assemble(
            [(1, list(_cells(source, columns, (), source.document)))] if source.document else [], ()
        )

    shared: list[Cell] = []
    for key, value in source.document.items():
        if key in party:
            continue
        if meaning(key) != "system":
            raise fault(
                source.line((key,)),
                _("“{key}” belongs to no character.").format(key=short(key)),
                _("Move it under a [[character]], whose tables are written like [character.skills]."),
            )
        shared += _cells(source, columns, (), {key: value})
    characters = []
    for key in party:
        value = source.document[key]
        for index, table in enumerate(_tables(value)):
            path: KeyPath = (key, index) if isinstance(value, list) else (key,)
            characters.append((source.line(path), [*shared, *_cells(source, columns, path, table)]))
    return assemble(characters, ())


def _tables(value: object) -> list[Mapping[str, object]]:
    listed = value if isinstance(value, list) else [value]
    tables: list[Mapping[str, object]] = [table for table in listed if isinstance(table, dict)]
    return tables if len(tables) == len(listed) else []


def _cells(
    source: TomlSource, columns: Columns, path: KeyPath, sheet: Mapping[str, object]
) -> Iterator[Cell]:
    for key, value in sheet.items():
        if not isinstance(value, dict) or _is_gauge(value):
            yield _cell(columns.key(key), value, source.line((*path, key)))
            continue
        family = FAMILIES.get(normalise(key), key)
        for name, inner in value.items():
            whole = columns.key(f"{family}:{name}" if family else name)
            yield _cell(whole, inner, source.line((*path, key, name)))


def _is_gauge(table: Mapping[str, object]) -> bool:
    return table.keys() == {"value", "max"}


def _cell(key: str, value: object, line: int) -> Cell:
    return Cell(tidy_key(key), _text(key, value, line), line)


def _text(key: str, value: object, line: int) -> str:
    match value:
        case str():
            return tidy(value)
        case int() | float() if abs(value) <= LARGEST_NUMBER:
            return str(int(value) if value == math.floor(value) else value)
        case {"value": int(now), "max": int(most), **others} if not others:
            return f"{_text(key, now, line)}/{_text(key, most, line)}"
    raise fault(
        line,
        _("The value of “{key}” cannot go on a sheet.").format(key=short(key)),
        _('Give it one number or one text in quotes, as in Escrime = 3 or pv = "7/20".'),
    )
