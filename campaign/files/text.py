"""Reading text files as people really save them, and writing files all or nothing."""

import codecs
import errno
import os
import re
import secrets
import stat
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from campaign.errors import Refused
from campaign.language.i18n import N_, _
from events.folders import sync_folder

SQLITE_SIGNATURE = b"SQLite format 3\0"

# UTF-32 comes first: its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")
_UTF8_ACCENT = re.compile(rb"\xc3[\xa0-\xbf]|\xe2\x80[\x90-\xa6]")
_DOS_END = "\x1a"
_OS_REASONS = {
    errno.ENOENT: N_("No such file or directory"),
    errno.ENOTDIR: N_("Not a directory"),
    errno.EISDIR: N_("Is a directory"),
    errno.EACCES: N_("Permission denied"),
    errno.EROFS: N_("Read-only file system"),
    errno.ENOSPC: N_("No space left on device"),
    errno.ENAMETOOLONG: N_("File name too long"),
}


def os_reason(error: OSError) -> str:
    """The system's own words follow its locale and not ours, so the usual ones are translated here."""
    return _(_OS_REASONS.get(error.errno or 0, "")) or error.strerror or str(error)


def read_text(path: Path, limit: int = 20_000_000) -> str:
    """The text of a file of at most `limit` bytes, as `decode` gives it."""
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
    with naming_file(path):
        return decode(data)


@contextmanager
def naming_file(path: Path) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        raise Refused(_("{path}: {cause}").format(path=path, cause=refusal.cause), refusal.hint) from None


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or Windows-1252 bytes as composed (NFC) text whose lines end in LF."""
    try:
        text = _characters(data).lstrip("\ufeff").removesuffix(_DOS_END)
    except UnicodeDecodeError:
        raise _not_text() from None
    if _CONTROL.search(text):
        raise _not_text()
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))


def _characters(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding)
    if b"\0" in data:
        return data.decode(_unmarked_utf16(data))
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError as error:
        # Read as Windows-1252, the UTF-8 part of a mixed file would silently turn “é” into “Ã©”.
        if _UTF8_ACCENT.search(data) and not _CONTROL.search(data.decode("latin-1")):
            raise Refused(
                _("Line {line} is not in UTF-8, unlike the rest of the text.").format(
                    line=len(data[: error.start + 1].splitlines())
                ),
                _("Retype the accents of that line, and save the file as UTF-8."),
            ) from None
        return data.decode("cp1252")


def _unmarked_utf16(data: bytes) -> str:
    """Spaces, digits and Latin letters have a zero high byte, which tells the byte order."""
    even, odd = data[::2].count(0), data[1::2].count(0)
    if max(even, odd) < len(data) // 16:
        raise _not_text()
    return "utf-16-be" if even > odd else "utf-16-le"


def _not_text() -> Refused:
    return Refused(
        _("This is not a text file, or it is damaged."),
        _("Save it as plain text in UTF-8; from a spreadsheet, as CSV."),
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
            os.fsync(file.fileno())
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
        draft = target.with_name(f".campaign-{secrets.token_hex(8)}.tmp")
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
