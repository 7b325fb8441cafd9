"""A party from a spreadsheet saved as CSV: a header row of keys, then a character a row."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from campaign.errors import Refused
from campaign.files.sheets.cells import (
    Cell,
    Columns,
    Imported,
    assemble,
    by_meaning,
    fault,
    meaning,
    short,
    tidy,
    tidy_key,
)
from campaign.language.i18n import _
from campaign.language.words import normalise

_DELIMITERS = ",;\t|"
_LAST_HEADER_LINE = 100
_DECLARED_DELIMITER = re.compile(r'"?sep=([^\w"])"?[,;\t ]*', re.IGNORECASE)
_FORMULA_GUARD = re.compile(r"^'(?=[=+\-−@＝＋－＠]|\d[\d\s/.,:%eE+-]*$)")
_TEXT_FORMULA = re.compile(r'="([^"]*)"')
_THOUSANDS = re.compile(r"[-−+]?[1-9][0-9]{0,2}( [0-9]{3})+([.,]00?)?")
_TOTALS = frozenset({"total", "totals", "totaux", "somme", "sum", "moyenne", "average"})
_END = "\x04"  # Never in a decoded file. It comes out as a row of its own unless a quote is left open.


class _Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def read_csv(text: str, columns: Columns | None = None, delimiters: str = _DELIMITERS) -> Imported:
    lines, columns = text.split("\n"), columns or Columns()
    if declared := _DECLARED_DELIMITER.fullmatch(lines[0]):
        delimiters, lines[0] = declared[1], ""
    if not (found := _find_header(lines, delimiters, columns)):
        raise Refused(
            _("No row names the columns."),
            _(
                "Put a row such as “name,pv,skill:Survie” above the characters, one character to a row. "
                'If the names have another heading, add --column "Heading=name".'
            ),
        )
    start, delimiter = found
    header, *rows = (row for row in _rows(lines, start, delimiter) if row.filled)
    keys = [columns.key(tidy_key(cell)) for cell in header.cells]
    by_meaning(Cell(key, "", header.line) for key in keys if key)

    titles = (_Row(index + 1, _split(line, delimiter)) for index, line in enumerate(lines[:start]))
    left_out = [_skipped(row) for row in titles if row.filled]
    characters = []
    for row in rows:
        if _is_aside(row, header, last=row is rows[-1]):
            left_out.append(_skipped(row))
        else:
            characters.append(row)
    _check_shape(header, characters, delimiter)
    left_out += [_("“{key}” is not read.").format(key=short(key)) for key in keys if key.startswith("#")]
    return assemble(((row.line, _cells(keys, row)) for row in characters), left_out)


def has_header(text: str, columns: Columns) -> bool:
    return _find_header(text.split("\n"), _DELIMITERS, columns) is not None


def _find_header(lines: list[str], delimiters: str, columns: Columns) -> tuple[int, str] | None:
    """The first row that has a name column and others; failing that, one alone, or one after a `# ` column."""
    doubtful = []
    for index, line in enumerate(lines[:_LAST_HEADER_LINE]):
        for delimiter in delimiters:
            cells = _Row(index, _split(line, delimiter)).filled
            if any(meaning(columns.key(cell)) == "name" for cell in cells):
                remark = cells[0].startswith("# ")
                if len(cells) > 1 and not remark:
                    return index, delimiter
                doubtful.append((remark, (index, delimiter)))
    return min(doubtful, key=lambda each: each[0])[1] if doubtful else None


def _split(line: str, delimiter: str) -> list[str]:
    with suppress(csv.Error):
        return [tidy(cell) for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))]
    return []


def _rows(lines: list[str], start: int, delimiter: str) -> Iterator[_Row]:
    ended = [line + "\n" for line in (*lines[start:], _END)]
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True)
    line = start + 1
    with suppress(csv.Error):
        for cells in reader:
            if cells == [_END]:
                return
            if any(_END in cell or (delimiter in cell and "\n" in cell.strip()) for cell in cells):
                break
            yield _Row(line, [_unguarded(tidy(cell)) for cell in cells])
            line = start + reader.line_num + 1
    raise fault(
        line,
        _("A quotation mark is not closed, or a cell is too long."),
        _("Close or remove the quotation mark, and keep each character on one line."),
    )


def _unguarded(cell: str) -> str:
    """Spreadsheets are told that a cell is text with `'+2` or `="7/20"`."""
    formula = _TEXT_FORMULA.fullmatch(cell)
    return formula[1].strip() if formula else _FORMULA_GUARD.sub("", cell)


def _is_aside(row: _Row, header: _Row, last: bool) -> bool:
    """A comment, the header again, or a line of totals."""
    first = row.filled[0]
    return (
        first.startswith("# ")
        or row.filled == header.filled
        or (last and normalise(first).rstrip(":") in _TOTALS)
    )


def _skipped(row: _Row) -> str:
    return _("Line {line} is not a character: “{text}”.").format(
        line=row.line, text=short(" ".join(row.filled))
    )


def _check_shape(header: _Row, rows: list[_Row], delimiter: str) -> None:
    named = max(index for index, key in enumerate(header.cells) if key) + 1
    # Between commas, one row longer than the others is what an unquoted `2,0` looks like.
    longest = max(len(header.cells), min((len(row.cells) for row in rows), default=0))
    for row in rows:
        width = len(row.cells)
        if width < named or any(row.cells[len(header.cells) :]) or (delimiter == "," and width > longest):
            cause = _("This row and the header differ in their number of cells: {found} and {wanted}.")
            raise fault(
                row.line,
                cause.format(found=width, wanted=len(header.cells)),
                _("Give every column a cell, even an empty one, and quote values that hold the separator."),
            )


def _cells(keys: list[str], row: _Row) -> list[Cell]:
    cells = []
    for column, (key, text) in enumerate(zip(keys, row.cells, strict=False), start=1):
        if text and not key:
            cause = _("“{text}” is in column {column}, which has no heading.")
            hint = _("Name the column in the header, or remove it.")
            raise fault(row.line, cause.format(text=short(text), column=column), hint)
        if meaning(key) == "name" == meaning(text):
            raise fault(row.line, _("This looks like a second header."), _("Keep one table to a file."))
        if text and not key.startswith("#"):
            grouped = _THOUSANDS.fullmatch(text) and meaning(key) != "name"
            cells.append(Cell(key, text.replace(" ", "") if grouped else text, row.line))
    return cells
