"""Where the program keeps what must stay out of a campaign's folder, which may be shared."""

import hashlib
import os
import sys
from pathlib import Path

import click


def private_file(kind: str, campaign: Path) -> Path:
    """One of each kind for each campaign, in the user's own state folder."""
    if state := os.environ.get("XDG_STATE_HOME"):
        folder = Path(state, "campaign")
    elif sys.platform in ("win32", "darwin"):
        folder = Path(click.get_app_dir("campaign", roaming=False))
    else:
        folder = Path(os.path.expanduser("~/.local/state/campaign"))  # noqa: PTH111 (Path raises with no home)
    return folder / kind / hashlib.sha256(os.fsencode(campaign.resolve())).hexdigest()[:16]
