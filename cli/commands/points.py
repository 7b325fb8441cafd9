"""`spend`, `award`, `eat`, `drink` and `supply`."""

from collections.abc import Sequence
from typing import Any, TypedDict

from campaign.commands.sheets import assignments
from campaign.engine.command import Command
from campaign.errors import Unreadable
from campaign.language.coins import coins_of
from campaign.language.i18n import N_, _
from campaign.language.words import as_number, normalise
from campaign.sheet.pools import MONEY
from campaign.story.corrections import SpendOn
from cli.app import App, Formula
from cli.flows.recording import plainly, recording, take_draft, with_shared_options
from cli.flows.submitting import correct, submit
from cli.parser.verbs import (
    AMOUNT,
    COUNT,
    ENTRY,
    QUANTITY,
    argument,
    command,
    flag,
    is_last,
    option,
    optional,
    words,
)

_POOLS = N_(
    "A POOL is the system's points, xp, money, item:Name or a counter. `table` holds the GM's. N may be dice."
)
HOW_MANY = optional("amount", type=QUANTITY, metavar="[N]")


class Points(TypedDict):
    pool: str
    amount: int | Formula | None


def read_points(app: App, pool: str, amount: str | None) -> Points:
    """A sum in coins needs no `money` before it."""
    coins = coins_of(app.game.state())
    if amount is None and coins.is_sum(pool):
        pool, amount = MONEY, pool
    if amount is not None and normalise(pool) in (MONEY, "argent"):
        amount = coins.plain(amount)
    return {"pool": pool, "amount": None if amount is None else AMOUNT.read(app, amount)}


@command(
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
)
def spend(app: App, on: str | None, roll: int | None, **given: Any) -> None:
    complete = take_draft(app, given)
    given |= read_points(app, given["pool"], given["amount"])
    if on is not None and isinstance(given["amount"], Formula):
        raise Unreadable(_("A point spent on a roll is not rolled."), _("Give a number."))
    if on is not None and roll is None and normalise(on) in ("next", "prochain", "suivant"):
        submit(app, complete(app.command("Pledge", **given)))
        return
    draft = complete(app.command("Spend", **given))
    if on is None and roll is None:
        submit(app, draft)
        return
    if on is None or draft.at is not None or app.story_only:
        raise Unreadable(
            _("A point spent after a roll names its entry, and nothing else."),
            _("Use `spend WHO POOL --on ENTRY`."),
        )
    if draft.request.secret or draft.request.tell or draft.request.force or draft.ask:
        raise Unreadable(
            _("A point spent after a roll is as secret as that roll, and follows its rules."),
            _("Leave out --secret, --force and --ask."),
        )
    entry = None if is_last(on) else ENTRY.read(app, on)
    request, amount = draft.request, 1 if given["amount"] is None else given["amount"]
    how: dict[str, Any] = {"reason": request.reason, "keep": draft.manner.keep, "line": request.line}
    correct(
        app,
        SpendOn(given["who"], given["pool"], entry, amount, roll, given["use"], request.dice, **how),
        draft.manner,
    )


@recording(
    "award",
    ("award wolf money 30", "award party xp 900 --split"),
    *(argument("who"), argument("pool"), HOW_MANY),
    flag("--split", help=N_("Share the amount, instead of giving it to each.")),
    details=_POOLS,
)
def award(app: App, pool: str, amount: str | None, **fields: Any) -> Command:
    return app.command("Award", **read_points(app, pool, amount), **fields)


eat = plainly("eat", "Eat", ("eat party",), argument("who"))


@recording(
    "drink",
    ("drink party",),
    *(argument("who"), words("what", "[ALCOHOL [N]]", required=False)),
)
def drink(app: App, what: Sequence[str], **fields: Any) -> Command:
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
def supply(app: App, name: str, values: Sequence[str]) -> Command:
    return app.command("Supply", name=name, values=assignments(values))
