"""What to tell the user when the file is at fault."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from campaign.errors import Refused
from campaign.language.i18n import N_, _
from events import faults

_MESSAGES: dict[type[faults.LedgerFault], tuple[str, str]] = {
    faults.Missing: (
        N_("{path} does not exist."),
        N_("Check the path, or begin a campaign with `campaign new`."),
    ),
    faults.AlreadyThere: (
        N_("{path} already exists."),
        N_("Nothing is ever overwritten: choose another name."),
    ),
    faults.Foreign: (
        N_("{path} is not a campaign file."),
        N_("Check the path. An export is opened with `campaign import`."),
    ),
    faults.Newer: (
        N_("{path} is in format {detail}, which is newer than this program."),
        N_("Upgrade the program. The file was not touched."),
    ),
    faults.Damaged: (
        N_("{path} is damaged ({detail})."),
        N_("Keep a copy of it, see what `campaign verify` says, and go back to a backup or an export."),
    ),
    faults.Locked: (N_("{path} is locked by another program."), N_("Close that program, or try again.")),
    faults.ReadOnly: (
        N_("{path} is read-only."),
        N_("Allow writing to the file and its folder, or work on a copy."),
    ),
    faults.Full: (
        N_("The disk that holds {path} is full."),
        N_("Free some space and try again: nothing was lost."),
    ),
    faults.Inaccessible: (
        N_("{path} cannot be read or written ({detail})."),
        N_("Check the folder, its permissions and the free space, then try again."),
    ),
}


@contextmanager
def explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except faults.LedgerFault as fault:
        cause, hint = _MESSAGES[type(fault)]
        raise Refused(_(cause).format(path=path, detail=str(fault)[:200]), _(hint)) from fault
