"""An open campaign and the one thread that may use it."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from campaign import progress
from campaign.errors import Refused
from campaign.game import Campaign
from campaign.language import i18n
from campaign.language.i18n import _

T = TypeVar("T")


class Keeper:
    def __init__(
        self, path: Path, author: str, stopping: threading.Event, warn: Callable[[str], None]
    ) -> None:
        """`warn` is told when another copy takes the file's place."""
        self.stopping = stopping
        self._game = Campaign.open(path, author=author)
        self.replacements: list[str] = []
        """What it was told, each time."""

        def replaced(notice: str) -> None:
            self.replacements.append(notice)
            warn(notice)

        self._game.on_replaced = replaced
        self._thread = ThreadPoolExecutor(1, initializer=progress.listener.set, initargs=(self._go_on,))

    async def call(self, work: Callable[[Campaign], T]) -> T:
        """Do `work` when its turn comes, in the caller's language."""
        language = i18n.language()

        def run() -> T:
            with i18n.speaking(language):
                return work(self._game)

        return await asyncio.wrap_future(self._thread.submit(run))

    def _go_on(self, what: str, done: int, total: int) -> None:
        """Long work reports its progress, which is the chance to give it up on Ctrl-C."""
        if self.stopping.is_set():
            raise Refused(_("Interrupted."), _("An entry is recorded whole or not at all: see `log`."))

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
        self._game.close()
