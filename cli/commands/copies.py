"""`export`, `import` and `backup`."""

import click

from campaign.language.i18n import N_
from cli.flows.documents import OVERWRITE
from cli.flows.viewing import VIEW_OPTIONS
from cli.parser.verbs import FILE, argument, command, lazily, option
from cli.render.csv import SEPARATORS

export = command(
    "export",
    (
        "export saga.jsonl",
        "export rolls.csv --what rolls --player",
        'export party.csv --what sheets --at "day 3"',
    ),
    argument("path", type=FILE, metavar="FILE"),
    option("--what", type=click.Choice(("log", "rolls", "sheets")), help=N_("Which table. Default: log.")),
    option(
        "--separator",
        type=click.Choice(tuple(SEPARATORS)),
        help=N_("Default: comma in English, semicolon in French."),
    ),
    OVERWRITE,
    *VIEW_OPTIONS,
    details=N_("A file named .csv or .tsv is a table for a spreadsheet. Any other is what `import` reads."),
)(lazily("cli.commands.handlers.copies:export"))


import_ledger = command(
    "import",
    ("import saga.jsonl", "-f copy.campaign import saga.jsonl"),
    argument("path", type=FILE, metavar="FILE"),
    needs_campaign=False,
    standalone=True,
)(lazily("cli.commands.handlers.copies:import_ledger"))


backup = command(
    "backup",
    ("backup ../safe/saga.campaign",),
    argument("path", type=FILE, metavar="FILE"),
)(lazily("cli.commands.handlers.copies:backup"))
