"""Other processes that play trials. They are always spawned: it works everywhere, and beside threads."""

import gc
import os
import signal
import sys
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager, suppress
from multiprocessing import get_context, parent_process
from threading import Thread

from campaign.forecast.tally import Tally
from campaign.forecast.trial import Job, Trials
from campaign.language import i18n

_BATCHES_AHEAD = 3
"""For each process. It must not run out of work while this one is playing a batch of its own."""


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A process begun in this block inherits the mask, and so prints no traceback while it is loading."""
    if sys.platform == "win32":
        yield
        return
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _begin(language: str, collecting: tuple[int, int, int]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    i18n.set_language(language)
    gc.set_threshold(*collecting)
    Thread(target=_end_with_parent, daemon=True).start()


_prepared: list[Trials] = []
"""A worker has one job all its life, and plays only once what its trials share."""


def _play(job: Job, numbers: range) -> Tally:
    if not _prepared:
        _prepared.append(Trials(job))
    return Tally.of(_prepared[0], numbers)


class Crew:
    """If its processes cannot start, or one is killed, it takes no more work and plays what they had."""

    def __init__(self, own: Trials, size: int) -> None:
        self._own, self._size = own, size
        self._given: dict[Future[Tally], range] = {}
        self._pool: ProcessPoolExecutor | None = None
        with suppress(OSError, NotImplementedError):
            self._pool = ProcessPoolExecutor(
                size, get_context("spawn"), _begin, (i18n.language(), gc.get_threshold())
            )

    def take(self, numbers: range) -> bool:
        """Hand over a batch, if there is room for it."""
        if self._pool is None or len(self._given) >= self._size * _BATCHES_AHEAD:
            return False
        try:
            with _deaf_to_ctrl_c():
                self._given[self._pool.submit(_play, self._own.job, numbers)] = numbers
        except (OSError, BrokenExecutor):
            self._size = 0
            return False
        return True

    def finished(self, *, waiting: bool) -> Iterator[Tally]:
        # Windows does not interrupt a wait that has no end.
        for future in wait(self._given, timeout=0.1 if waiting else 0).done:
            numbers = self._given.pop(future)
            yield (
                Tally.of(self._own, numbers)
                if isinstance(future.exception(), BrokenExecutor)
                else future.result()
            )

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
