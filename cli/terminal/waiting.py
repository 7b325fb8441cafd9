"""A progress bar on stderr, for work that turns out to be long."""

import time
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.progress import Progress

_PATIENCE = 0.4
"""Seconds of work before a bar is worth showing."""


class ProgressBar:
    def __init__(self) -> None:
        self._bar: Progress | None = None
        self._began: float | None = None

    def update(self, what: str, done: int, total: int) -> None:
        self._began = self._began or time.monotonic()
        if self._bar is None and time.monotonic() - self._began > _PATIENCE:
            from rich.console import Console
            from rich.progress import Progress

            self._bar = Progress(
                console=Console(stderr=True), transient=True, redirect_stdout=False, redirect_stderr=False
            )
            self._bar.add_task(what)
            self._bar.start()
        if self._bar is not None:
            self._bar.update(self._bar.task_ids[0], description=what, completed=done, total=total)

    def close(self) -> None:
        if self._bar is not None:
            self._bar.stop()
        self._bar = self._began = None
