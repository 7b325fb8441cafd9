"""What the buttons of the GM's page open: the list of actions, a command's form, and an entry."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from starlette.datastructures import QueryParams
from starlette.exceptions import HTTPException

from campaign.calendar.durations import parse_duration, spell_duration
from campaign.game import Campaign
from campaign.language.i18n import _
from campaign.language.words import number
from campaign.queries.danger import awaited_rolls, is_halted
from campaign.queries.view import View
from campaign.queries.why import affair
from cli.app import App
from cli.parser.languages import spoken
from cli.parser.retyping import without_placing
from cli.parser.root import command_of
from cli.parser.verbs import Verb
from cli.render.text.voice import Voice
from cli.render.text.why import affair_lines
from cli.web import groups
from cli.web.acting import page_app
from cli.web.blanks import Blank, Blanks, OptionBlank
from cli.web.deeds import deed_of, has_form, is_rolled, menu_of
from cli.web.rolls import fields_for
from cli.web.seats.dangers import Dangers
from cli.web.templating import UNWRAPPED, render
from events.character import RollMade

_EXAMPLES = 3


class CommandForm(NamedTuple):
    verb: Verb
    line: str
    title: str
    operands: list[Blank]
    is_rolled: bool
    formats: list[tuple[str, str]]
    settings: list[OptionBlank]
    choices: list[tuple[str, str]]
    """Each duration that is a click away, as typed and as spelt."""
    examples: list[str]


def menu_piece(game: Campaign, asked: QueryParams) -> str:
    who = asked.get("who", "")
    return render("gm/menu.html", who=who, menu=menu_of(page_app(game), for_someone=bool(who)))


def form_piece(game: Campaign, asked: QueryParams, dangers: Dangers) -> str:
    app, command = page_app(game), asked.get("command", "")
    with game.view() as view:
        if command == "split" or (command == "rejoin" and "group" in asked):
            return groups.form_piece(view, asked)
        if command == "advance" and is_halted(view.system, view.state):
            return _resumption(view, dangers)
        resumable = view.state.halt is not None
    return render("gm/form.html", form=command_form(app, command, asked, resumable=resumable))


def command_form(
    app: App, command: str, asked: Mapping[str, str], words: Sequence[str] = (), *, resumable: bool = False
) -> CommandForm:
    verb = command_of(app, command.split())
    if verb is None or not has_form(verb):
        raise HTTPException(404)
    blanks, deed = Blanks(app, verb, asked, words), deed_of(verb.path)
    examples = [spoken(_(each)) for each in verb.examples_for(app) if "--from" not in each]
    return CommandForm(
        verb=verb,
        line=spoken(verb.path),
        title=asked.get("action") or (_("Add foes") if "--npc" in asked else deed.title),
        operands=blanks.operands(),
        is_rolled=is_rolled(verb),
        formats=blanks.formats(),
        settings=[each for each in blanks.settings() if resumable or each.option != spoken("--resume")],
        choices=[(typed, spell_duration(parse_duration(typed))) for typed in deed.choices],
        examples=examples[:_EXAMPLES],
    )


def _resumption(view: View, dangers: Dangers) -> str:
    """It is sent as the seats' own form is, so dice that come from a phone meanwhile still count."""
    rolled = {each.question.key: each for each in dangers.seen_in(view)}
    questions, rolls = awaited_rolls(view.system, view.state), []
    for question, field in zip(questions, fields_for(Voice.of(view, UNWRAPPED), questions), strict=True):
        danger = rolled.get(question.key)
        rolls.append(field._replace(name=f"roll-{danger.name}", faces=danger.faces) if danger else field)
    return render("gm/resume.html", rolls=rolls, has_dice=bool(rolled))


def entry_piece(game: Campaign, asked: QueryParams) -> str:
    with game.view() as view:
        told = affair(view, number(asked.get("number", "")))
        in_force = [line for line in told.revisions if line.standing == "in_force"]
        rollers = (event.who for line in in_force for event in line.events if isinstance(event, RollMade))
        heroes = [hero for who in dict.fromkeys(rollers) if (hero := view.state.characters.get(who))]
        undone = bool(told.revisions) and not in_force
        return render(
            "gm/entry.html",
            number=told.number,
            why=list(affair_lines(Voice.of(view, UNWRAPPED), told)),
            amendable=without_placing(in_force[0].command) if in_force else None,
            undone=undone,
            undone_by=max(line.changed_by or 0 for line in told.revisions) if undone else None,
            roller=min(heroes, key=lambda hero: hero.npc).name if heroes else "",
            disputed=told.number in view.state.disputes,
        )
