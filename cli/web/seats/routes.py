"""A seat's routes. The key in the address says whose they are, and no field of a form can say otherwise."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from hashlib import blake2b

from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Route

from campaign.errors import Refused
from campaign.game import Campaign
from campaign.language.i18n import _
from cli.web import assets
from cli.web.access import Access
from cli.web.keeper import Keeper
from cli.web.keys import new_key
from cli.web.live import Pulse
from cli.web.receipts import Receipts, TooLong, id_of, posted
from cli.web.seats import limits
from cli.web.seats.dangers import Dangers
from cli.web.seats.drawing import Cards, Drawing
from cli.web.seats.inbox import Inbox
from cli.web.seats.limits import Rebuff, Throttle, in_plain_sight, out_of_date
from cli.web.seats.seals import Seals
from cli.web.seats.seat import Seat

Piece = Callable[[Seat, Campaign, QueryParams], str]
Write = Callable[[Seat, Campaign, QueryParams, str], None]


@dataclass(frozen=True)
class Visit:
    """What the server remembers of a seat while it runs."""

    seat: Seat
    receipts: Receipts = field(default_factory=Receipts)
    reads: Throttle = field(default_factory=lambda: Throttle(limits.READS_A_MINUTE))
    writes: Throttle = field(default_factory=lambda: Throttle(limits.WRITES_A_MINUTE))


class SeatPages:
    def __init__(self, keeper: Keeper, archive: Keeper, access: Access, pulse: Pulse) -> None:
        """What reads far back is left to `archive`, so that it holds up nobody's roll."""
        self._keeper, self._archive, self._access, self._pulse = keeper, archive, access, pulse
        self._visits: dict[str, Visit] = {}
        self._cards, self._seals = Cards(), Seals()

    def routes(self) -> list[BaseRoute]:
        return [
            self._reading("/", Seat.page, self._keeper),
            self._reading("/form", Seat.form, self._keeper),
            self._reading("/dice", Seat.dice, self._keeper),
            self._reading("/earlier", Seat.earlier, self._archive),
            self._reading("/sessions", Seat.sessions, self._archive),
            self._reading("/recap", Seat.recap, self._archive),
            self._route("/live", self._live),
            self._writing("/propose", Seat.propose),
            self._writing("/withdraw", _withdraw),
            assets.mount(),
        ]

    def _visit(self, request: Request) -> Visit:
        keys, locker = self._access.lasting, self._access.locker
        name = keys.seat_of(request.path_params["key"])
        if name is None:
            raise out_of_date()
        if name not in self._visits:
            drawing = Drawing(name, keys.salt, self._cards)
            self._visits[name] = Visit(
                Seat(name, Inbox(locker), Dangers(locker), keys.salt, drawing, self._seals)
            )
        return self._visits[name]

    def _route(
        self, path: str, answer: Callable[[Visit, Request], Awaitable[Response]], method: str = "GET"
    ) -> Route:
        async def endpoint(request: Request) -> Response:
            try:
                visit = self._visit(request)
                visit.reads.admit()
                return await answer(visit, request)
            except Refused as refusal:
                return limits.told_to_a_player(refusal)

        return Route(path, endpoint, methods=[method])

    def _reading(self, path: str, piece: Piece, keeper: Keeper) -> Route:
        async def answer(visit: Visit, request: Request) -> Response:
            return HTMLResponse(await keeper.call(lambda game: piece(visit.seat, game, request.query_params)))

        return self._route(path, answer)

    def _writing(self, path: str, write: Write) -> Route:
        async def answer(visit: Visit, request: Request) -> Response:
            try:
                fields = await posted(request, limits.LARGEST_FORM)
            except TooLong as refusal:
                raise Rebuff(refusal.cause, _("Shorten it."), 413) from None
            with in_plain_sight():
                given = f"{visit.seat.name} {id_of(request) or new_key()}"
            name = blake2b(given.encode(), digest_size=12).hexdigest()

            async def work() -> Response:
                visit.writes.admit()
                await self._keeper.call(lambda game: write(visit.seat, game, fields, name))
                return HTMLResponse("")  # the same whatever became of it: the live stream tells the rest

            return await visit.receipts.once(request, work)

        return self._route(path, answer, "POST")

    async def _live(self, visit: Visit, request: Request) -> Response:
        def news(game: Campaign) -> str:
            with game.transaction():
                return visit.seat.drawing.table(game) + visit.seat.dock(game)

        return self._pulse.follow(request, self._keeper, news)


def _withdraw(seat: Seat, game: Campaign, fields: QueryParams, name: str) -> None:
    seat.inbox.put_away(seat.name, fields.get("proposal", ""))
