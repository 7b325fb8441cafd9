"""The journal that a write leaves beside the file when it is cut short.

SQLite plays it back into whatever file then has that name, and so ruins any other than its own.
"""

import os
import shutil
import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from events import faults
from events.folders import sqlite_address
from events.ledger.failures import of_the_system

_COMMITS = slice(24, 28)
"""Where the file's header counts its transactions."""


def check_none_left(path: Path) -> None:
    """Before a new file takes this name."""
    if os.path.lexists(journal := faults.journal_of(path)):
        raise faults.StrayJournal(journal.name)


def check_belongs(path: Path) -> None:
    """Before a file is read. A journal that waits to be played back is first tried on a copy."""
    journal = faults.journal_of(path)
    if not journal.exists() or not _waits(path):
        return
    try:
        with tempfile.TemporaryDirectory() as folder:
            copy = Path(shutil.copyfile(path, Path(folder, "copy")))
            shutil.copyfile(journal, faults.journal_of(copy))
            written = _commits(copy)
            fits = _is_sound(copy) and written - _commits(copy) in (0, 1)
    except FileNotFoundError:  # another program has just played it back
        return
    except OSError as error:
        raise of_the_system(error) from error
    if not fits and _waits(path):
        raise faults.StrayJournal(journal.name)


def _waits(path: Path) -> bool:
    """The journal of a write that is still going on does not, nor one that was never completed."""
    try:
        with closing(sqlite3.connect(sqlite_address(path, "ro"), uri=True, timeout=0)) as file:
            file.execute("PRAGMA schema_version")
    except sqlite3.Error as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_READONLY_ROLLBACK
    return False


def _is_sound(path: Path) -> bool:
    with suppress(sqlite3.Error, UnicodeError), closing(sqlite3.connect(path)) as file:
        return file.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
    return False


def _commits(path: Path) -> int:
    with path.open("rb") as file:
        return int.from_bytes(file.read(_COMMITS.stop)[_COMMITS])
