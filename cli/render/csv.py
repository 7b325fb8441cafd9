"""CSV that a spreadsheet opens as it is, and in which text is never taken for a formula, a number or a date."""

import codecs
import re
from collections.abc import Iterable, Iterator, Sequence

from campaign.language.i18n import language
from cli.render.output import visible

Row = Sequence[str | int | None]

SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t"}
_NOT_TAKEN_AS_TEXT = re.compile(r"\s*(?:[=+\-@＝＋－＠]|\d[\d\s/.,:%eE+-]*$)")


def usual_separator(suffix: str) -> str:
    """Where the comma is the decimal mark, spreadsheets expect semicolons."""
    return "\t" if suffix == ".tsv" else ";" if language() == "fr" else ","


def csv_bytes(rows: Iterable[Row], separator: str) -> Iterator[bytes]:
    """A row at a time, after a byte-order mark, without which Excel reads accents in the local code page."""
    mark = codecs.BOM_UTF8
    for row in rows:
        yield mark + f"{separator.join(map(_cell, row))}\r\n".encode(errors="replace")
        mark = b""


def _cell(value: str | int | None) -> str:
    """Text is always quoted, and an empty cell never, which the csv module of Python 3.11 cannot do."""
    if isinstance(value, int):
        return str(value)
    text = visible(value or "").replace('"', '""')
    guard = "'" if _NOT_TAKEN_AS_TEXT.match(text) else ""
    return f'"{guard}{text}"' if text else ""
