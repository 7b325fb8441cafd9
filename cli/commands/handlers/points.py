"""What `spend` and `award` do."""

from typing import Any, TypedDict

from campaign.engine.command import Command
from campaign.errors import Unreadable
from campaign.language.i18n import _
from campaign.language.words import normalise
from campaign.sheet.pools import MONEY
from campaign.story.corrections import SpendOn
from cli.app import App, Formula
from cli.flows.recording import take_draft
from cli.flows.submitting import correct, submit
from cli.parser.verbs import (
    AMOUNT,
    ENTRY,
    is_last,
)


class Points(TypedDict):
    pool: str
    amount: int | Formula | None


def read_points(app: App, pool: str, amount: str | None) -> Points:
    """A sum in coins needs no `money` before it."""
    coins = app.coins()
    if amount is None and coins.is_sum(pool):
        pool, amount = MONEY, pool
    if amount is not None and normalise(pool) in (MONEY, "argent"):
        amount = coins.plain(amount)
    return {"pool": pool, "amount": None if amount is None else AMOUNT.read(app, amount)}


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


def award(app: App, pool: str, amount: str | None, **fields: Any) -> Command:
    return app.command("Award", **read_points(app, pool, amount), **fields)
