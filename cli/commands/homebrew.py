"""`homebrew`, `use` and `draw`."""

from campaign.language.i18n import N_
from cli.flows.documents import OVERWRITE, TO_TOML
from cli.flows.recording import recording, with_shared_options
from cli.flows.viewing import AS_OF, AUDIENCE
from cli.parser.verbs import FILE, argument, command, flag, lazily, optional, words

homebrew = command(
    "homebrew",
    ("homebrew", "homebrew --example --toml maison.toml", "homebrew maison.toml"),
    *with_shared_options(
        optional("source", type=FILE, metavar="[FILE]"),
        flag("--example", help=N_("Print a commented file, to start your own from.")),
        TO_TOML,
        OVERWRITE,
        AS_OF,
        *AUDIENCE,
    ),
    details=N_("A file's rules take the place of the last file's. The campaign then needs the file no more."),
    needs_campaign=False,
    records=True,
)(lazily("cli.commands.handlers.homebrew:homebrew"))


use = recording(
    "use",
    ("use ysa Soin wolf",),
    argument("who"),
    words("what", "ACTION [TARGET]…"),
    details=N_("Actions are written in the table's file: see `homebrew --example`."),
)(lazily("cli.commands.handlers.homebrew:use"))


draw = recording(
    "draw",
    ("draw Désert", "draw Désert wolf --dice 5"),
    words("what", "TABLE [WHO]"),
    details=N_("Tables are written in the table's file: see `homebrew --example`."),
)(lazily("cli.commands.handlers.homebrew:draw"))
