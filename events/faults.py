"""What can be wrong with a campaign file. The wording for users is in `campaign.story.file_errors`."""

import os
from pathlib import Path


def journal_of(path: Path) -> Path:
    """Where SQLite keeps what it needs to take back a write that is cut short."""
    return Path(os.path.realpath(path) + "-journal")


class LedgerFault(Exception):
    pass


class Missing(LedgerFault):
    pass


class AlreadyThere(LedgerFault):
    pass


class Foreign(LedgerFault):
    pass


class Newer(LedgerFault):
    pass


class Damaged(LedgerFault):
    pass


class Locked(LedgerFault):
    pass


class ReadOnly(LedgerFault):
    pass


class Full(LedgerFault):
    pass


class Inaccessible(LedgerFault):
    pass


class StrayJournal(LedgerFault):
    """A journal has this file's name, and is another's."""


class Replaced(LedgerFault):
    """Another copy took the file's place in the middle of a write."""
