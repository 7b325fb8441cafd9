"""A halted clock asks each player for the roll that can kill their character. The GM resumes it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct

from campaign.dice import typed
from campaign.dice.typed import Question
from campaign.errors import Refused
from campaign.game import Campaign
from campaign.language.i18n import _
from campaign.queries.danger import awaited_rolls
from campaign.queries.view import View
from cli.web.acting import PageAnswer, Preview, Submission, perform
from cli.web.cards import key_of
from cli.web.locker import Locker, Shelf
from cli.web.seats.accepting import player_at, signed
from cli.web.seats.limits import Rebuff, out_of_date
from cli.web.seats.repertoire import seat_of


class Sent(Struct, frozen=True):
    faces: tuple[int, ...]
    """None at all leaves the roll to the program."""


class Danger(NamedTuple):
    name: str
    """The same for the GM and for the seat, though a secret may change the roll."""
    question: Question
    seat: str
    sent: Sent | None

    @property
    def faces(self) -> str:
        return " ".join(map(str, self.sent.faces if self.sent else ()))


class Dangers:
    def __init__(self, locker: Locker) -> None:
        self._sent = Shelf(locker, "dangers", Sent)

    def seen_in(self, view: View) -> list[Danger]:
        found = []
        for question in awaited_rolls(view.system, view.state):
            hero = view.state.characters[question.who]
            if question.count_of_dice:
                name = f"{key_of(hero)}-{question.purpose}-{question.time}"
                found.append(Danger(name, question, seat_of(hero), self._sent.get(name)))
        return found

    def own(self, view: View, seat: str, name: str) -> Danger:
        for danger in self.seen_in(view):
            if (danger.seat, danger.name) == (seat, name):
                return danger
        raise out_of_date()

    def answer(self, view: View, seat: str, name: str, faces: tuple[int, ...]) -> None:
        """The first answer stands: only the GM can change it."""
        question = self.own(view, seat, name).question
        if faces and not question.fits(faces):
            raise Rebuff(
                _("Those are not the faces of {dice}.").format(dice=question.dice),
                _("Give every face of that roll, with a space or a comma between them, or none at all."),
            )
        if self._sent.keep(name, Sent(faces)).faces != faces:
            raise Rebuff(_("That roll was sent already."), _("Only the GM can change it now."))

    def resume(
        self,
        game: Campaign,
        given: Mapping[str, tuple[int, ...]],
        options: Sequence[str] = (),
        others: Sequence[typed.Answer] = (),
    ) -> PageAnswer | Preview:
        """`given` has the faces that the GM's page showed for each roll. Those who sent them are the authors."""
        with game.transaction(write=True), game.view() as view:
            dangers = self.seen_in(view)
            if not dangers or {each.name for each in dangers} != given.keys():
                raise Refused(_("The clock no longer waits for those rolls."), _("Look at the log."))
            # Dice that came after the page was drawn must not be rolled over by the program.
            faces = {each: given[each.name] or (each.sent.faces if each.sent else ()) for each in dangers}
            authors = [each.seat for each in dangers if each.sent and each.sent.faces == faces[each]]
            author = ", ".join(player_at(view.state, seat) for seat in dict.fromkeys(authors))
            answers = (*((each.question.key, rolled) for each, rolled in faces.items()), *others)
            with signed(game, author or game.author):
                outcome = perform(
                    game, Submission(["advance", "--resume", *options], view.as_of, answers=answers)
                )
        if isinstance(outcome, PageAnswer):
            for name in self._sent.all():
                self._sent.remove(name)
        return outcome
