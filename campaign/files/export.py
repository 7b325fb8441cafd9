"""The ledger as JSON Lines: a head line, a line for each entry with its payloads verbatim, and a closing seal."""

import codecs
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import msgspec
from msgspec import Raw, Struct

from campaign import progress, systems
from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.language.reasons import os_reason
from campaign.story.file_errors import explaining
from campaign.story.verify import chained, rebuild_snapshots, verify
from events import chain, faults
from events.codec import encode
from events.records import FORMAT, Header, Record, Written, decode_header

if TYPE_CHECKING:
    from events.ledger.store import Ledger

T = TypeVar("T")
_LONGEST_LINE = 1 << 30


class _Head(Struct):
    format: Annotated[int, msgspec.Meta(ge=1)]
    campaign: Raw


class _Record(Struct, forbid_unknown_fields=True):
    number: int
    revision: int
    part: int
    position: str
    start: int
    end: int
    direct: bool
    act: Raw
    events: list[Raw]


class _Line(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """An entry; or, with `seal`, the last line."""

    entry: int
    hash: str = ""
    payload: Raw = Raw()
    records: list[_Record] = []
    seal: str = ""


def _exported(r: Record, payloads: tuple[str, ...]) -> _Record:
    place = (r.number, r.revision, r.part, r.position, r.start, r.end, r.direct)
    return _Record(*place, Raw(r.act or "null"), [Raw(payload) for payload in payloads])


def export_lines(ledger: "Ledger") -> Iterator[bytes]:
    """A broken chain is refused now, and not on the day when the export is needed."""
    head, link = ledger.head()
    yield encode(_Head(FORMAT, Raw(ledger.header_payload))) + b"\n"
    for entry in chained(ledger, _("Exporting")):
        records = [_exported(record, payloads) for record, payloads in entry.records]
        yield encode(_Line(entry.number, entry.hash.hex(), Raw(entry.payload), records)) + b"\n"
    yield encode(_Line(head, seal=chain.seal(link))) + b"\n"


def _altered(path: Path, line: int, what: str) -> Refused:
    return Refused(
        _("{path}, line {line}: {what}").format(path=path, line=line, what=what),
        _("Only an export that is exactly as it was written can be imported. Export the campaign again."),
    )


def _lines(path: Path) -> Iterator[tuple[int, str]]:
    """A byte-order mark and Windows line ends are forgiven: they change no payload."""
    number = 0
    try:
        with path.open("rb") as file:
            wide = file.read(2) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
        with path.open(encoding="utf-16" if wide else "utf-8-sig") as text:
            for number, line in enumerate(iter(lambda: text.readline(_LONGEST_LINE), ""), 1):
                if line.strip():
                    yield number, line
    except OSError as error:
        raise Refused(
            _("{path} cannot be read: {detail}.").format(path=path, detail=os_reason(error)),
            _("Check the path."),
        ) from error
    except UnicodeError:
        raise _altered(path, number + 1, _("this is not a campaign's export.")) from None


def _read(path: Path, number: int, line: str, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(line, type=shape)
    except (msgspec.DecodeError, RecursionError):
        raise _altered(path, number, _("this is not a campaign's export.")) from None


def _text(raw: Raw) -> str:
    text = bytes(raw).decode()
    return "" if text == "null" else text


def _head(path: Path) -> str:
    number, line = next(_lines(path), (1, ""))
    head = _read(path, number, line, _Head)
    if head.format > FORMAT:
        raise faults.Newer(head.format)
    return _text(head.campaign)


def header_of(path: Path) -> Header:
    with explaining(path):
        return decode_header(_head(path))


def _written(line: _Line) -> Written:
    records = []
    for r in line.records:
        payloads = tuple(_text(event) for event in r.events)
        place = (r.number, r.revision, r.part, r.position, r.start, r.end, r.direct)
        records.append((Record(*place, line.entry, _text(r.act), ",".join(payloads)), payloads))
    return Written(line.entry, _text(line.payload), tuple(records))


def import_into(source: Path, destination: Path) -> None:
    """Make a new campaign file with the same seal. Nothing is made of an export that was altered."""
    from events.ledger.store import Ledger

    header = header_of(source)
    commands = systems.load(header.system, header.written).command_set
    lines, size, read = _lines(source), source.stat().st_size, 0
    number, _first = next(lines)
    with explaining(destination), Ledger.creating(destination, _head(source)) as ledger:
        entries, link = ledger.head()
        sealed = False
        for number, text in lines:
            line = _read(source, number, text, _Line)
            if line.seal and not sealed and (line.entry, line.seal) == (entries, chain.seal(link)):
                sealed = True
                continue
            entries, written = entries + 1, _written(line)
            link = chain.link(link, written)
            if sealed or line.entry != entries or line.hash != link.hex():
                raise _altered(
                    source, number, _("entry {entry} is altered or missing.").format(entry=entries)
                )
            try:
                for record, _payloads in written.records:
                    if record.act:
                        commands.read(record.act)
                ledger.restore(msgspec.structs.replace(written, hash=link))
            except (faults.Damaged, ValueError, OverflowError):
                raise _altered(source, number, _("this is not a campaign's export.")) from None
            read += len(text)
            if entries % 500 == 0:
                progress.report(_("Importing"), read, size)
        if not sealed:
            raise _altered(source, number, _("the export is cut short."))
        rebuild_snapshots(ledger)
        verify(ledger)
