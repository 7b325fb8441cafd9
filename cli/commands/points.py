"""`spend`, `award`, `eat`, `drink` and `supply`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from campaign.language.i18n import N_
from campaign.language.words import as_number, normalise
from cli.app import App
from cli.flows.recording import plainly, recording, with_shared_options
from cli.parser.assigning import read_values
from cli.parser.verbs import (
    COUNT,
    QUANTITY,
    argument,
    command,
    flag,
    lazily,
    option,
    optional,
    words,
)

if TYPE_CHECKING:
    from campaign.engine.command import Command


_POOLS = N_(
    "A POOL is the system's points, xp, money, item:Name or a counter. `table` holds the GM's. N may be dice."
)
HOW_MANY = optional("amount", type=QUANTITY, metavar="[N]")


spend = command(
    "spend",
    ("spend wolf money 12", "spend wolf item:Torche"),
    *with_shared_options(
        *(argument("who"), argument("pool"), HOW_MANY),
        option(
            "--on",
            metavar="ENTRY|last|next",
            help=N_(
                "Decide that entry again, with the same dice and the point. "
                "`next` promises it to their next test on the clock, such as one that it has halted for."
            ),
        ),
        option("--roll", type=COUNT, help=N_("Which of that entry's rolls, from 1.")),
        option("--to", "use", default="", metavar="USE", help=N_("What it is spent on.")),
    ),
    details=_POOLS,
    records=True,
)(lazily("cli.commands.handlers.points:spend"))


award = recording(
    "award",
    ("award wolf money 30", "award party xp 900 --split"),
    *(argument("who"), argument("pool"), HOW_MANY),
    flag("--split", help=N_("Share the amount, instead of giving it to each.")),
    details=_POOLS,
)(lazily("cli.commands.handlers.points:award"))


eat = plainly("eat", "Eat", ("eat party",), argument("who"))


@recording(
    "drink",
    ("drink party",),
    *(argument("who"), words("what", "[ALCOHOL [N]]", required=False)),
)
def drink(app: App, what: Sequence[str], **fields: Any) -> "Command":
    what = () if normalise(" ".join(what)) in ("water", "eau") else what
    glasses = as_number(what[-1]) if what[1:] else None
    return app.command(
        "Drink", alcohol=" ".join(what if glasses is None else what[:-1]) or None, glasses=glasses, **fields
    )


@recording(
    "supply",
    ("supply caravan water=40 food=12",),
    *(argument("name"), words("values", "water=N food=N")),
    details=N_("Characters draw on it after `set party water=NAME food=NAME`."),
)
def supply(app: App, name: str, values: Sequence[str]) -> "Command":
    return app.command("Supply", name=name, values=read_values(app, values))
