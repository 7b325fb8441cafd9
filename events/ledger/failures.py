"""The errors of SQLite and of the system, in our own terms."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import DBAPIError

from events import faults

_FAULTS: dict[int, type[faults.LedgerFault]] = {
    sqlite3.SQLITE_BUSY: faults.Locked,
    sqlite3.SQLITE_LOCKED: faults.Locked,
    sqlite3.SQLITE_READONLY: faults.ReadOnly,
    sqlite3.SQLITE_FULL: faults.Full,
    sqlite3.SQLITE_NOTADB: faults.Foreign,
}
_OF_THE_CONTENT = (
    *(sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISMATCH, sqlite3.SQLITE_TOOBIG),
    sqlite3.SQLITE_ERROR,  # a table or a column is missing
    0,  # the driver's own: stored text is not UTF-8
)


@contextmanager
def as_faults(*, reading: bool = True) -> Iterator[None]:
    """Only what was read can be damaged: a failure to reach the file says nothing of what it holds."""
    try:
        yield
    except (DBAPIError, sqlite3.Error) as error:
        origin = error.orig if isinstance(error, DBAPIError) else error
        code = getattr(origin, "sqlite_errorcode", 0) & 0xFF
        damage = reading and code in _OF_THE_CONTENT and not isinstance(origin, sqlite3.ProgrammingError)
        raise _FAULTS.get(code, faults.Damaged if damage else faults.Inaccessible)(str(origin)) from error
    except UnicodeDecodeError as error:  # SQLite's own message quotes the damaged bytes
        raise faults.Damaged(error.reason) from error


def of_the_system(error: OSError) -> faults.LedgerFault:
    return (faults.Full if error.errno == errno.ENOSPC else faults.Inaccessible)(error.strerror)
