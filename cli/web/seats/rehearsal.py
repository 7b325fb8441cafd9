"""Trying a move on what the seat sees, with dice that are not the campaign's.

It says which dice to pick up, and catches a slip before the GM has to. It can tell no secret and no future.
"""

from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from campaign.commands.actions import Attack, Check
from campaign.dice.memory import rolls_of
from campaign.dice.typed import NO_DICE, Asker, Question
from campaign.engine.deciding import Request, decide
from campaign.errors import Refused
from campaign.homebrew.calls import Use
from campaign.language.i18n import _
from campaign.queries.stand_ins import fill_gaps
from campaign.queries.view import View
from cli.app import App
from cli.drafts import Draft
from cli.parser.drafting import read_line
from cli.web.seats.limits import Rebuff
from cli.web.seats.moves import Move, words_of
from events.base import Event
from projections.state import State

_STAND_IN = "#0"
_MOST_ROLLS = 3


def check(app: App, view: View, move: Move, called: Sequence[str] = ()) -> None:
    """Refuse what cannot be. Another's sheet and an action's rule are not seen whole, so those are only read."""
    request = _request(app, view, move, called)
    if request is None or move.kind == "use" or (move.whom and move.kind != "give"):
        return
    if called:  # the GM may call for what the seat knows nothing of, so only its faces can be wrong
        try:
            _play(view, view.state.copy(), replace(request, dice=NO_DICE))
        except Refused:
            return
    try:
        _play(view, view.state.copy(), request)
    except Refused as refusal:
        if any(face > 9 and str(face) in refusal.cause for face in move.faces):
            hint = _("Give each die as it shows, with a space or a comma between them, as in 3, 3, 4.")
            raise Rebuff(refusal.cause, hint) from None
        raise


def check_use(view: View, move: Move, seen: Sequence[Event]) -> None:
    """After a roll, what a point is for is one of the game's uses and not free text. `seen` is of that entry."""
    if not move.text:
        return
    hero = view.state.characters[move.who]
    try:
        view.system.read_spend(hero, move.what[0], move.text, rolls_of(seen), seen)
    except Refused as refusal:
        hint = _("Leave “What for” empty, and the point goes to its usual use.")
        raise Rebuff(refusal.cause, hint) from None


def dice_for(app: App, view: View, move: Move, called: Sequence[str] = ()) -> list[Question]:
    """The character's first rolls, if all goes well."""
    asked: list[Question] = []

    def ask(question: Question) -> tuple[int, ...]:
        asked.append(question)
        return (1 if question.fate else max(1, question.sides * 5 // 6),) * question.count_of_dice

    with suppress(Refused):
        request, state = _request(app, view, replace(move, faces=()), called), view.state.copy()
        if request is None:
            return []
        command = request.command
        if move.whom and isinstance(
            command, Attack | Use
        ):  # a double stands in for the sheet that is not seen
            hero = view.state.copy().characters[move.who]
            state.characters[_STAND_IN] = replace(hero, id=_STAND_IN, name=_STAND_IN, npc=True)
            aimed = (
                {"targets": _STAND_IN} if isinstance(command, Use) else {"target": _STAND_IN, "stay": True}
            )
            _play(view, state, Request(replace(command, **aimed)), ask)
        elif not move.whom:
            _play(view, state, request, ask)
    return [each for each in asked if each.who == move.who and each.count_of_dice][:_MOST_ROLLS]


def _request(app: App, view: View, move: Move, called: Sequence[str]) -> Request | None:
    if move.entry is not None:
        return None
    draft = read_line(app, words_of(move, view.name, called))
    assert isinstance(draft, Draft)
    request = draft.request
    if called and isinstance(request.command, Check):  # its difficulty is the GM's own
        return Request(replace(request.command, vs=None), request.dice)
    return Request(request.command, request.dice)


def _play(view: View, state: State, request: Request, ask: Asker | None = None) -> None:
    fill_gaps(view.system, state)
    act = request.act(view.system, state)
    decide(
        view.system, state, 0, act, lambda key, sides, index: (sides + 1) // 2, typed=request.dice, ask=ask
    )
