"""A roll that can kill is offered to the table before the program makes it.

Deciding never waits for a person. It stops with `RollsAwaited`, and the front end decides the command again
with the answers, so the same exchange serves a terminal and a page, and holds no lock.
"""

from collections.abc import Iterable

from campaign.dice.typed import Answer, Question
from campaign.errors import Overruled
from campaign.language.i18n import _


class RollsAwaited(Exception):
    """Nothing was recorded. It is only raised where `Typed.answers` says that someone can be asked."""

    def __init__(self, questions: Iterable[Question]) -> None:
        self.questions = tuple(questions)
        super().__init__(self.questions)


class Offers:
    """The answers given so far, and the questions that are still open at this instant."""

    def __init__(self, answers: Iterable[Answer]) -> None:
        self._answers = dict(answers)
        self._awaited: dict[str, Question] = {}

    def ask(self, question: Question) -> tuple[int, ...] | None:
        """Only a character's first open question is kept: the next would tell what the program rolled."""
        faces = self._answers.get(question.key)
        if faces is None:
            self._awaited.setdefault(question.who, question)
        elif faces and not question.fits(faces):
            raise Overruled(
                _("Those are not the faces of {dice}.").format(dice=question.dice),
                _("Give every face of that roll, or none of them."),
            )
        return faces or None

    def wait(self) -> None:
        """The clock goes no further while a question is open."""
        if self._awaited:
            raise RollsAwaited(self._awaited.values())
