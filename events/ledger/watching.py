"""Noticing that another copy has taken the place of an open campaign, as a sync program makes one do."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from events import chain, faults
from events.ledger.creation import write_copy
from events.ledger.store import Ledger


class Replacement(NamedTuple):
    had: int
    has: int
    """The latest entry of the file that was open, and that of the one that took its place."""
    whole: bool
    """The new file holds all that the old one did."""
    rescued: Path | None
    """Where the old one was saved, if that was needed and could be done."""


class FileWatch:
    def __init__(self, ledger: Ledger, replaced: Callable[[Replacement], None]) -> None:
        self._ledger, self._replaced = ledger, replaced
        with ledger.database.transaction():
            self._seen = self._last_link()

    def _last_link(self) -> tuple[int, bytes]:
        """Unlike `Ledger.head`, it lets a damaged file be opened, for `verify` to say what is wrong."""
        with suppress(faults.Damaged):
            return self._ledger.head()
        return 0, b""

    @contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[None]:
        database = self._ledger.database
        outermost = not database.in_transaction
        with database.transaction(write=write):
            if outermost and database.moved_on:
                self._catch_up()
            yield
            seen = self._last_link() if outermost and write else self._seen
        self._seen = seen

    def _catch_up(self) -> None:
        ledger, (had, link) = self._ledger, self._seen
        database, header = ledger.database, ledger.header_payload
        ledger.read_header()
        whole = header == ledger.header_payload and (not had or ledger.link(had) == link)
        head = self._last_link()
        if not whole or (database.former and head != self._seen):
            self._replaced(Replacement(had, head[0], whole, None if whole else self._rescue(link)))
        self._seen = head
        database.caught_up()

    def _rescue(self, link: bytes) -> Path | None:
        """Its name does not end as a campaign's does, so that commands still find only one in the folder."""
        database = self._ledger.database
        if database.former is None:
            return None
        path = database.path.with_name(f"{database.path.name}.replaced-{chain.seal(link)[:9]}")
        with suppress(faults.LedgerFault):
            write_copy(database.former, path)
        return path if path.exists() else None
