"""`add`, `set`, `retire`, `return` and `mark`."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from campaign.commands.sheets import assignments
from campaign.engine.command import Command
from campaign.errors import Unreadable
from campaign.files.sheets.to_command import sheets_from
from campaign.language.i18n import N_, _
from cli.app import App
from cli.flows.recording import plainly, recording
from cli.parser.verbs import COUNT, FILE, argument, flag, option, optional, words
from events.values import Role


@recording(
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
)
def add(
    app: App,
    name: str | None,
    values: Sequence[str],
    npc: bool,
    count: int | None,
    like: str | None,
    model: bool,
    stash: bool,
    source: Path | None,
    skip: Sequence[str],
    column: Sequence[str],
    tab: str | None,
) -> Command:
    if model and (stash or count is not None):
        raise Unreadable(_("A model is one stat block."), _("Leave out --count and --stash."))
    role: Role = "model" if model else "stash" if stash else ""
    if like is not None and (name is None or "=" in name):
        name, values = "", (*filter(None, [name]), *values)
    if source and name is None and count is None:
        command, left_out = sheets_from(
            source, app.game.system, app.game.state(), npc=npc, skip=skip, columns=column, tab=tab
        )
        app.warn(left_out)
        return replace(command, role=role)
    if name is None or source or skip or column or tab:
        raise Unreadable(_("Give either a name or --from FILE."), _("See `campaign add --help`."))
    if "=" in name:
        app.warn(
            [
                _("“{text}” is taken for the name. If it is a value, `undo`, and give a name first.").format(
                    text=name
                )
            ]
        )
    return app.command(
        "Add", name=name, values=assignments(values), npc=npc, count=count, like=like, role=role
    )


@recording(
    "set",
    ("set wolf vit=4 Escrime=6", "set party water=none", "set ysa away=yes"),
    argument("who"),
    words("values", "KEY=VALUE…"),
    details=N_(
        "Besides the system's keys: name, player, group, health, away, activity, water, food, carer, money."
    ),
)
def set_values(app: App, who: str, values: Sequence[str]) -> Command:
    return app.command("Set", who=who, values=assignments(values))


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
def mark(app: App, who: str, skill: Sequence[str]) -> Command:
    return app.command("Mark", who=who, skill=" ".join(skill))
