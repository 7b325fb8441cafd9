"""What the pages keep from one `serve` to the next, outside the ledger: keys, proposals and calls."""

import sqlite3
import threading
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from campaign.errors import Refused
from campaign.game import Campaign
from campaign.language.i18n import _
from campaign.language.reasons import os_reason, reason
from cli.flows.private_files import private_file

T = TypeVar("T")

_SCHEMA = "CREATE TABLE IF NOT EXISTS items (shelf TEXT, name TEXT, item BLOB, PRIMARY KEY (shelf, name))"


def locker_file(game: Campaign) -> Path:
    """Neither a copy of the campaign nor another one that takes its name inherits the players' keys."""
    place = private_file("seats", game.path)
    return place.with_name(f"{place.name}-{game.identity[:16]}")


class Locker:
    """A small database that only its owner can read. Any thread may use it, and so may another `serve`."""

    def __init__(self, path: Path | None = None) -> None:
        """With no path, it lasts until it is closed."""
        self.path, self._lock = path, threading.Lock()
        try:
            if path:
                if not path.is_absolute():
                    raise OSError(_("no home folder"))
                path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                path.touch(mode=0o600)
            self._database = sqlite3.connect(
                path or ":memory:", isolation_level=None, check_same_thread=False
            )
        except (OSError, sqlite3.Error) as error:
            raise self._refusal(error) from None
        try:
            self.run(_SCHEMA)
        except Refused:
            self.close()
            raise

    def _refusal(self, error: Exception) -> Refused:
        return Refused(
            _("The players' keys and proposals cannot be kept in {path}: {reason}.").format(
                path=self.path,
                reason=os_reason(error)
                if isinstance(error, OSError)
                else reason(str(error), _("some of its data cannot be read")),
            ),
            _("Check that you may write there. If it is damaged, delete it: the players get new addresses."),
        )

    def run(self, statement: str, *values: str | bytes) -> list[Any]:
        """One statement, all or nothing."""
        try:
            with self._lock:
                return self._database.execute(statement, values).fetchall()
        except sqlite3.Error as error:
            raise self._refusal(error) from None

    def change(self, statement: str, *values: str | bytes) -> bool:
        """Says whether the statement changed anything."""
        try:
            with self._lock:
                return self._database.execute(statement, values).rowcount > 0
        except sqlite3.Error as error:
            raise self._refusal(error) from None

    def version(self) -> tuple[int, int]:
        """It differs after any change, by this process or another."""
        return self.run("PRAGMA data_version")[0][0], self._database.total_changes

    def close(self) -> None:
        self._database.close()


class Shelf(Generic[T]):
    """Items of one type, by name, in the order they were put there."""

    def __init__(self, locker: Locker, shelf: str, kind: type[T]) -> None:
        self._locker, self._shelf = locker, shelf
        self._decode = msgspec.json.Decoder(kind).decode

    def all(self) -> dict[str, T]:
        rows = self._locker.run("SELECT name, item FROM items WHERE shelf = ? ORDER BY rowid", self._shelf)
        return {name: self._decode(item) for name, item in rows}

    def get(self, name: str) -> T | None:
        rows = self._locker.run("SELECT item FROM items WHERE shelf = ? AND name = ?", self._shelf, name)
        return self._decode(rows[0][0]) if rows else None

    def keep(self, name: str, item: T) -> T:
        """The item of that name, which is this one if there was none."""
        statement = "INSERT OR IGNORE INTO items VALUES (?, ?, ?)"
        if self.get(name) is None:
            self._locker.change(statement, self._shelf, name, msgspec.json.encode(item))
        return self.get(name) or item

    def swap(self, name: str, old: T, new: T) -> bool:
        """False if someone else changed it first."""
        statement = "UPDATE items SET item = ? WHERE shelf = ? AND name = ? AND item = ?"
        return self._locker.change(
            statement, msgspec.json.encode(new), self._shelf, name, msgspec.json.encode(old)
        )

    def put_last(self, name: str) -> None:
        statement = "UPDATE items SET rowid = (SELECT max(rowid) + 1 FROM items) WHERE shelf = ? AND name = ?"
        self._locker.change(statement, self._shelf, name)

    def remove(self, name: str) -> bool:
        return self._locker.change("DELETE FROM items WHERE shelf = ? AND name = ?", self._shelf, name)
