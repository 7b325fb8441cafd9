"""A move and a roll in a few words, for a seat and for the GM."""

from collections.abc import Sequence

from campaign.calendar.durations import parse_duration, spell_duration
from campaign.dice.typed import Question
from campaign.language.i18n import _
from cli.render.text.voice import Voice, colon
from cli.web.seats.inbox import Proposal
from cli.web.seats.moves import KINDS
from cli.web.seats.options import SeatOption


def heading(voice: Voice, proposal: Proposal) -> str:
    move, kind = proposal.move, KINDS[proposal.move.kind]
    what = " + ".join(map(voice.label, proposal.call.traits if proposal.call else move.what))
    if kind.counted:
        what += f" × {voice.amount(''.join(move.what), move.amount)}"
    if move.whom:
        what = f"{what} → {name_or_gone(voice, move.whom)}".lstrip(" →")
    return colon(_(kind.title), what) if what else _(kind.title)


def name_or_gone(voice: Voice, who: str) -> str:
    """An id holds an entry's number, so it is never shown."""
    return "…" if (name := voice.name(who)) == who else name


def details(voice: Voice, proposal: Proposal, options: Sequence[SeatOption]) -> list[str]:
    """With the whole text, since the GM accepts all of it."""
    move, labels = proposal.move, {option.name: option for option in options}
    found = [move.text] if move.text else []
    if move.kind == "spend" and move.entry:
        found.append(_("after a roll"))
    for name, value in move.options:
        if option := labels.get(name):
            found.append(_detail(voice, option, value))
    if move.faces:
        found.append(colon(_("Dice"), ", ".join(map(str, move.faces))))
    return found


def _detail(voice: Voice, option: SeatOption, value: str) -> str:
    label = option.label.removesuffix(".")
    if option.shape == "days":
        return spell_duration(parse_duration(value))
    return label if option.shape == "flag" else colon(label, voice.label(value))


def roll_text(voice: Voice, question: Question) -> str:
    """`thirst · EN · 3d6 against 10`."""
    dice = question.dice
    if question.against is not None:
        dice += " " + _("against {number}").format(number=question.against)
    about = " + ".join(map(voice.label, question.about))
    return " · ".join(filter(None, (voice.label(question.purpose), about, dice)))


def dice_text(voice: Voice, questions: Sequence[Question]) -> str:
    if len({question.purpose for question in questions}) < 2:
        return ", ".join(question.dice for question in questions)
    return ", ".join(f"{question.dice} ({voice.label(question.purpose)})" for question in questions)
