"""Questions for the person at the terminal. They go to stderr, so that they never mix with JSON."""

import sys

import click

from campaign.dice.typed import Asker, Question, Typed
from campaign.engine import house
from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.language.words import normalise
from cli.app import App
from cli.drafts import Draft
from cli.render.output import visible


def _answer(question: str) -> str:
    """The end of the input counts as Enter."""
    click.echo(f"{visible(question)} ", sys.stderr, nl=False)
    return sys.stdin.readline().strip()


def confirm(question: str) -> bool:
    return normalise(_answer(f"{question} {_('[y/N]')}")) in ("y", "yes", "o", "oui")


def asker(app: App, draft: Draft) -> Asker | None:
    if draft.ask and app.confined:
        raise Refused(_("Nobody can be asked from here."), _("Give the dice with --dice."))
    if not draft.ask and not (app.interactive and app.game.state().settings.get(house.ASK.key)):
        return None
    label, calendar, now = app.game.system.label, app.calendar(), app.game.state().time

    def ask(question: Question) -> tuple[int, ...] | None:
        parts = [label(question.purpose), " + ".join(map(label, question.about))]
        if question.against is not None:
            parts.append(_("against {number}").format(number=question.against))
        when = "" if question.time == now else f"{calendar.brief(question.time)}, "
        dice = question.dice
        prompt = _("{name}, {what}. Faces of {dice} (Enter to roll):").format(
            name=when + label(question.name), what=" ".join(filter(None, parts)), dice=dice
        )
        while typed := _answer(prompt):
            try:
                faces = Typed.parse([typed]).faces[0][1]
            except Refused:
                faces = ()
            if question.fits(faces):
                return faces
            click.echo(_("Those are not the faces of {dice}.").format(dice=dice), sys.stderr)
        return None

    return ask
