"""Questions for the person at the terminal. They go to stderr, so that they never mix with JSON."""

import sys
from functools import cache, partial

import click

from campaign.dice.typed import Asker, Question, Typed
from campaign.engine import house
from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.language.words import normalise
from cli.app import App
from cli.drafts import Draft
from cli.render.output import visible
from cli.render.text.answers import voice_for
from cli.render.text.questions import attempt, danger

_BACK_OUT = ("q", "quit", "quitter", "n", "no", "non", "cancel", "annuler")


def _answer(question: str, at_end: str = "") -> str:
    click.echo(f"{visible(question)} ", sys.stderr, nl=False)
    return (sys.stdin.readline() or at_end).strip()


def confirm(question: str) -> bool:
    return normalise(_answer(f"{question} {_('[y/N]')}")) in ("y", "yes", "o", "oui")


def asker(app: App, draft: Draft) -> Asker | None:
    if draft.ask and app.confined:
        raise Refused(_("Nobody can be asked from here."), _("Give the dice with --dice."))
    if not draft.ask and not (app.interactive and app.game.state().settings.get(house.ASK.key)):
        return None
    # A command may be decided more than once, and nobody is asked the same thing twice.
    return cache(partial(faces_for, app))


def faces_for(app: App, question: Question) -> tuple[int, ...] | None:
    """None lets the program roll. Before a roll that can kill, the person may back out."""
    state = app.game.state()
    voice = voice_for(app, state)
    when = "" if question.time == state.time else f"{voice.calendar.brief(question.time)}, "
    backed_out = Refused(_("Nothing was recorded."), _("The story is as it was."))
    if not question.count_of_dice:
        if not confirm(_("{danger}. Go on?").format(danger=when + danger(voice, question))):
            raise backed_out
        return None
    if question.lethal:
        prompt = _("{name}, {what}: it can kill. Faces of {dice} (Enter to roll, q to back out):")
    else:
        prompt = _("{name}, {what}. Faces of {dice} (Enter to roll):")
    name = when + voice.label(question.name)
    prompt = prompt.format(name=name, what=attempt(voice, question), dice=question.dice)
    # At a terminal, the end of the input is no leave to kill.
    while typed := _answer(prompt, at_end="q" if question.lethal and app.interactive else ""):
        if normalise(typed) in _BACK_OUT:
            raise backed_out
        try:
            faces = Typed.parse([typed]).faces[0][1]
        except Refused:
            faces = ()
        if question.fits(faces):
            return faces
        click.echo(_("Those are not the faces of {dice}.").format(dice=question.dice), sys.stderr)
    return None
