"""What differs between systems in naming a file, and in making it survive a power cut."""

import os
import re
import sys
from contextlib import suppress
from pathlib import Path, PurePath
from urllib.parse import quote


def typed_path(text: str) -> Path:
    """No shell has read `~` in `play`, in a script, after `--file=` or on Windows."""
    return Path(os.path.expanduser(text) if re.match(r"~($|[/\\])", text) else text)  # noqa: PTH111 (Path raises with no home)


def sqlite_address(path: PurePath, mode: str) -> str:
    """The URI of an absolute path. SQLite refuses a host in it, so a network share's stays in the path."""
    return f"file:///{quote(os.fsencode(path.as_posix().removeprefix('/')), safe='/:')}?mode={mode}"


def draft_beside(path: Path) -> Path:
    """Not in a temporary folder: on Windows, a file keeps the private permissions of one when it leaves."""
    return path.parent / f".campaign-{os.urandom(8).hex()}.tmp"


def flush(handle: int) -> None:
    os.fsync(handle)
    if sys.platform == "darwin":  # where `fsync` stops at the drive's own cache
        import fcntl

        with suppress(OSError):  # network drives refuse it
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)


def sync_folder(folder: Path) -> None:
    """Make a new name as durable as the file's contents, where the system lets a folder be opened."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            flush(handle)
        finally:
            os.close(handle)
