"""The seats on the GM's page: the proposals that wait, the calls for a roll, and the dice of a halt."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from campaign.game import Campaign
from campaign.language.i18n import _
from campaign.queries.typed_lines import typed_line
from campaign.queries.view import View
from cli.parser import lines
from cli.render.text.voice import Voice
from cli.web.access import Access
from cli.web.acting import PageAnswer, Preview, page_app
from cli.web.cards import key_of
from cli.web.dialogs import command_form
from cli.web.forms import submission, words_of
from cli.web.keeper import Keeper
from cli.web.live import Pulse
from cli.web.pieces import answered, reading
from cli.web.receipts import LARGEST_FORM, Receipts, posted
from cli.web.rolls import answers_in
from cli.web.seats import accepting, calls, wording
from cli.web.seats.dangers import Dangers
from cli.web.seats.inbox import Inbox, Proposal
from cli.web.seats.moves import spelling_of
from cli.web.seats.options import options_for
from cli.web.seats.reading import read_faces, read_text
from cli.web.templating import UNWRAPPED, render

_ROLL = "roll-"


class TrayItem(NamedTuple):
    proposal: Proposal
    player: str
    character: str
    heading: str
    details: list[str]
    about: str
    """The line of the entry that it disputes, or spends a point on."""


class Tray:
    def __init__(self, keeper: Keeper, access: Access, pulse: Pulse) -> None:
        self._keeper, self._pulse, self._receipts = keeper, pulse, Receipts()
        self._inbox, self._dangers = Inbox(access.locker), Dangers(access.locker)

    def routes(self) -> list[BaseRoute]:
        return [
            reading(self._keeper, "/tray", lambda game, asked: self._list(game)),
            reading(self._keeper, "/tray/proposal", self._proposal),
            reading(self._keeper, "/tray/call", self._call_form),
            Route("/tray/live", self._live),
            self._writing("/tray/accept/{name}", self._accept),
            self._writing("/tray/decline/{name}", self._decline),
            self._writing("/tray/call", self._call),
            self._writing("/tray/cancel/{name}", self._cancel),
            self._writing("/tray/resume", self._resume),
        ]

    def _writing(
        self, path: str, write: Callable[[Campaign, QueryParams, str], PageAnswer | Preview]
    ) -> Route:
        async def endpoint(request: Request) -> Response:
            fields, name = await posted(request, LARGEST_FORM), request.path_params.get("name", "")

            def work(game: Campaign) -> Response:
                return answered(write(game, fields, name), f"tray/accept/{name}" if name else "run")

            return await self._receipts.once(request, lambda: self._keeper.call(work))

        return Route(path, endpoint, methods=["POST"])

    async def _live(self, request: Request) -> Response:
        return self._pulse.follow(request, self._keeper, self._list)

    def _list(self, game: Campaign) -> str:
        accepting.settle(game, self._inbox)
        with game.view() as view:
            dangers = self._dangers.seen_in(view)
            return render(
                "seats/tray.html",
                voice=Voice.of(view, UNWRAPPED),
                waiting=[_waiting(game, view, each) for each in self._inbox.waiting()],
                calls=self._inbox.unanswered(),
                dangers=dangers if any(each.seat for each in dangers) else [],
                seated=bool(calls.seated(view.state)),
                roll_text=wording.roll_text,
            )

    def _proposal(self, game: Campaign, asked: QueryParams) -> str:
        proposal = self._inbox.proposals.get(asked.get("name", ""))
        if proposal is None or not proposal.is_open:
            raise accepting.gone()
        with game.view() as view:
            item = _waiting(game, view, proposal)
            if "decline" in asked:
                return render("seats/declining.html", each=item)
            words, pairs = spelling_of(
                proposal.move, partial(accepting.name_now, view.state), proposal.called
            )
        known = dict(pairs, who=accepting.name_now(game.state(), proposal.move.who))
        owner, _equals, faces = known.get("--dice", "").rpartition("=")
        return render(
            "seats/changing.html",
            each=item,
            form=command_form(page_app(game), proposal.move.kind, known, words),
            faces=faces and f"{lines.join([owner])}={faces}",
        )

    def _accept(self, game: Campaign, fields: QueryParams, name: str) -> PageAnswer | Preview:
        form = submission(fields) if "line" in fields else None
        if form and "changed" in fields:  # it was decided afresh anyway, so what came since is no surprise
            form = replace(form, seen=game.head())
        return accepting.accept(game, self._inbox, name, form, fields.get("vs", "").strip())

    def _decline(self, game: Campaign, fields: QueryParams, name: str) -> PageAnswer:
        accepting.decline(self._inbox, name, read_text(fields.get("reply", "")))
        return PageAnswer("", [_("Declined.")])

    def _call_form(self, game: Campaign, asked: QueryParams) -> str:
        with game.view() as view:
            traits = [view.system.label(each.key) for each in view.system.attributes]
            return render(
                "seats/call.html",
                heroes={key_of(hero): hero.name for hero in calls.seated(view.state)},
                traits=[*traits, *view.system.known_skills(view.state)],
            )

    def _call(self, game: Campaign, fields: QueryParams, name: str) -> PageAnswer:
        message = read_text(fields.get("message", ""))
        names = calls.call_for(game, self._inbox, fields.getlist("who"), words_of(fields), message)
        return PageAnswer("", [_("A roll is called for from {names}.").format(names=", ".join(names))])

    def _cancel(self, game: Campaign, fields: QueryParams, name: str) -> PageAnswer:
        self._inbox.calls.remove(name)
        return PageAnswer("", [_("That roll is no longer called for.")])

    def _resume(self, game: Campaign, fields: QueryParams, name: str) -> PageAnswer | Preview:
        rolls = {key.removeprefix(_ROLL): read_faces(fields[key]) for key in fields if key.startswith(_ROLL)}
        return self._dangers.resume(game, rolls, fields.getlist("flag"), answers_in(fields))


def _waiting(game: Campaign, view: View, proposal: Proposal) -> TrayItem:
    voice, move = Voice.of(view, UNWRAPPED), proposal.move
    return TrayItem(
        proposal,
        accepting.player_at(view.state, proposal.seat),
        wording.name_or_gone(voice, move.who) if move.who else "",
        wording.heading(voice, proposal),
        wording.details(voice, proposal, options_for(page_app(game), move.kind) if move.options else ()),
        f"{move.entry} · {typed_line(view, move.entry)}" if move.entry and move.entry <= view.as_of else "",
    )
