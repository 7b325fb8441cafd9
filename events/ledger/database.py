"""Opening the file, transactions, and SQLite's errors in our own terms."""

import errno
import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy.exc import DBAPIError
from sqlalchemy.pool import StaticPool
from sqlmodel import create_engine

from events import faults
from events.folders import sync_folder
from events.ledger import tables
from events.records import APPLICATION_ID, FORMAT

PATIENCE = 10.0
"""Seconds to wait for another writer."""

_FAULTS: dict[int, type[faults.LedgerFault]] = {
    sqlite3.SQLITE_BUSY: faults.Locked,
    sqlite3.SQLITE_LOCKED: faults.Locked,
    sqlite3.SQLITE_READONLY: faults.ReadOnly,
    sqlite3.SQLITE_FULL: faults.Full,
    sqlite3.SQLITE_IOERR: faults.Inaccessible,
    sqlite3.SQLITE_CANTOPEN: faults.Inaccessible,
    sqlite3.SQLITE_PERM: faults.Inaccessible,
    sqlite3.SQLITE_NOTADB: faults.Foreign,
}


@contextmanager
def _as_faults() -> Iterator[None]:
    try:
        yield
    except (DBAPIError, sqlite3.Error) as error:
        origin = error.orig if isinstance(error, DBAPIError) else error
        code = getattr(origin, "sqlite_errorcode", 0) & 0xFF
        raise _FAULTS.get(code, faults.Damaged)(str(origin)) from error
    except UnicodeDecodeError as error:  # SQLite's own message quotes the damaged bytes
        raise faults.Damaged(error.reason) from error


class Database:
    def __init__(self, path: Path) -> None:
        if not path.exists():
            raise faults.Missing
        if not path.is_file():
            raise faults.Foreign
        self.path = path
        self._depth = 0
        self._writing = False
        with _as_faults():
            self._driver = sqlite3.connect(
                f"{path.resolve().as_uri()}?mode=rw",
                uri=True,
                timeout=PATIENCE,
                isolation_level=None,
                check_same_thread=False,
            )
            self._engine = create_engine("sqlite://", creator=lambda: self._driver, poolclass=StaticPool)
            try:
                self.connection = self._engine.connect()
                self.connection.exec_driver_sql("PRAGMA synchronous = EXTRA")
            except BaseException:
                self._driver.close()
                raise

    def close(self) -> None:
        self.connection.close()
        self._engine.dispose()

    def _pragma(self, name: str) -> int:
        return int(self.connection.exec_driver_sql(f"PRAGMA {name}").scalar_one())

    def _format(self) -> int:
        (found,) = self._driver.execute("PRAGMA user_version").fetchone()
        if found > FORMAT:
            raise faults.Newer(found)
        return int(found)

    def check_format(self) -> None:
        if self._pragma("application_id") != APPLICATION_ID:
            raise faults.Foreign
        self._format()
        # SQLite notices whole pages that are missing, but reads a cut last page as if it ended in zeros.
        if self.path.stat().st_size % self._pragma("page_size"):
            raise faults.Damaged("the file is cut short")

    def problems(self) -> list[str]:
        """What SQLite itself finds wrong with its pages and indexes."""
        found = self.connection.exec_driver_sql("PRAGMA integrity_check(5)").scalars()
        return [str(line) for line in found if line != "ok"]

    def create_schema(self) -> None:
        tables.Row.metadata.create_all(self.connection)
        for statement in (*tables.triggers(), f"PRAGMA application_id = {APPLICATION_ID}"):
            self.connection.exec_driver_sql(statement)

    @contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[None]:
        """One consistent look at the file, or one all-or-nothing change. Inner ones join the outer."""
        if self._depth:
            assert self._writing or not write, "a read cannot become a write"
            yield
            return
        # SQLite would let the superuser write to a file that its owner has protected.
        if write and self.path.exists() and not self.path.stat().st_mode & 0o222:
            raise faults.ReadOnly
        with _as_faults():
            try:
                self._depth, self._writing = 1, write
                self.connection.exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")
                # Whoever writes marks the file with their format, and may find that a newer program just did.
                if write and self._format() < FORMAT:
                    self.connection.exec_driver_sql(f"PRAGMA user_version = {FORMAT}")
                yield
                self.connection.commit()
            except BaseException:
                self.connection.rollback()
                self._driver.rollback()
                raise
            finally:
                self._depth = 0

    def copy_to(self, path: Path) -> None:
        """Inside a read, which keeps writers from committing, so the copy is of one instant."""
        with self.transaction(), _as_faults(), new_file(path) as scratch:
            self.check_format()
            with closing(sqlite3.connect(scratch)) as copy:
                self._driver.backup(copy)


@contextmanager
def new_file(path: Path) -> Iterator[Path]:
    """Give a scratch file that becomes `path` if the block ends well. Never overwrites."""
    try:
        if os.path.lexists(path):
            raise faults.AlreadyThere
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".campaign-") as folder:
            scratch = Path(folder, "new")
            scratch.touch()
            yield scratch
            try:
                os.link(scratch, path)
            except FileExistsError:
                raise
            except OSError:  # FAT and some network drives have no hard links
                path.touch(exist_ok=False)
                scratch.replace(path)
        sync_folder(path.parent)
    except FileExistsError as error:
        raise faults.AlreadyThere from error
    except OSError as error:
        raise (faults.Full if error.errno == errno.ENOSPC else faults.Inaccessible)(error.strerror) from error
