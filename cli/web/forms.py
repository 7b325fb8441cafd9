"""Forms are another way of typing a line: their fields come from the parser, and go back to it as words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import click
from starlette.datastructures import QueryParams

from campaign.calendar.durations import parse_duration, spell_duration
from campaign.language.i18n import N_, _
from cli.app import App
from cli.flows.recording import DICE_OPTIONS, RECORDING_OPTIONS
from cli.parser import lines
from cli.parser.languages import spoken
from cli.parser.root import command_of
from cli.parser.verbs import HELP

_OFFERED = ("reason", "secret")
_PLUMBING = [each for each in (*DICE_OPTIONS, *RECORDING_OPTIONS, HELP) if each.name not in _OFFERED]
_EXAMPLES = 4


class Deed(NamedTuple):
    title: str
    operand: str
    """The label of the field that takes the command's own words."""
    for_someone: bool = True
    takes_traits: bool = False
    named: bool = False
    """It has a button for each of a card's actions, and none of its own."""
    choices: tuple[str, ...] = ()
    """Durations, a click away."""


ACTS = {
    "hurt": Deed(N_("Hurt"), N_("Damage")),
    "heal": Deed(N_("Heal"), N_("Healing")),
    "check": Deed(N_("Check"), N_("Attribute, skill"), takes_traits=True),
    "use": Deed(N_("Use"), N_("Target"), named=True),
    "advance": Deed(
        N_("Advance"), N_("Duration"), for_someone=False, choices=("10m", "1h", "8h", "1d", "1w")
    ),
}


class Input(NamedTuple):
    option: str
    help: str
    is_flag: bool
    hint: str


@dataclass(frozen=True)
class Form:
    command: str
    act: Deed
    fields: list[Input]
    """The command's own options, with those that the game system adds."""
    examples: Sequence[str]

    @property
    def choices(self) -> list[tuple[str, str]]:
        return [(typed, spell_duration(parse_duration(typed))) for typed in self.act.choices]


def form_for(app: App, name: str) -> Form:
    command = command_of(app, [name])
    assert command is not None
    fields = [
        Input(
            spoken(parameter.opts[0]), _(parameter.help or ""), parameter.is_flag, _literal(parameter.metavar)
        )
        for parameter in command.get_params(click.Context(command, obj=app))
        if isinstance(parameter, click.Option) and not parameter.hidden and parameter not in _PLUMBING
    ]
    examples = command.examples_for(app)
    return Form(name, ACTS[name], fields, [spoken(_(each)) for each in examples[:_EXAMPLES]])


def _literal(metavar: str | None) -> str:
    """`done` or `front|back` is what to type; `WHO` only names it."""
    return metavar if metavar and metavar.islower() else ""


def words_of(posted: QueryParams) -> list[str]:
    """The line that a form stands for.

    `line` and `more` are read as typed, a `word` stays one word whatever it holds, a `flag` names an option,
    a field named `--option` gives it a value, `dice` holds one list of faces or several, and `inner` is the
    command that goes after `--`.
    """
    whole, more = posted.getlist("word"), lines.split(posted.get("more", ""))
    options = posted.getlist("flag")
    for name, value in posted.multi_items():
        if name.startswith("--") and (value := value.strip()):
            options += [f"{name}={value}"] if value.startswith("-") else [name, value]
    for faces in lines.split(re.sub(r"(?<=\d)[\s,]+(?=\d)", ",", posted.get("dice", ""))):
        options += ["--dice", faces.rstrip(",")]
    head = lines.split(posted.get("line", ""))
    if any(word.startswith("-") for word in whole):
        return [*head, *options, "--", *whole, *more]
    inner = ["--", *lines.split(posted["inner"])] if "inner" in posted else []
    return [*head, *whole, *more, *options, *inner]
