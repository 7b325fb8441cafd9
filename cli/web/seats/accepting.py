"""From a proposal to the ledger: decided afresh, with the player as its author, and once."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace as changed
from functools import partial

from msgspec.structs import replace

from campaign.engine import house
from campaign.engine.deciding import decide
from campaign.errors import Refused
from campaign.game import Campaign
from campaign.language.i18n import _
from campaign.queries import records
from cli.parser.drafting import draft_of
from cli.render.output import Span
from cli.web.acting import PageAnswer, Preview, Submission, page_app, perform
from cli.web.keys import players_of
from cli.web.seats.inbox import Inbox, Proposal
from cli.web.seats.moves import Move, words_of
from cli.web.seats.repertoire import seat_of
from projections.state import State

_TRUSTED = ("check", "spend")


def gone() -> Refused:
    return Refused(_("That proposal is no longer waiting."), _("It was answered, or its player withdrew it."))


def name_now(state: State, who: str) -> str:
    hero = state.characters.get(who)
    return hero.name if hero and not hero.retired else who


def _line_words(state: State, proposal: Proposal) -> list[str]:
    return words_of(proposal.move, partial(name_now, state), proposal.called)


def player_at(state: State, seat: str) -> str:
    return players_of(state).get(seat, seat)


@contextmanager
def signed(game: Campaign, author: str) -> Iterator[None]:
    usual, game.author = game.author, author
    try:
        yield
    finally:
        game.author = usual


def accept(
    game: Campaign, inbox: Inbox, name: str, form: Submission | None = None, vs: str = ""
) -> PageAnswer | Preview:
    """As it was sent, but for a difficulty; or as the GM's `form` has it."""
    try:
        with game.transaction(write=True):
            proposal = inbox.proposals.get(name)
            if proposal is None or proposal.standing != "waiting":
                raise gone()
            spare: tuple[int, ...] = ()
            if form is None:
                words, spare = _as_sent(game, proposal, vs)
                form = Submission(words, game.head())
            with signed(game, player_at(game.state(), proposal.seat)):
                outcome = perform(game, form)
            if isinstance(outcome, Preview) or not outcome.recorded:
                return outcome
            # The two files cannot be committed together, so the proposal first says where to look for its entry.
            marked = replace(proposal, standing="recording", entry=game.head(), seal=game.seal())
            if not inbox.change(proposal, marked):
                raise gone()
    finally:
        with suppress(Refused):  # it is done again whenever the GM's page lists the proposals
            settle(game, inbox)
    if spare:
        left = _("These dice were not needed: {faces}.").format(faces=", ".join(map(str, spare)))
        return changed(outcome, said=[*outcome.said, (Span(left, "dim"),)])
    return outcome


def settle(game: Campaign, inbox: Inbox) -> None:
    """A proposal that was being recorded is accepted if its entry reached the ledger, and waits again if not."""
    if unsure := [each for each in inbox.waiting() if each.standing == "recording"]:
        with (
            game.transaction(write=True),
            game.view() as view,
        ):  # whoever is still recording one holds this lock
            for each in unsure:
                if records.seal_of(view, each.entry) == each.seal:
                    inbox.change(each, replace(each, standing="accepted"))
                else:
                    inbox.change(each, replace(each, standing="waiting", entry=0, seal=""))


def _as_sent(game: Campaign, proposal: Proposal, vs: str) -> tuple[list[str], tuple[int, ...]]:
    state, move = game.state(), proposal.move
    hero = state.characters.get(move.who)
    if hero and seat_of(hero) != proposal.seat:
        raise Refused(
            _("{name} is no longer that player's.").format(name=hero.name),
            _("Decline the proposal, or change it."),
        )
    if vs:
        move = replace(move, options=(*(each for each in move.options if each[0] != "--vs"), ("--vs", vs)))
    spare = _spare_faces(game, replace(proposal, move=move))
    used: Move = replace(move, faces=move.faces[: len(move.faces) - len(spare)])
    return _line_words(state, replace(proposal, move=used)), spare


def _spare_faces(game: Campaign, proposal: Proposal) -> tuple[int, ...]:
    """A player throws the damage with the attack, and cannot know that it misses."""
    if proposal.move.kind not in ("attack", "use") or not proposal.move.faces:
        return ()
    state = game.state().copy()
    request = draft_of(page_app(game), _line_words(state, proposal)).request
    act, number = request.act(game.system, state), game.head() + 1
    unused = decide(game.system, state, number, act, game.faces, typed=request.dice, last_part=False).unused
    return tuple(face for _who, faces in unused.faces for face in faces)


def record_on_trust(game: Campaign, inbox: Inbox, proposal: Proposal) -> None:
    """What the rules refuse, or what changes later entries, waits for the GM like any other: no cause is given."""
    if proposal.move.kind in _TRUSTED and game.state().settings.get(house.TRUST.key):
        with suppress(Refused):
            accept(game, inbox, proposal.id)


def decline(inbox: Inbox, name: str, reply: str) -> None:
    found = inbox.proposals.get(name)
    if not (found and found.standing == "waiting"):
        raise gone()
    if not inbox.change(found, replace(found, standing="declined", reply=reply)):
        raise gone()
