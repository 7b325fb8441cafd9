"""`advance`, `sleep` and `schedule`."""

from campaign.language.i18n import N_
from cli.flows.recording import plainly, recording, with_shared_options
from cli.parser.verbs import COMING_TIME, DURATION, argument, command, flag, lazily, option, words

advance = recording(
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
)(lazily("cli.commands.handlers.time:advance"))


sleep = plainly("sleep", "Sleep", ("sleep party",), argument("who"))


schedule = command(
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
)(lazily("cli.commands.handlers.time:schedule"))
