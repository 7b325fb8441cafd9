"""`advance`, `sleep` and `schedule`."""

from collections.abc import Sequence
from typing import Any

from campaign.calendar.lengths import OpenLength
from campaign.calendar.recurrence import parse_recurrence
from campaign.engine.command import Command
from campaign.errors import Unreadable
from campaign.language.i18n import N_, _
from campaign.language.words import choose, spellings
from cli.app import App
from cli.flows.recording import plainly, recording, take_draft, with_shared_options
from cli.flows.submitting import submit
from cli.parser.verbs import COMING_TIME, DURATION, argument, command, flag, option, read_length, words

_ENDS = spellings({"until_done": "done fini terminé", "until_next": "next suivant prochain"})


@recording(
    "advance",
    (
        "advance 4d",
        "advance --to morning",
        "advance --resume --dice wolf=2,3,2",
        "advance --until done --through",
    ),
    words("duration", "[DURATION]", required=False),
    option("--to", type=COMING_TIME, help=N_("Up to this time.")),
    option(
        "--until",
        metavar="done|next",
        help=N_("Until every agenda is carried out, or the next thing falls due."),
    ),
    flag("--resume", help=N_("After a halt: make its rolls, and pass the rest.")),
    flag("--through", help=N_("Never halt.")),
    details=N_("It halts before a roll that can kill a player character, so that the table can act or roll."),
)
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


sleep = plainly("sleep", "Sleep", ("sleep party",), argument("who"))


@command(
    "schedule",
    (
        N_('schedule "the rent is due" --in 5d --every 1w'),
        'schedule duel --on "day 4 06:00"',
        N_('schedule "the spring fair" --on "3 April" --every 1y'),
    ),
    *with_shared_options(
        words("text", "TEXT"),
        option("--in", "delay", type=DURATION, help=N_("After this long.")),
        option("--on", "due", type=COMING_TIME, help=N_("At this time.")),
        option(
            "--every",
            metavar="DURATION",
            help=N_("And again at this interval. Months and years follow the calendar."),
        ),
        option("--do", multiple=True, metavar="COMMAND", help=N_("A line that is played when it falls due.")),
        flag("--halt", help=N_("It stops an `advance`.")),
    ),
    records=True,
)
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
