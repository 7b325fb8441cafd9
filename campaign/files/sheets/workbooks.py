"""A party from a workbook: the tab that holds it is read as the CSV that it would be saved as."""

import csv
import datetime
import io
import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress

from msgspec.structs import replace
from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from campaign.errors import Refused
from campaign.files.sheets.cells import Columns, Imported, short, tidy
from campaign.files.sheets.csv_sheets import has_header, read_csv
from campaign.files.text import LARGEST_FILE
from campaign.language.i18n import _
from campaign.language.words import find, unknown

_MOST_CELLS = 2_000_000
_SEPARATOR = "\t"
_FAILED_FORMULA = re.compile(rb'<c [^<>]*t="e"|</f>(?:<v ?/>|<v></v>)?</c>|value-type="error"')
_EMPTY_TEXT = re.compile(rb'<c [^<>]*t="str"[^<>]*><f[^<>]*>[^<]*</f>')
_CELLS = re.compile(r"content\.xml|xl/worksheets/[^/]+\.xml")


def read_workbook(data: bytes, columns: Columns, tab: str | None) -> Imported:
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = [each.name for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible]
        if tab is not None:
            if (chosen := find(tab, book.sheet_names)) is None:
                raise unknown(tab, book.sheet_names, _("It has no tab called “{word}”."))
            names = [chosen]
        texts = {name: _as_csv(book.get_sheet_by_name(name)) for name in names}
    except CalamineError:
        raise Refused(
            _("This workbook cannot be read: it is damaged, or has a password."),
            _("Save it again without a password, or as CSV."),
        ) from None
    parties = [name for name, text in texts.items() if has_header(text, columns)]
    if len(parties) > 1:
        cause = _("Several tabs could hold characters: {names}.").format(names=", ".join(map(short, parties)))
        raise Refused(cause, _("Choose one with --tab."))
    imported = read_csv(texts[parties[0]] if parties else "", columns, _SEPARATOR)
    others = [name for name in book.sheet_names if name not in parties and tab is None]
    notes = (_("The tab “{name}” is not read.").format(name=short(name)) for name in others)
    return replace(imported, left_out=(*imported.left_out, *notes, *_failed_formulas(data)))


def _failed_formulas(data: bytes) -> Iterator[str]:
    """The library gives `#REF!`, and a formula that was never worked out, as an empty cell."""
    count = 0
    with suppress(zipfile.BadZipFile, zlib.error), zipfile.ZipFile(io.BytesIO(data)) as archive:
        for name in filter(_CELLS.fullmatch, archive.namelist()):
            with archive.open(name) as part:
                count += len(_FAILED_FORMULA.findall(_EMPTY_TEXT.sub(b"", part.read(LARGEST_FILE))))
    if count:
        note = _(
            "Formulas that show an error or have no result are read as empty cells ({count} in the workbook)."
        )
        yield note.format(count=count)


def _as_csv(sheet: CalamineSheet) -> str:
    """A line for each row, so that a refusal gives the number that the spreadsheet shows."""
    rows, cells = sheet.end or (0, 0)
    if (rows + 1) * (cells + 1) > _MOST_CELLS:
        cause = _("The tab “{name}” spans more than {limit} cells.")
        raise Refused(
            cause.format(name=short(sheet.name), limit=_MOST_CELLS), _("Copy the party to a new tab.")
        )
    text = io.StringIO()
    table: Sequence[Sequence[object]] = sheet.to_python(skip_empty_area=False)
    csv.writer(text, delimiter=_SEPARATOR, lineterminator="\n").writerows(map(_text, row) for row in table)
    return text.getvalue()


def _text(value: object) -> str:
    """A date is spelt so that no key takes it for a gauge: it is what a typed `7/11` becomes."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.13g}"
    return value.isoformat() if isinstance(value, datetime.date) else tidy(str(value))
