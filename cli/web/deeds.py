"""The commands that the GM's page has a form for, and what its buttons call them."""

from typing import NamedTuple

import click

from campaign.language.i18n import N_, _
from cli.app import App
from cli.parser.languages import spoken
from cli.parser.root import every_command
from cli.parser.verbs import FILE, Verb

DOWNLOADS = ("sheet", "recap")
_NO_FORM = ("calendar", "homebrew", "game")
"""They read a file, which the page may not."""
_SELDOM_ROLLED = (
    *("set", "retire", "return", "mark", "session start", "note", "rule", "dispute", "settle", "switch"),
    *("fight leave", "fight end", "end", "give", "drop", "equip", "eat", "supply", "schedule"),
    *("rest", "study", "tend", "work", "travel", "project", "plan", "stance", "spotlight", "reference"),
)
"""A formula or a table's own rule may still want dice for these, so the field is among the further options."""


class Deed(NamedTuple):
    title: str
    operand: str = ""
    """The label of the last field, where the command's own word for it says too little."""
    choices: tuple[str, ...] = ()
    """Durations, a click away."""
    for_everyone: bool = False
    """Its list of people comes ticked."""


_DEEDS = {
    "add": Deed(N_("Add a character")),
    "set": Deed(N_("Change a sheet")),
    "session start": Deed(N_("Start a session")),
    "session end": Deed(N_("End the session")),
    "rule": Deed(N_("Change a setting")),
    "check": Deed(N_("Check")),
    "fight start": Deed(N_("Start a fight"), for_everyone=True),
    "fight join": Deed(N_("Join the fight")),
    "fight leave": Deed(N_("Leave the fight")),
    "fight next": Deed(N_("Next turn")),
    "fight end": Deed(N_("End the fight")),
    "hurt": Deed(N_("Hurt"), N_("Damage")),
    "heal": Deed(N_("Heal"), N_("Healing")),
    "treat": Deed(N_("Treat")),
    "effect": Deed(N_("Put on an effect")),
    "end": Deed(N_("End an effect")),
    "advance": Deed(N_("Advance"), choices=("10m", "1h", "8h", "1d", "1w")),
    "plan": Deed(N_("Agenda")),
    "sheet": Deed(N_("Download a sheet")),
    "recap": Deed(N_("Download a recap")),
}


class MenuItem(NamedTuple):
    command: str
    title: str
    summary: str


def deed_of(command: str) -> Deed:
    """In the user's language. Any other command goes by its own name."""
    deed = _DEEDS.get(command)
    if deed is None:
        return Deed(spoken(command).replace("-", " ").capitalize())
    return deed._replace(title=_(deed.title), operand=_(deed.operand))


def is_rolled(verb: Verb) -> bool:
    return verb.records and verb.path not in _SELDOM_ROLLED


def has_form(verb: Verb) -> bool:
    return verb.path in DOWNLOADS or (verb.records and not verb.standalone and verb.path not in _NO_FORM)


def _is_someones(verb: Verb) -> bool:
    first = next(
        (each for each in verb.params if isinstance(each, click.Argument) and each.type is not FILE), None
    )
    return first is not None and (first.name == "who" or (first.metavar or "").lstrip("[").startswith("WHO"))


def menu_of(app: App, *, for_someone: bool) -> dict[str, list[MenuItem]]:
    """Under the headings of `--help`."""
    menu: dict[str, list[MenuItem]] = {}
    split = bool(app.game.state().waiting)
    for heading, verb in every_command(app):
        if (
            has_form(verb)
            and (_is_someones(verb) or not for_someone)
            and (split or verb.path not in ("switch", "rejoin"))
        ):
            menu.setdefault(_(heading), []).append(
                MenuItem(verb.path, deed_of(verb.path).title, _(verb.summary))
            )
    return menu
