"""`sheet` and `recap`."""

from campaign.language.i18n import N_
from cli.flows.documents import OVERWRITE, format_option
from cli.flows.viewing import GROUP, VIEW_OPTIONS, reading
from cli.parser.verbs import COUNT, TIME, argument, command, flag, lazily, option, optional

sheet = reading(
    "sheet",
    (
        "sheet wolf",
        "sheet wolf --as-of 12",
        "sheet party --player --html party.html",
        "sheet wolf --toml wolf.toml",
    ),
    argument("who"),
    format_option("--html", help=N_("As a web page, which prints a character to a page.")),
    format_option("--toml", help=N_("As a file that `add --from` reads.")),
    OVERWRITE,
)(lazily("cli.commands.handlers.documents:sheet"))


recap = command(
    "recap",
    (
        "recap",
        "recap --brief --markdown",
        "recap 3 --player --html session-3.html",
        'recap --since "day 3" --until "day 9" --markdown',
    ),
    optional("number", type=COUNT, metavar="[SESSION]"),
    option("--session", type=COUNT, help=N_("Only this session.")),
    option("--since", type=TIME, help=N_("From this game time.")),
    option("--until", type=TIME, help=N_("Up to this game time.")),
    GROUP,
    option("--who", metavar="WHO", help=N_("Only what concerns them.")),
    flag("--all", "everything", help=N_("The whole story.")),
    flag("--full", help=N_("With the dice, the turns and the rulings.")),
    flag("--brief", help=N_("To send to the players: the story alone, and no secret.")),
    format_option("--markdown", "--md", help=N_("As Markdown.")),
    format_option("--html", help=N_("As a web page, in one file.")),
    OVERWRITE,
    *VIEW_OPTIONS,
    details=N_("By default, the latest session. Add --player for a handout with no secret in it."),
)(lazily("cli.commands.handlers.documents:recap"))
