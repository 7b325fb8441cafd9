"""The open file and its transactions, each of which looks at whatever file then has that name."""

import os
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Engine
from sqlalchemy.pool import NullPool
from sqlalchemy.util import LRUCache
from sqlmodel import create_engine

from events import faults
from events.folders import sqlite_address
from events.ledger import journals, tables
from events.ledger.creation import DURABLE, write_copy
from events.ledger.failures import as_faults, of_the_system
from events.records import APPLICATION_ID, FORMAT

PATIENCE = 10.0
"""Seconds to wait for another writer."""
_SQLITE = create_engine("sqlite://", poolclass=NullPool, execution_options={"compiled_cache": LRUCache(500)})
"""Each file's engine takes this one's dialect and cache, so that a process compiles a statement only once."""


class _Stamp(NamedTuple):
    """What the system says of a file. Opening it to look would release this process's locks on it."""

    identity: tuple[int, int]
    content: tuple[int, int]
    touched: int
    protected: bool

    @classmethod
    def of(cls, path: Path) -> "_Stamp":
        try:
            found = path.stat()
        except (FileNotFoundError, NotADirectoryError, ValueError):
            raise faults.Missing from None
        except OSError as error:
            raise of_the_system(error) from error
        if not stat.S_ISREG(found.st_mode):
            raise faults.Foreign
        content = found.st_size, found.st_mtime_ns
        return cls((found.st_dev, found.st_ino), content, found.st_ctime_ns, not found.st_mode & 0o222)


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self.in_transaction = False
        self.moved_on = False
        """Something else has written to the file, or replaced it, since `caught_up` was last called."""
        self.former: sqlite3.Connection | None = None
        """Until then, what the file held if it was replaced by renaming."""
        self._writing = False
        self._stamp = _Stamp.of(self.path)
        journals.check_belongs(self.path)
        pool = NullPool(self._connect)  # type: ignore[arg-type]
        self._engine = Engine(
            pool, _SQLITE.dialect, _SQLITE.url, execution_options=_SQLITE.get_execution_options()
        )
        with as_faults():
            self.connection = self._engine.connect()

    def _connect(self) -> sqlite3.Connection:
        with as_faults(reading=False):
            self._driver = sqlite3.connect(
                sqlite_address(Path(os.path.realpath(self.path)), "rw"),
                uri=True,
                timeout=PATIENCE,
                isolation_level=None,
                check_same_thread=False,
            )
        try:
            # Without spilling, nothing reaches the file before the commit, so any change to it is another's.
            for pragma in (*DURABLE, "PRAGMA cache_spill = OFF"):
                self._driver.execute(pragma)
        except BaseException:
            self._driver.close()
            raise
        return self._driver

    def close(self) -> None:
        self.caught_up()
        self.connection.close()
        self._engine.dispose()

    def caught_up(self) -> None:
        if self.former:
            self.former.close()
        self.moved_on, self.former = False, None

    def _follow(self) -> None:
        """Open the file again if it has changed: SQLite would keep to the old one, or to its cache of it."""
        stamp = _Stamp.of(self.path)
        journals.check_belongs(self.path)
        if stamp == self._stamp:
            return
        if stamp.identity != self._stamp.identity and self.former is None:
            with suppress(sqlite3.Error):
                former = sqlite3.connect(":memory:", check_same_thread=False)
                self._driver.backup(former)
                self.former = former
        self.connection.invalidate()
        self.connection.rollback()
        self._stamp, self.moved_on = stamp, True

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
        if self.in_transaction:
            assert self._writing or not write, "a read cannot become a write"
            yield
            return
        with as_faults():
            self._follow()
            # SQLite would let the superuser write to a file that its owner has protected.
            if write and self._stamp.protected:
                raise faults.ReadOnly
            try:
                self.in_transaction, self._writing = True, write
                self.connection.exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")
                with self._changing() if write else nullcontext():
                    yield
                self.connection.commit()
            except BaseException:
                self.connection.rollback()
                with suppress(sqlite3.ProgrammingError):  # it could not be opened again
                    self._driver.rollback()
                raise
            finally:
                self.in_transaction = False

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """A sync program heeds no lock, and a commit into the copy that it has just brought would ruin it."""
        locked = _Stamp.of(self.path)
        # Whoever writes marks the file with their format, and may find that a newer program just did.
        if self._format() < FORMAT:
            self.connection.exec_driver_sql(f"PRAGMA user_version = {FORMAT}")
        yield
        now = _Stamp.of(self.path)
        if (now.identity, now.content) != (self._stamp.identity, locked.content):
            raise faults.Replaced
        self.connection.commit()
        if (now := _Stamp.of(self.path)).identity != self._stamp.identity:
            raise faults.Replaced
        self._stamp = now

    def copy_to(self, path: Path) -> None:
        """Inside a read, which keeps writers from committing, so the copy is of one instant."""
        with self.transaction():
            self.check_format()
            write_copy(self._driver, path)
