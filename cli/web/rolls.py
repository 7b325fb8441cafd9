"""The fields in which a page takes the table's dice for the rolls that can kill."""

from collections.abc import Iterable
from typing import NamedTuple

from starlette.datastructures import QueryParams

from campaign.dice.typed import Answer, Question, Typed
from cli.render.text.questions import danger
from cli.render.text.voice import Voice

_PREFIX = "roll:"


class RollField(NamedTuple):
    name: str
    label: str
    when: str
    dice: str
    """Empty for a death that comes with no roll: sending the form consents to it."""
    faces: str = ""
    """Those that a player has sent."""


def name_for(question: Question) -> str:
    return _PREFIX + question.key


def fields_for(voice: Voice, questions: Iterable[Question]) -> list[RollField]:
    return [
        RollField(
            name_for(each),
            danger(voice, each),
            voice.calendar.brief(each.time),
            each.dice if each.count_of_dice else "",
        )
        for each in questions
    ]


def answers_in(posted: QueryParams) -> tuple[Answer, ...]:
    """A field that is left empty lets the program roll."""
    return tuple(
        (name.removeprefix(_PREFIX), Typed.parse([text]).faces[0][1] if text.strip() else ())
        for name, text in posted.multi_items()
        if name.startswith(_PREFIX)
    )


def carried(answers: Iterable[Answer]) -> dict[str, str]:
    """The hidden fields that take these answers on to the next step."""
    return {_PREFIX + key: " ".join(map(str, faces)) for key, faces in answers}
