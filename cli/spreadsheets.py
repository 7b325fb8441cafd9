"""CSV that a spreadsheet opens as it is, and in which text is never taken for a formula, a number or a date."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence

from campaign.i18n import language
from cli.output import visible

Row = Sequence[str | int | None]

_NOT_TAKEN_AS_TEXT = re.compile(r"\s*(?:[=+\-@＝＋－＠]|\d[\d\s/.,:%eE+-]*$)")


def usual_separator(suffix: str) -> str:
    """Where the comma is the decimal mark, spreadsheets expect semicolons."""
    return "\t" if suffix == ".tsv" else ";" if language() == "fr" else ","


def csv_bytes(rows: Iterable[Row], separator: str) -> Iterator[bytes]:
    """A row at a time, after a byte-order mark, without which Excel reads accents in the local code page."""
    line = io.StringIO()
    line.write("\ufeff")
    writer = csv.writer(line, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    for row in rows:
        writer.writerow([_as_text(cell) if isinstance(cell, str) else cell for cell in row])
        yield line.getvalue().encode(errors="replace")
        line.seek(0)
        line.truncate()


def _as_text(text: str) -> str:
    text = visible(text)
    return f"'{text}" if _NOT_TAKEN_AS_TEXT.match(text) else text
