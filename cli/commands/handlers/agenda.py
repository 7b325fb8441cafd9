"""What `plan` does."""

from typing import Any

from campaign.errors import Unreadable
from campaign.language.i18n import _
from cli.app import App
from cli.flows.recording import take_draft
from cli.flows.submitting import submit
from cli.flows.viewing import looking
from cli.render.text.plan import answer_agendas


def plan(
    app: App,
    who: str | None,
    drop: int | None,
    clear: bool,
    as_of: int | None,
    player: bool,
    seat: str | None,
    **given: Any,
) -> None:
    at, complete = given["at"], take_draft(app, given)
    if drop is not None:
        if who is None or clear:
            raise Unreadable(
                _("--drop takes one step from one agenda."), _("Write it like `plan wolf --drop 2`.")
            )
        submit(app, complete(app.command("DropStep", who=who, number=drop)))
        return
    if clear:
        submit(app, complete(app.command("ClearAgenda", who=who)))
        return
    with looking(app, at, as_of, player, seat) as view:
        answer_agendas(app, view, view.many(who) if who else view.cast())
