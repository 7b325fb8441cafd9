"""Reading a game's file. Its lines go through the one parser, once."""

from os import PathLike
from pathlib import Path

import click

from campaign import systems
from campaign.files.games.reading import BLANK, read_game
from campaign.files.homebrew.reading import LARGEST_FILE
from campaign.files.text import naming_file, read_text
from campaign.homebrew.games.model import Game
from campaign.language.i18n import _
from campaign.language.words import find, unknown
from cli.flows.homebrew import line_of, scratch_campaign
from events.folders import typed_path


def game_from(path: str | PathLike[str]) -> Game:
    """What `Campaign.create` takes for a system, and the command `SetGame` for a later version."""
    file = Path(path)
    text = read_text(file, LARGEST_FILE)
    with scratch_campaign(BLANK) as scratch, naming_file(file):
        return read_game(text, file.stem, lambda line: line_of(scratch, line))


def named_game(word: str) -> str | Game:
    """One that ships, or else a file."""
    if name := find(word, systems.NAMES):
        return name
    path = typed_path(word)
    if not path.suffix and not path.exists():
        hint = _("`systems` lists the games. For one of your own, give its file.")
        refusal = unknown(word, systems.NAMES, _("There is no game system called “{word}”."), hint)
        raise click.BadParameter(f"{refusal.cause} {refusal.hint}", param_hint="'--system'")
    return game_from(path)
