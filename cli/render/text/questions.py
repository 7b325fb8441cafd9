"""Who must roll what against what: in a question, and under a halt."""

from collections.abc import Iterator

from campaign.calendar.durations import spell_duration
from campaign.dice.typed import Question
from campaign.language.i18n import _
from campaign.queries.danger import awaited_rolls, is_halted
from cli.render.json.data import Json
from cli.render.output import Line, Span
from cli.render.text.homebrew import timer_name
from cli.render.text.layout import wrap
from cli.render.text.voice import Voice, colon, semicolons
from events.values import Phase
from projections.state import State


def attempt(voice: Voice, question: Question) -> str:
    """What is rolled for: "thirst EN against 10"."""
    parts = [voice.label(question.purpose), " + ".join(map(voice.label, question.about))]
    if question.against is not None:
        parts.append(_("against {number}").format(number=question.against))
    return " ".join(filter(None, parts))


def danger(voice: Voice, question: Question) -> str:
    if not question.count_of_dice:
        what = _("death ({cause}), with no roll").format(cause=voice.label(question.purpose))
    else:
        what = f"{attempt(voice, question)} ({question.dice})"
    return colon(question.name, what)


def awaited_json(voice: Voice, state: State) -> list[Json]:
    return [
        {"who": each.name, "purpose": each.purpose, "traits": each.about, "against": each.against}
        | {"dice": each.dice if each.count_of_dice else None}
        for each in awaited_rolls(voice.system, state)
    ]


def halt_lines(voice: Voice, state: State) -> Iterator[Line]:
    halt = state.halt
    if halt is None or halt.at != state.time:
        return
    left = spell_duration(halt.remaining)
    if not is_halted(voice.system, state):
        if halt.remaining:
            advice = _("The danger is over. Still to pass: {time}, with `advance --resume`.")
            yield from wrap("", advice.format(time=left), voice.width)
        return
    questions = awaited_rolls(voice.system, state)
    due = [danger(voice, question) for question in questions] + [
        colon(hero.name, timer_name(voice, timer.kind, timer.label))
        for hero in state.party()
        if all(question.who != hero.id for question in questions)
        for timer in hero.timers.values()
        if timer.due == state.time and timer.phase in (Phase.HARM, Phase.HOMEBREW) and not halt.by
    ]
    if due:
        yield from wrap("", (Span(colon(_("Due now"), semicolons(due)), "warn"),), voice.width)
    if halt.until_done or not halt.remaining:
        advice = _("Go on with `advance --resume`, adding --dice for the table's own.")
    else:
        advice = _("Still to pass: {time}. Go on with `advance --resume`, adding --dice for the table's own.")
    yield from wrap("", advice.format(time=left), voice.width)
