"""`undo`, `redo`, `amend`, `insert`, `dispute` and `settle`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from campaign.errors import Unreadable
from campaign.i18n import N_, _
from cli import lines
from cli.app import App
from cli.correcting import CORRECTION_OPTIONS, Manner, correct
from cli.parsing import ENTRY, TIME, argument, command, flag, option, optional, words
from cli.recording import DICE_OPTIONS, REASON, recording

if TYPE_CHECKING:
    from campaign.commands.base import Command
    from campaign.deciding import Request

_OPTIONS = (REASON, *CORRECTION_OPTIONS)
_INNER = (
    words("inner", "-- COMMAND", required=False),
    *DICE_OPTIONS[:3],
    flag("--secret", help=N_("Hide it from the players' view.")),
)
_NOT_REPEATED = ("--dice", "--total", "--outcome", "--at", "--ask", "--secret", "--dry-run")


@command(
    "undo",
    N_("Take back the latest thing done, or any entry."),
    ("undo", "undo 12 --dry-run"),
    *(optional("entry", type=ENTRY), *_OPTIONS),
    details=N_(
        "Repeated, it walks further back. Nothing is erased: `log --all` still shows what was undone."
    ),
)
def undo(app: App, entry: int | None, reason: str, **given: Any) -> None:
    from campaign.corrections import Undo

    manner = Manner.take(given)
    correct(
        app,
        Undo(entry, reason=reason, keep=manner.keep, line=lines.join(app.words)),
        manner,
        asks=entry is not None,
    )


@command("redo", N_("Bring back what was just undone."), ("redo",), *_OPTIONS)
def redo(app: App, reason: str, **given: Any) -> None:
    from campaign.corrections import Redo

    manner = Manner.take(given)
    correct(app, Redo(reason=reason, keep=manner.keep, line=lines.join(app.words)), manner, asks=False)


def _inner(app: App, inner: Sequence[str], given: dict[str, Any]) -> "tuple[Request, Manner]":
    """The command after `--`. Its options may stand on either side."""
    from msgspec.structs import replace

    from campaign.dice.typed import Typed
    from cli.scripts import draft_of

    if not inner:
        raise Unreadable(_("A command is missing."), _("Put it after --, as in `amend 12 -- hurt wolf 3`."))
    draft, dice = draft_of(app, inner), Typed.parse(given["dice"], given["total"], given["outcome"])
    if draft.ask:
        raise Unreadable(_("A correction cannot ask for dice."), _("Give the dice with --dice."))
    request = replace(
        draft.request, dice=draft.request.dice or dice, secret=draft.request.secret or given["secret"]
    )
    return request, Manner.take(given).joined(draft.manner)


def _same_command(app: App, entry: int) -> list[str]:
    """An entry's line without its dice, for an amendment that changes only those, or the secrecy."""
    from campaign.corrections.base import parts_of

    with app.game.transaction():
        typed = iter(lines.split(app.game.commands.read(parts_of(app.game, entry)[0].act).line))
    kept = []
    for word in typed:
        if word.partition("=")[0] not in _NOT_REPEATED:
            kept.append(word)
        elif word in _NOT_REPEATED[:4]:
            next(typed, None)
    return kept


@command(
    "amend",
    N_("Replace an entry's command or dice, and decide again what follows."),
    (
        "amend 12 -- hurt wolf 3",
        'amend 7 --reason "he had the tools" -- check wolf HA crochetage --bonus 2',
        "amend last --dice 6,5,1",
    ),
    argument("entry", type=ENTRY),
    *_INNER,
    flag("--public", help=N_("Let the players see an entry that was secret.")),
    *_OPTIONS,
    details=N_("New --dice win; otherwise the faces, the points spent on them and the secrecy carry over."),
)
def amend(app: App, entry: int, inner: Sequence[str], public: bool, reason: str, **given: Any) -> None:
    from campaign.corrections import Amend

    if not inner and (public or any(given[name] for name in ("dice", "total", "outcome", "secret"))):
        inner = _same_command(app, entry)
    request, manner = _inner(app, inner, given)
    line = lines.join(app.words)
    correct(app, Amend(entry, request, public, reason=reason, keep=manner.keep, line=line), manner)


@command(
    "insert",
    N_("Add a forgotten entry to the past, and decide again what follows."),
    (
        'insert --at "day 3 14:00" --reason "they crossed a river" -- drink party',
        "insert --before 12 -- heal wolf 2",
    ),
    option("--before", type=ENTRY, help=N_("Just before this entry.")),
    option("--at", type=TIME, help=N_("At this game time, even inside an advance.")),
    *(*_INNER, *_OPTIONS),
)
def insert(
    app: App, before: int | None, at: int | None, inner: Sequence[str], reason: str, **given: Any
) -> None:
    from campaign.corrections import Insert

    if (before is None) == (at is None):
        raise Unreadable(_("Where does it go?"), _("Give one of --before ENTRY and --at TIME."))
    request, manner = _inner(app, inner, given)
    correct(
        app,
        Insert((request,), before, at, reason=reason, keep=manner.keep, line=lines.join(app.words)),
        manner,
    )


_AFFAIR = (argument("entry", type=ENTRY), words("text", "TEXT"))


@recording(
    "dispute", N_("Record an objection to an entry."), ('dispute 12 "We drank at the river"',), *_AFFAIR
)
def dispute(app: App, entry: int, text: Sequence[str]) -> "Command":
    return app.command("Dispute", entry=entry, text=" ".join(text))


@recording("settle", N_("Record the ruling on an objection."), ('settle 12 "They did: he lives"',), *_AFFAIR)
def settle(app: App, entry: int, text: Sequence[str]) -> "Command":
    return app.command("Settle", entry=entry, text=" ".join(text))
