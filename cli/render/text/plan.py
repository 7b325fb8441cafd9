"""The agendas."""

from collections.abc import Iterator, Sequence

import msgspec

from campaign.language.i18n import _
from campaign.queries.sheet import agenda_of
from campaign.queries.view import View
from cli.render.listener import Listener
from cli.render.output import Line, Span
from cli.render.text import steps
from cli.render.text.layout import wrap
from cli.render.text.voice import Voice
from projections.state import Character


def answer_agendas(app: Listener, view: View, heroes: Sequence[Character]) -> None:
    voice, agendas = (
        Voice.of(view, app.output.width),
        {hero.name: agenda_of(view.state, hero) for hero in heroes},
    )

    def text() -> Iterator[Line]:
        for name, agenda in agendas.items():
            yield from [(Span(name, "bold"),)] if agenda else ()
            for number, step in enumerate(agenda, 1):
                yield from wrap(
                    f"  {number}. ",
                    (Span(steps.standing(voice, step), "warn" if step.paused else ""),),
                    voice.width,
                )
        if not any(agendas.values()):
            yield _("Nothing is planned. See `rest`, `study`, `tend`, `work`, `travel` and `project`.")

    app.say(lambda: {"time": view.state.time, "agendas": msgspec.to_builtins(agendas)}, text)
