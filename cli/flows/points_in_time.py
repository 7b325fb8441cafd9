"""The points that `diff` compares: a game time, a session, or a position in the ledger."""

import re

from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.queries.view import View
from cli.app import App
from projections.state import State

_POINT = re.compile(
    r"(?:(session|séance|seance|s)|entry|entrée|entree|e|#|)[ :=]?([0-9]{1,9})", re.IGNORECASE
)


def _point(app: App, view: View, text: str) -> State:
    found = _POINT.fullmatch(text.strip())
    if found and found[1]:
        return view.state_after(view.session(int(found[2]))[1])
    if found and view.player:
        raise Refused(_("The players' view has no entry numbers."), _("Give a time or a session."))
    at, as_of = (None, int(found[2])) if found else (app.time(text, view.as_of), view.as_of)
    with app.game.view(at=at, as_of=as_of, player=view.player, seat=view.seat) as other:
        return other.state


def span(app: App, view: View, first: str | None, second: str | None) -> tuple[State, State]:
    found = _POINT.fullmatch(first or f"session:{view.state.session}")
    if second is None and found and found[1]:
        if first is None and not view.state.session:
            return State(), view.state
        start, end = view.session(int(found[2]))
        return view.state_after(view.ledger.story.position_before(start)), view.state_after(
            end
        ) if first else view.state
    assert first is not None
    return _point(app, view, first), view.state if second is None else _point(app, view, second)
