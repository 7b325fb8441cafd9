"""The lines typed in `play`. They hold the GM's secrets, so they stay out of a folder that may be shared."""

import hashlib
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path

import click
from prompt_toolkit.history import FileHistory

_REMEMBERED = 5000


def history_file(campaign: Path) -> Path:
    """One for each campaign, in the user's own state folder."""
    if state := os.environ.get("XDG_STATE_HOME"):
        folder = Path(state, "campaign")
    elif sys.platform in ("win32", "darwin"):
        folder = Path(click.get_app_dir("campaign", roaming=False))
    else:
        folder = Path(os.path.expanduser("~/.local/state/campaign"))  # noqa: PTH111 (Path raises with no home)
    return folder / "history" / hashlib.sha256(os.fsencode(campaign.resolve())).hexdigest()[:16]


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
