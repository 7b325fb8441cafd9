"""`forecast`."""

from campaign.language.i18n import N_
from cli.flows.documents import OVERWRITE
from cli.flows.viewing import VIEW_OPTIONS
from cli.parser.verbs import COUNT, FILE, FIXED_DURATION, command, lazily, option, optional

forecast = command(
    "forecast",
    (
        "forecast 6w",
        "forecast 10d --who wolf,ysa",
        'forecast --to "day 31" --try "" --try "advance 10d; drink party"',
        N_('forecast 3w --try "rest wolf" --try "rest wolf; tend ysa wolf"'),
        "forecast 12d --script desert.txt --script river.txt --html roads.html",
        'forecast 20d --try "set party water={water}" --vary water=10..20 --target 95%',
    ),
    optional("seconds", metavar="[DURATION]", type=FIXED_DURATION),
    option("--to", metavar="TIME", help=N_("Up to this time, for every plan. A DURATION follows each plan.")),
    option(
        "--script",
        "files",
        type=FILE,
        multiple=True,
        help=N_("A plan: commands to play first, one a line. Several plans are compared."),
    ),
    option(
        "--try",
        "typed",
        multiple=True,
        metavar="COMMANDS",
        help=N_("A plan typed here, with ; between its commands. An empty one changes nothing."),
    ),
    option(
        "--vary",
        metavar="NAME=LOW..HIGH",
        help=N_("Try the plans with each value where they have its name in braces."),
    ),
    option(
        "--target",
        metavar="CHANCE",
        help=N_("With --vary: the chance wanted that everyone lives. Default: 95%."),
    ),
    option("--who", metavar="WHO", help=N_("Only what concerns them.")),
    option("--trials", type=COUNT, help=N_("How many times. Default: 2000.")),
    option("--seed", metavar="TEXT", help=N_("The same seed gives the same forecast.")),
    option("--workers", type=COUNT, help=N_("How many processes. Default: one for each core.")),
    option("--html", type=FILE, help=N_("Also write it as one page, with charts.")),
    OVERWRITE,
    *VIEW_OPTIONS,
)(lazily("cli.commands.handlers.forecast:forecast"))
