"""`add`, `set`, `retire`, `return` and `mark`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from campaign.language.i18n import N_
from cli.app import App
from cli.flows.recording import plainly, recording
from cli.parser.assigning import read_values
from cli.parser.verbs import COUNT, FILE, argument, flag, lazily, option, optional, words

if TYPE_CHECKING:
    from campaign.engine.command import Command


add = recording(
    "add",
    (
        "add Wolfgang HA=2 EN=1 Démolition=3 weapon:Épée=2",
        "add Bandit --npc --count 4",
        "add Garde --model EN=1d3",
        "add --like Garde --count 3",
        "add Charrette --stash money=20 item:Corde=2 water=40",
        "add --from party.csv",
        'add --from party.xlsx --column "Hero=name"',
    ),
    optional("name"),
    words("values", "[KEY=VALUE]…", required=False),
    flag("--npc", help=N_("A non-player character: outside the party, and hidden from the players.")),
    option("--count", type=COUNT, help=N_("Add so many, numbered. Bandit 2 answers to b2.")),
    option("--like", metavar="WHO", help=N_("Copy this sheet or this model, at full health.")),
    flag("--model", help=N_("Keep it off stage, as a stat block for --like.")),
    flag("--stash", help=N_("A cart or a chest: it is nobody, and holds things, money and supplies.")),
    option(
        "--from",
        "source",
        type=FILE,
        help=N_("Read the sheets from a spreadsheet, TOML or Foundry VTT file."),
    ),
    option("--skip", multiple=True, metavar="COLUMN,…", help=N_("With --from: leave these out.")),
    option("--column", multiple=True, metavar="HEADING=KEY", help=N_("With --from: what a column holds.")),
    option("--tab", metavar="NAME", help=N_("With --from: which tab of a workbook.")),
    details=N_("The keys are on the system's page of the manual. Attributes left out are average."),
)(lazily("cli.commands.handlers.sheets:add"))


@recording(
    "set",
    ("set wolf vit=4 Escrime=6", "set party water=none", "set ysa away=yes"),
    argument("who"),
    words("values", "KEY=VALUE…"),
    details=N_(
        "Besides the system's keys: name, player, group, health, away, activity, water, food, carer, money."
    ),
)
def set_values(app: App, who: str, values: Sequence[str]) -> "Command":
    return app.command("Set", who=who, values=read_values(app, values))


retire = plainly(
    "retire",
    "Retire",
    ("retire Bandit*",),
    argument("who"),
)
come_back = plainly(
    "return",
    "Return",
    ("return ysa",),
    argument("who"),
    option("--as", "name", metavar="NAME", help=N_("Under this name, if theirs has been taken since.")),
)


@recording(
    "mark",
    ("mark wolf démolition",),
    argument("who"),
    words("skill", "SKILL"),
)
def mark(app: App, who: str, skill: Sequence[str]) -> "Command":
    return app.command("Mark", who=who, skill=" ".join(skill))
