"""What `advance` and `schedule` do."""

from collections.abc import Sequence
from typing import Any

from campaign.calendar.lengths import OpenLength
from campaign.calendar.recurrence import parse_recurrence
from campaign.engine.command import Command
from campaign.errors import Unreadable
from campaign.language.i18n import _
from campaign.language.words import choose, spellings
from cli.app import App
from cli.flows.recording import take_draft
from cli.flows.submitting import submit
from cli.parser.verbs import read_length

_ENDS = spellings({"until_done": "done fini terminé", "until_next": "next suivant prochain"})


def advance(
    app: App, duration: Sequence[str], to: int | None, until: str | None, resume: bool, through: bool
) -> Command:
    if sum((bool(duration), to is not None, until is not None, resume)) != 1:
        raise Unreadable(
            _("How far should the clock go?"),
            _("Give one of: a duration such as 3d, --to TIME, --until done, --until next, --resume."),
        )
    seconds = read_length(app, " ".join(duration)) if duration else None
    if isinstance(seconds, OpenLength) and seconds.amount.isdigit():
        seconds = int(seconds.amount) * (seconds.unit or app.round_length())
    ends = {choose(until, _ENDS): True} if until is not None else {}
    return app.command("Advance", seconds=seconds, to=to, resume=resume, through=through, **ends)


def schedule(app: App, text: Sequence[str], do: Sequence[str], halt: bool, **given: Any) -> None:
    if given["delay"] is not None and given["due"] is not None:
        raise Unreadable(_("When is it due?"), _("Give one of --in DURATION and --on TIME."))
    if given["at"] and given["delay"] is None and given["due"] is None:
        # With no other time given, --at can only mean when it is due.
        given["due"], given["at"] = app.time(given["at"], ahead=True), None
    if (every := given["every"]) is not None:
        given["recurs"] = parse_recurrence(every)
        given["every"] = None if given["recurs"] else read_length(app, every)
    complete = take_draft(app, given)
    if do or halt:
        from cli.flows.homebrew import body_of

        given["body"] = body_of(app, do, halt)
    submit(
        app, complete(app.command("OwnSchedule" if do or halt else "Schedule", text=" ".join(text), **given))
    )
