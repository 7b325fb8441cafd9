"""`demo`, `new` and `calendar`."""

import click

from campaign.language.i18n import N_
from campaign.systems import NAMES
from cli.flows.documents import OVERWRITE, TO_TOML
from cli.flows.recording import with_shared_options
from cli.flows.viewing import AS_OF, AUDIENCE
from cli.parser.verbs import FILE, SYSTEM, argument, command, flag, lazily, option, optional
from events.folders import typed_path

_START = option("--start", metavar="DATE", help=N_("The date of the campaign's first day."))
_WHICH = option("--which", metavar="NAME", help=N_("Which calendar, if the file holds several."))


class _GameOrFile(click.Choice[str]):
    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        path = typed_path(value)
        is_a_file = value.casefold() not in NAMES and (path.suffix or path.is_file())
        return value if is_a_file else super().convert(value, param, ctx)


demo = command(
    "demo",
    ("demo", "demo --system arpeges"),
    option("--system", type=SYSTEM, default=NAMES[0], help=N_("The game system.")),
    needs_campaign=False,
    standalone=True,
)(lazily("cli.flows.demo:play_demo"))


new = command(
    "new",
    (
        'new "Ankh-Morpork" --system flags',
        'new Harptos --system dagger --calendar harptos.json --start "1 Hammer 1492"',
    ),
    argument("name"),
    option(
        "--system",
        type=_GameOrFile(NAMES, case_sensitive=False),
        metavar="NAME|FILE",
        required=True,
        help=N_("A game that `systems` lists, or a game's file."),
    ),
    option("--seed", metavar="TEXT", help=N_("What the program's dice derive from. Default: a random one.")),
    option("--calendar", metavar="NAME|FILE", help=N_("days, gregorian, or a calendar file. Default: days.")),
    _START,
    _WHICH,
    option("--homebrew", type=FILE, help=N_("A file of the table's own rules.")),
    needs_campaign=False,
    standalone=True,
)(lazily("cli.commands.handlers.campaigns:new"))


calendar = command(
    "calendar",
    ("calendar", 'calendar gregorian --today "3 March 1201"', "calendar --example --toml world.toml"),
    *with_shared_options(
        optional("source", metavar="[NAME|FILE]"),
        _START,
        option("--today", metavar="DATE", help=N_("Today's date in that calendar.")),
        _WHICH,
        flag("--example", help=N_("Print a commented calendar file, to start your own from.")),
        TO_TOML,
        OVERWRITE,
        AS_OF,
        *AUDIENCE,
    ),
    needs_campaign=False,
    records=True,
)(lazily("cli.commands.handlers.campaigns:calendar"))
