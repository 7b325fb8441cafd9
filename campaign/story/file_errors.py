"""What to tell the user when the file is at fault."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from campaign.errors import Refused
from campaign.language.i18n import N_, _
from campaign.language.reasons import reason
from events import faults

if TYPE_CHECKING:
    from events.ledger.watching import Replacement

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
    faults.StrayJournal: (
        N_("{detail} was left by a write that was cut short, and would damage {path}."),
        N_(
            "Nothing was touched. If the file that it belongs to was moved or renamed, do the same with the "
            "journal. If that file is gone, move the journal to another folder."
        ),
    ),
    faults.Replaced: (
        N_("{path} was replaced by another copy just now, so this was not recorded."),
        N_("Look at `log`, then give the command again."),
    ),
}


def _detail(fault: faults.LedgerFault) -> str:
    said = str(fault)[:200]
    if isinstance(fault, faults.Damaged):
        return reason(said, _("some of its data cannot be read"))
    return reason(said, _("the system refuses")) if isinstance(fault, faults.Inaccessible) else said


@contextmanager
def explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except faults.LedgerFault as fault:
        cause, hint = _MESSAGES[type(fault)]
        advice = _(hint)
        if isinstance(fault, faults.Damaged | faults.Foreign) and faults.journal_of(path).exists():
            beside = _("{journal} lies beside it: a write was cut short. Keep the two together.")
            advice = f"{beside.format(journal=faults.journal_of(path).name)} {advice}"
        raise Refused(_(cause).format(path=path, detail=_detail(fault)), advice) from fault


def replacement_notice(path: Path, change: "Replacement") -> str:
    if change.whole:
        told = _("{path} was replaced by a later copy. Play goes on from its entry {has}.")
        return told.format(path=path, has=change.has)
    told = _(
        "{path} was replaced by another copy, which lacks some of what was here up to entry {had}. "
        "Play goes on from its entry {has}."
    )
    kept = (
        _("What was here is saved as {file}.").format(file=change.rescued.name)
        if change.rescued
        else _("Look for what was here among your sync program's conflicts or older versions.")
    )
    return f"{told.format(path=path, had=change.had, has=change.has)} {kept}"
