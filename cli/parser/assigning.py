"""The `KEY=VALUE` words of a line."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from campaign.language.i18n import _
from campaign.language.words import normalise
from cli.app import App

if TYPE_CHECKING:
    from campaign.commands.sheets import Assignment


def read_values(app: App, words: Sequence[str]) -> "tuple[Assignment, ...]":
    """Of `money=1 money=2` the last counts, as scripts expect, where a GM may have meant another key."""
    from campaign.commands.sheets import assignments
    from campaign.sheet.keys import fields_of

    found, fields, seen = assignments(words), fields_of(app.game.system), set()
    for each in found:
        head, colon, name = normalise(each.key).partition(":")
        field = fields.get(head + colon)
        key = (field.key if field else head, name)
        if key in seen and not each.sign:
            told = _("{option} is given more than once, and only the last counts: {value}.")
            app.warn([told.format(option=each.key, value=each.text)])
        seen.add(key)
    return found
