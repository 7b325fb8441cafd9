"""The rows in which a form takes `KEY=VALUE`. A new sheet has one for each of the game's usual figures."""

from collections.abc import Sequence
from typing import NamedTuple

from campaign.language.i18n import N_, _
from campaign.language.words import normalise
from campaign.sheet.keys import fields_of
from cli.app import App
from cli.parser import lines
from cli.parser.games import additions_of
from cli.parser.verbs import Verb

_FAMILIES = {"skill:": (N_("Skill"), N_("Level")), "weapon:": (N_("Weapon"), N_("Damage"))}


class SheetRow(NamedTuple):
    """With no `key`, its name is asked for too, and it can be repeated."""

    label: str
    key: str = ""
    family: str = ""
    value_label: str = ""
    hint: str = ""
    names: Sequence[str] = ()


def rows_for(app: App, verb: Verb, usage: str, *, played: bool) -> list[SheetRow]:
    """`played` is false for a foe, who has no player."""
    system, key = app.game.system, usage.partition("=")[0]
    if key.islower():
        return [SheetRow(system.label(key), key)]
    other = SheetRow(_("Anything else") if verb.path == "add" else _("What"), value_label=_("Value"))
    if verb.path != "add":
        return [other]
    fields = fields_of(system)
    additions = additions_of(system.name)
    examples = additions.examples.get("add", ())
    shown = [word.partition("=")[::2] for line in examples for word in lines.split(line) if "=" in word]
    usual = (fields[word].key for name, _value in shown if (word := normalise(name)) in fields)
    keys = (*(each.key for each in system.attributes), system.life, *usual, "money")
    averages = {each.key: str(each.average) for each in system.attributes}
    rows = [SheetRow(_("Player"), "player")] if played else []
    rows += [
        SheetRow(system.label(key), key, hint=averages.get(key, ""))
        for key in dict.fromkeys(keys)
        if normalise(key) in fields
    ]
    for family, (label, value_label) in _FAMILIES.items():
        if family in fields:
            hint = next((value for name, value in shown if name.startswith(family)), "")
            if family == "skill:" and not additions.typical_skills:
                hint = ""
            names = list(system.known_skills(app.game.state())) if family == "skill:" else []
            rows.append(SheetRow(_(label), "", family, _(value_label), hint, names))
    return [*rows, other]
