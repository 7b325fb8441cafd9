"""The lines typed in `play`. They hold the GM's secrets, so they stay out of a folder that may be shared."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path

from prompt_toolkit.history import FileHistory

from cli.flows.private_files import private_file

_REMEMBERED = 5000


def history_file(campaign: Path) -> Path:
    return private_file("history", campaign)


class PrivateHistory(FileHistory):
    """Only its owner can read it. If it cannot be kept, it lasts as long as the shell."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.path = path

    def load_history_strings(self) -> Iterable[str]:
        with suppress(OSError):
            return list(islice(super().load_history_strings(), _REMEMBERED))
        return []

    def store_string(self, string: str) -> None:
        with suppress(OSError, UnicodeError):
            if self.path.is_absolute():
                self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                self.path.touch(mode=0o600)
                super().store_string(string)
