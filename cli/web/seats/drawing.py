"""A seat's table, drawn again at each entry for every phone, and so from as much as can be kept."""

from markupsafe import Markup

from campaign.game import Campaign
from campaign.language.coins import coins_of
from campaign.queries import records
from campaign.queries.view import View
from cli.web.cards import Card, key_of
from cli.web.scene import scene_of
from cli.web.seats.repertoire import Repertoire, own_characters, view_from
from cli.web.seats.story import Read, SeatStory
from cli.web.templating import render


class Cards:
    """Most seats see the same card, and most entries leave it as it was."""

    def __init__(self) -> None:
        self._drawn: dict[str, tuple[Card, Markup]] = {}

    def __call__(self, card: Card) -> Markup:
        kept = self._drawn.get(card.key)
        if kept is None or kept[0] != card:
            kept = self._drawn[card.key] = card, Markup(render("seats/card.html", card=card))
        return kept[1]


class Drawing:
    def __init__(self, seat: str, salt: bytes, cards: Cards) -> None:
        self._seat, self._salt, self._cards = seat, salt, cards
        self._entry, self._seal, self._html = 0, "", ""
        self._terms: object = None
        self._read: Read = {}

    def table(self, game: Campaign) -> str:
        with game.transaction():
            if self._seal != (seal := game.seal()):
                with view_from(game, self._seat) as view:
                    terms = _terms(view)
                    if terms != self._terms or not self._was_only_added_to(view):
                        self._read = {}
                    self._html = self._draw(view)
                    self._entry, self._seal, self._terms = view.as_of, seal, terms
            return self._html

    def _was_only_added_to(self, view: View) -> bool:
        return records.seal_of(view, self._entry) == self._seal and records.only_added_since(
            view, self._entry
        )

    def _draw(self, view: View) -> str:
        passages, more = SeatStory(view, self._salt).latest(read=self._read)
        return render(
            "seats/table.html",
            scene=scene_of(view),
            state=view.state,
            own={key_of(hero): Repertoire(view, hero) for hero in own_characters(view, self._seat)},
            drawn=self._cards,
            passages=passages,
            more=more,
            page=1,
        )


def _terms(view: View) -> object:
    """All of the present that changes how the past is told: who is who, the calendar, the coins and the groups."""
    state = view.latest
    cast = [(hero.id, hero.name, hero.npc, hero.group) for hero in state.characters.values()]
    return view.seat, cast, state.calendar, coins_of(state), state.following, list(state.waiting)
