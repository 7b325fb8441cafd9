"""Sessions as the players count them: a start or an end that was typed in secret is none to them."""

from events.table import SessionEnded, SessionStarted
from projections.state import EVERYONE, Session, State


def public_session(state: State, seat: str) -> Session:
    seen = state.sessions_seen
    return (
        seen.get(seat) or seen.get(EVERYONE) or Session(state.session, state.in_session, state.session_title)
    )


def _after(session: Session, mark: SessionStarted | SessionEnded) -> Session:
    starts = isinstance(mark, SessionStarted)
    if starts or not session.open:
        return Session(session.number + 1, starts, mark.title)
    return Session(session.number, False, mark.title or session.title)


def count(state: State, mark: SessionStarted | SessionEnded) -> None:
    """Before the true state takes the mark in."""
    seen = state.sessions_seen
    for seat in (EVERYONE, *mark.told) if mark.secret else ():
        seen.setdefault(seat, public_session(state, seat))
    for seat in mark.told if mark.secret else list(seen):
        seen[seat] = _after(seen[seat], mark)
