"""`stats`."""

from campaign.language.i18n import N_
from cli.flows.viewing import reading
from cli.parser.verbs import COUNT, lazily, option, optional

stats = reading(
    "stats",
    ("stats", "stats wolf --session 3"),
    optional("who"),
    option("--session", type=COUNT, help=N_("Only this session.")),
)(lazily("cli.commands.handlers.stats:stats"))
