"""Which campaign file is meant, and what a new one is called."""

import os
import re
from contextlib import closing, suppress
from pathlib import Path

from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.systems import NAMES
from events.folders import sqlite_address, typed_path

SUFFIX = ".campaign"
_DEMO = re.compile(rf"demo-({'|'.join(NAMES)})(-\d+)?")


class NoCampaign(Refused):
    pass


def named_file(option: str | None) -> Path | None:
    named = option or os.environ.get("CAMPAIGN_FILE")
    return typed_path(named) if named else None


def find_file(option: str | None) -> Path:
    """`-f`, else `CAMPAIGN_FILE`, else the only one in the folder. A demo never gets in the way of a real one."""
    if named := named_file(option):
        return named
    # On a drive that is not its own, macOS keeps what it knows of `saga.campaign` in `._saga.campaign`.
    found = sorted(path for path in Path().glob(f"*{SUFFIX}") if path.is_file() and path.name[:2] != "._")
    if not found:
        raise NoCampaign(
            _("There is no campaign in this folder."),
            _("Begin one with `campaign new NAME --system flags`, or name a file with -f."),
        )
    real = [path for path in found if not _DEMO.fullmatch(path.stem)]
    if len(real) > 1:
        raise Refused(
            _("There are several campaigns here: {files}.").format(
                files=", ".join(path.name for path in real[:8])
            ),
            _("Choose one with -f FILE, or set CAMPAIGN_FILE."),
        )
    return real[0] if real else max(found, key=lambda path: path.stat().st_mtime_ns)


def file_for(name: str) -> Path:
    stem = re.sub(r"[^\w]+", "-", name.casefold()).strip("-")[:50]
    return Path(f"{stem or 'campaign'}{SUFFIX}")


def peek_system(path: Path) -> str | None:
    """For help and completion, which show a system's own commands and cannot wait for sqlmodel to load."""
    import sqlite3

    with suppress(sqlite3.Error, OSError, TypeError, ValueError):
        # The header never changes, so it is read with no lock, and with no journal played back.
        with closing(
            sqlite3.connect(sqlite_address(path.resolve(), "ro") + "&immutable=1", uri=True)
        ) as file:
            file.execute("PRAGMA writable_schema = ON")  # or a half-written file is refused for its size
            (name,) = file.execute("SELECT json_extract(payload, '$.system') FROM header").fetchone()
        return name if isinstance(name, str) else None
    return None
