"""What the catalogue mends in a translation: English names of commands and options, spaces and apostrophes."""

import re

from cli.parser.languages import english_command, in_french
from cli.parser.option_names import IN_FRENCH


def with_french_names(text: str) -> str:
    def line(found: re.Match[str]) -> str:
        words = found[1].split()
        return f"`{in_french(found[1])}`" if words[0] == "campaign" or english_command(words) else found[0]

    text = re.sub(r"`([^` ][^`]*)`", line, text)
    return re.sub(r"(?<![\w-])--[a-z][\w-]*", lambda found: IN_FRENCH.get(found[0], found[0]), text)


def with_french_typography(text: str) -> str:
    """Between backticks, all stays as the user will type it."""
    parts = enumerate(text.split("`"))
    return "`".join(
        part if place % 2 else re.sub(" (?=[:;?!»])|(?<=«) ", "\xa0", part).replace("'", "’")
        for place, part in parts
    )
