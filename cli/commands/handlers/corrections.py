"""What `undo`, `redo`, `amend` and `insert` do."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from campaign.dice.typed import Typed
from campaign.engine.deciding import Request
from campaign.errors import Unreadable
from campaign.language.i18n import _
from campaign.story.corrections import Amend, Insert, Redo, Retouch, Undo
from campaign.story.corrections.base import parts_of
from cli.app import App
from cli.drafts import Manner
from cli.flows.correcting import take_manner
from cli.flows.submitting import correct
from cli.parser import lines
from cli.parser.drafting import draft_of
from cli.parser.languages import in_english, spoken
from cli.parser.retyping import says_the_same, without
from events.records import Record

_DICE = ("dice", "total", "outcome")


def undo(app: App, entry: int | None, reason: str, **given: Any) -> None:
    manner = take_manner(given)
    correct(
        app,
        Undo(entry, reason=reason, keep=manner.keep, line=lines.join(app.words)),
        manner,
        asks=entry is not None,
    )


def redo(app: App, reason: str, **given: Any) -> None:
    manner = take_manner(given)
    correct(app, Redo(reason=reason, keep=manner.keep, line=lines.join(app.words)), manner, asks=False)


def _inner(app: App, inner: Sequence[str], given: dict[str, Any], time: int) -> tuple[Request, Manner]:
    """The command after `--`, for a place in the story at `time`. Its options may stand on either side."""

    if not inner:
        raise Unreadable(_("A command is missing."), _("Put it after --, as in `amend 12 -- hurt wolf 3`."))
    with app.placed_at(lambda: time):
        draft = draft_of(app, inner)
    dice = Typed.parse(*(given[name] for name in _DICE))
    if draft.ask:
        raise Unreadable(_("A correction cannot ask for dice."), _("Give the dice with --dice."))
    request = replace(
        draft.request,
        dice=draft.request.dice or dice,
        secret=draft.request.secret or given["secret"],
        tell=(*draft.request.tell, *given["tell"]),
    )
    return request, take_manner(given).joined(draft.manner)


def _first_part(app: App, entry: int) -> Record:
    with app.game.transaction():
        return parts_of(app.game, entry)[0]


def _retouched(line: str, given: dict[str, Any], public: bool) -> list[str]:
    """An entry's words, with its new dice in place of the old, and without a secrecy that is lifted."""
    dice = [word for name in _DICE for value in given[name] for word in (spoken(f"--{name}"), value)]
    seats = [word for value in given["tell"] for word in (spoken("--tell"), value)]
    replaced = [
        *(f"--{name}" for name in _DICE if dice),
        *["--tell"] * bool(seats or public or given["secret"]),
    ]
    kept = without(line, replaced, ["--secret"] * public)
    cut = kept.index("--") if "--" in kept else len(kept)
    return kept and [*kept[:cut], *dice, *seats, *kept[cut:]]


def amend(app: App, entry: int, inner: Sequence[str], public: bool, reason: str, **given: Any) -> None:
    if public and (given["secret"] or given["tell"]):
        raise Unreadable(_("An entry is either secret or public."), _("Give one of --secret and --public."))
    first, secret, tell = _first_part(app, entry), given["secret"], tuple(given["tell"])
    act = app.game.commands.read(first.act)
    stored, dice = act.line, Typed.parse(*(given[name] for name in _DICE))
    how: dict[str, Any] = {"reason": reason, "line": lines.join(app.words)}
    # An entry's own line must change nothing, though it may read otherwise today: it is not read again.
    # A file of rules is, since the same line is how its faults are mended.
    again = bool(dice) or act.command.type == "set_homebrew"
    if (not again and list(inner) == lines.split(stored)) if inner else (dice or public or secret or tell):
        manner = take_manner(given)
    else:
        request, manner = _inner(app, inner, given, first.start)
        if again or not says_the_same(stored, lines.join(inner)):
            correct(app, Amend(entry, request, public, **how), manner)
            return
        secret, tell, how["reason"] = request.secret, request.tell, reason or request.reason
    typed, secrecy = _retouched(stored, given, public), False if public else secret or None
    correct(
        app,
        Retouch(entry, dice, secrecy, lines.join(typed), "--through" in in_english(typed), tell, **how),
        manner,
    )


def insert(
    app: App, before: int | None, at: int | None, inner: Sequence[str], reason: str, **given: Any
) -> None:
    if (before is None) == (at is None):
        raise Unreadable(_("Where does it go?"), _("Give one of --before ENTRY and --at TIME."))
    time = (at or 0) if before is None else _first_part(app, before).start
    request, manner = _inner(app, inner, given, time)
    correct(
        app,
        Insert((request,), before, at, reason=reason, keep=manner.keep, line=lines.join(app.words)),
        manner,
    )
