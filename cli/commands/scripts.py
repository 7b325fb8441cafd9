"""`run`."""

from campaign.language.i18n import N_
from cli.flows.correcting import CORRECTION_OPTIONS
from cli.flows.recording import REASON
from cli.parser.verbs import ENTRY, FILE, argument, command, lazily, option

run = command(
    "run",
    ("run winter.txt --dry-run", "run forgotten-scene.txt --before 40"),
    argument("path", type=FILE, metavar="SCRIPT|-"),
    option("--before", type=ENTRY, help=N_("Insert the script's entries just before this one.")),
    *(REASON, *CORRECTION_OPTIONS),
)(lazily("cli.commands.handlers.scripts:run"))
