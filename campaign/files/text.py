"""Reading text files as people really save them, and writing files all or nothing."""

import math
import os
import re
import stat
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.language.reasons import os_reason
from events.folders import draft_beside, flush, sync_folder

SQLITE_SIGNATURE = b"SQLite format 3\0"
LARGEST_FILE = 20_000_000

_UNMARKED = ("utf_16_le", "utf_16_be")
_ENCODINGS = {"utf_8": 0, "utf_32": 0, "utf_16": 0, "cp1252": 1} | dict.fromkeys(_UNMARKED, 2)
"""The likeliest first: the library's own `best()` takes a lone “€” in UTF-8 for “â‚¬” in Windows-1252."""
_PAIRS_OF_LETTERS = "\u0800"
"""Any damaged text can be read as UTF-16 without a mark, and then begins above this, mostly in Chinese."""
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]|^ÿþ|^þÿ")
_GARBLED = re.compile("Ã[\xa0-\xbf]|â€[™œ“”¦]")
_DOS_END = "\x1a"


def read_text(path: Path, limit: int = LARGEST_FILE) -> str:
    """The text of a file of at most `limit` bytes, as `decode` gives it."""
    data = read_bytes(path, limit)
    with naming_file(path):
        return decode(data)


def read_bytes(path: Path, limit: int = LARGEST_FILE) -> bytes:
    try:
        if stat.S_ISDIR(path.stat().st_mode):
            raise _folder(path)
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise Refused(
            _("There is no file {path}.").format(path=path), _("Check its name and its folder.")
        ) from None
    except OSError as error:
        raise Refused(
            _("{path} cannot be read: {reason}.").format(path=path, reason=os_reason(error)),
            _("Check that you may open it and that no other program holds it."),
        ) from None
    if len(data) > limit:
        raise Refused(
            _("{path} is larger than the limit of {size:g} MB.").format(path=path, size=limit / 1e6),
            _("Check that it is the right file, or split it."),
        )
    return data


@contextmanager
def naming_file(path: Path) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        raise Refused(_("{path}: {cause}").format(path=path, cause=refusal.cause), refusal.hint) from None


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or Windows-1252 bytes as composed (NFC) text whose lines end in LF."""
    from charset_normalizer import from_bytes

    readings = from_bytes(data, cp_isolation=[*_ENCODINGS], threshold=math.inf, preemptive_behaviour=False)
    # The library files Windows-1252 under UTF-16 when the two texts have one hash, so each is read by its name.
    encodings = (name for reading in readings for name in reading.could_be_from_charset)
    for encoding in sorted(encodings, key=_ENCODINGS.__getitem__):
        text = data.decode(encoding).lstrip("\ufeff").removesuffix(_DOS_END)
        if _CONTROL.search(text) or (encoding in _UNMARKED and text >= _PAIRS_OF_LETTERS):
            continue
        if encoding == "cp1252" and _GARBLED.search(text):
            raise _two_encodings(data)
        return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))
    raise Refused(
        _("This is not a text file, or it is damaged."),
        _("Save it as plain text in UTF-8; from a spreadsheet, as CSV."),
    )


def _two_encodings(data: bytes) -> Refused:
    """Read as Windows-1252, the UTF-8 part of a mixed file would turn “é” into “Ã©”."""
    line = len((data.decode(errors="replace").partition("\ufffd")[0] + ".").splitlines())
    return Refused(
        _("Line {line} is not in UTF-8, unlike the rest of the text.").format(line=line),
        _("Retype the accents of that line, and save the file as UTF-8."),
    )


def _folder(path: Path) -> Refused:
    return Refused(_("{path} is a folder.").format(path=path), _("Give the name of a file."))


def write_new(path: Path, data: bytes | Iterable[bytes], *, overwrite: bool = False) -> None:
    """Write a whole file or leave things as they were. A database is never replaced."""
    with _drafting(path, overwrite) as (draft, target):
        with draft.open("xb") as file:
            if target.exists():
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
            file.writelines([data] if isinstance(data, bytes) else data)
            file.flush()
            flush(file.fileno())
        # Producing the data may have taken long enough for someone to take the name.
        _check_free(path, overwrite)
        draft.replace(target)
    sync_folder(target.parent)


def check_writable(path: Path, *, overwrite: bool = False) -> None:
    """Refuse before some long work what `write_new` would refuse after it."""
    with _drafting(path, overwrite) as (draft, _target):
        draft.touch(exist_ok=False)


@contextmanager
def _drafting(path: Path, overwrite: bool) -> Iterator[tuple[Path, Path]]:
    """The name of a draft, which does not outlive the block, and the file that it is to become."""
    try:
        _check_free(path, overwrite)
        target = Path(os.path.realpath(path))
        draft = draft_beside(target)
        try:
            yield draft, target
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise Refused(
            _("{path} cannot be written: {reason}.").format(path=path, reason=os_reason(error)),
            _("Check that the folder exists, that you may write in it and that the disk has room."),
        ) from None


def _check_free(path: Path, overwrite: bool) -> None:
    if not path.exists():
        return
    if path.is_dir():
        raise _folder(path)
    if not path.is_file():
        raise Refused(_("{path} is not an ordinary file.").format(path=path), _("Choose another name."))
    with path.open("rb") as file:
        if file.read(len(SQLITE_SIGNATURE)) == SQLITE_SIGNATURE:
            raise Refused(
                _("{path} is a campaign or another database, and is never overwritten.").format(path=path),
                _("Choose another name."),
            )
    if not overwrite:
        raise Refused(
            _("{path} already exists.").format(path=path),
            _("Choose another name, or add --overwrite to replace it."),
        )
