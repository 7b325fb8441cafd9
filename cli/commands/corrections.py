"""`undo`, `redo`, `amend`, `insert`, `dispute` and `settle`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from campaign.language.i18n import N_
from cli.app import App
from cli.flows.correcting import CORRECTION_OPTIONS
from cli.flows.recording import DICE_OPTIONS, REASON, SECRECY_OPTIONS, recording
from cli.parser.verbs import ENTRY, TIME, argument, command, flag, lazily, option, optional, words

if TYPE_CHECKING:
    from campaign.engine.command import Command


_OPTIONS = (REASON, *CORRECTION_OPTIONS)
_INNER = (
    words("inner", "-- COMMAND", required=False),
    *DICE_OPTIONS[:3],
    *SECRECY_OPTIONS,
)


undo = command(
    "undo",
    ("undo", "undo 12 --dry-run"),
    *(optional("entry", type=ENTRY), *_OPTIONS),
    details=N_(
        "Repeated, it walks further back. Nothing is erased: `log --all` still shows what was undone."
    ),
)(lazily("cli.commands.handlers.corrections:undo"))


redo = command("redo", ("redo",), *_OPTIONS)(lazily("cli.commands.handlers.corrections:redo"))


amend = command(
    "amend",
    (
        "amend 12 -- hurt wolf 3",
        N_('amend 7 --reason "he had the tools" -- check wolf HA crochetage --bonus 2'),
        "amend last --dice 6,5,1",
    ),
    argument("entry", type=ENTRY),
    *_INNER,
    flag("--public", help=N_("Let the players see an entry that was secret.")),
    *_OPTIONS,
    details=N_("New --dice win; otherwise the faces, the points spent on them and the secrecy carry over."),
)(lazily("cli.commands.handlers.corrections:amend"))


insert = command(
    "insert",
    (
        N_('insert --at "day 3 14:00" --reason "they crossed a river" -- drink party'),
        "insert --before 12 -- heal wolf 2",
    ),
    option("--before", type=ENTRY, help=N_("Just before this entry.")),
    option("--at", type=TIME, help=N_("At this game time, even inside an advance.")),
    *(*_INNER, *_OPTIONS),
)(lazily("cli.commands.handlers.corrections:insert"))


_AFFAIR = (argument("entry", type=ENTRY), words("text", "TEXT"))


@recording("dispute", (N_('dispute 12 "We drank at the river"'),), *_AFFAIR)
def dispute(app: App, entry: int, text: Sequence[str]) -> "Command":
    return app.command("Dispute", entry=entry, text=" ".join(text))


@recording(
    "settle",
    (N_('settle 12 "They did: he lives"'),),
    *_AFFAIR,
    flag("--public", help=N_("Let the players see the ruling.")),
)
def settle(app: App, entry: int, text: Sequence[str], public: bool) -> "Command":
    return app.command("Settle", entry=entry, text=" ".join(text), public=public)
