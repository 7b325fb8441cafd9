"""Reading a game's file. Its lines go through the one parser, once."""

from os import PathLike
from pathlib import Path

from campaign import systems
from campaign.files.games.reading import BLANK, read_game
from campaign.files.homebrew.reading import LARGEST_FILE
from campaign.files.text import naming_file, read_text
from campaign.homebrew.games.model import Game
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
    return word if word in systems.NAMES else game_from(typed_path(word))
