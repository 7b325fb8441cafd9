"""`amend 17` alone, in `play`: the prompt comes back with that entry's line, to be edited."""

from contextlib import suppress

from campaign.errors import Refused
from campaign.story.corrections.base import parts_of
from cli.app import App
from cli.parser import lines
from cli.parser.languages import english_command
from cli.parser.retyping import without_placing
from cli.parser.verbs import ENTRY
from cli.render.output import visible


def line_to_edit(app: App, typed: str) -> str | None:
    """None for any other line, and for an entry with no line to offer: running it will say why."""
    with suppress(Refused):
        words = lines.split(typed)
        if len(words) == 2 and english_command(words) == ["amend"]:
            with app.game.transaction():
                number = ENTRY.read(app, words[1])
                line = app.game.commands.read(parts_of(app.game, number)[0].act).line
            return visible(f"{words[0]} {number} -- {without_placing(line)}") if line else None
    return None
