"""A new campaign file, which appears whole or not at all."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from events import faults
from events.folders import draft_beside, sync_folder
from events.ledger import journals
from events.ledger.failures import as_faults, of_the_system

DURABLE = ("PRAGMA synchronous = EXTRA", "PRAGMA fullfsync = ON")
"""Without the second, macOS leaves a commit in the drive's own cache."""


@contextmanager
def new_file(path: Path) -> Iterator[Path]:
    """Give a scratch file that becomes `path` if the block ends well. Never overwrites."""
    scratch = draft_beside(path)
    try:
        if os.path.lexists(path):
            raise faults.AlreadyThere
        journals.check_none_left(path)
        scratch.touch(exist_ok=False)
        yield scratch
        try:
            os.link(scratch, path)
        except FileExistsError:
            raise
        except OSError:  # FAT and some network drives have no hard links
            path.touch(exist_ok=False)
            scratch.replace(path)
    except FileExistsError as error:
        raise faults.AlreadyThere from error
    except OSError as error:
        raise of_the_system(error) from error
    finally:
        for left in (scratch, faults.journal_of(scratch)):
            with suppress(OSError):
                left.unlink()
    sync_folder(path.parent)


def write_copy(source: sqlite3.Connection, path: Path) -> None:
    with as_faults(), new_file(path) as scratch, closing(sqlite3.connect(scratch)) as copy:
        for pragma in DURABLE:
            copy.execute(pragma)
        source.backup(copy)
