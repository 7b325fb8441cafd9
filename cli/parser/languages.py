"""Commands and options have two names. Either is read in any language, and the user's own is shown."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from campaign.language.i18n import language
from campaign.language.words import normalise
from cli.parser.games import OWN_COMMANDS
from cli.parser.index import SHARED
from cli.parser.option_names import IN_FRENCH

TAKE_A_COMMAND = ("amend", "insert")
"""What follows their `--` is another line."""

_VALUES = {
    "party": "groupe",
    "last": "dernier",
    "healed": "guéri",
    "done": "fini",
    "all": "tout",
    "money": "argent",
    "morning": "matin",
    "noon": "midi",
    "evening": "soir",
    "midnight": "minuit",
    "today": "aujourd’hui",
    "tomorrow": "demain",
    "yesterday": "hier",
    "success": "réussite",
    "failure": "échec",
}
"""Their own readers know both. This is only for showing them."""
_UNITS = {"d": "j", "w": "sem", "y": "an"}
_WORD = re.compile(r'(?:"[^"]*"|\S)+')


@cache
def _paths() -> dict[str, str]:
    """The French of every game's commands, and of the groups such as `fight`."""
    listed = [each for family in (*SHARED.values(), *OWN_COMMANDS.values()) for each in family]
    groups = {each.path.split()[0]: each.french.split()[0] for each in listed}
    return {"help": "aide", **groups, **{each.path: each.french for each in listed}}


def _key(words: Sequence[str]) -> tuple[str, ...]:
    return tuple(normalise(word) if word[:1].isalpha() else word for word in words)


@cache
def _english_paths() -> dict[tuple[str, ...], list[str]]:
    """The two words of `fight start` need not be in the same language."""
    found = {}
    for path, french in _paths().items():
        english, *spellings = path.split(), french.split(), path.split()
        for first in spellings:
            for second in spellings:
                found[_key([first[0], *second[1:]])] = english
    return found


@cache
def _english_options() -> dict[str, str]:
    return {normalise(french): english for english, french in IN_FRENCH.items()}


def english_option(word: str) -> str:
    """`--dés=1,2` as `--dice=1,2`. Any other word is left alone."""
    name, equals, value = word.partition("=")
    if not name.startswith("--") or name in IN_FRENCH:
        return word
    return _english_options().get(normalise(name), name) + equals + value


def english_command(words: Sequence[str]) -> list[str]:
    """The one or two words of the command that a line begins with, or none."""
    found = (_english_paths().get(_key(words[:size])) for size in (2, 1))
    return next(filter(None, found), [])


def in_english(words: Sequence[str]) -> list[str]:
    """A line without its global options, as the parser reads it. After `--`, a word is only a word."""
    command = english_command(words)
    if command == ["help"]:
        return ["help", *in_english(words[1:])]
    cut = words.index("--") if "--" in words else len(words)
    return [*command, *map(english_option, words[len(command) : cut]), *words[cut:]]


def _french_word(word: str) -> str:
    name, equals, value = word.partition("=")
    if name in IN_FRENCH:
        return IN_FRENCH[name] + equals + value
    if span := re.fullmatch(r"([0-9]+)([dwy])", word):
        return span[1] + _UNITS[span[2]]
    return _VALUES.get(word) or re.sub(r'^"day (?=[0-9])', '"jour ', word)


def _french_words(words: Sequence[str]) -> Iterator[str]:
    if words[:1] == ["campaign"]:
        yield from (words[0], *_french_words(words[1:]))
        return
    size = next((size for size in (2, 1) if " ".join(words[:size]) in _paths()), 0)
    yield from _paths()[" ".join(words[:size])].split() if size else ()
    for place, word in enumerate(words[size:], size):
        yield _french_word(word)
        if word == "--":
            rest = words[place + 1 :]
            yield from (
                _french_words(rest) if english_command(words) in ([each] for each in TAKE_A_COMMAND) else rest
            )
            return


def in_french(line: str) -> str:
    """A line of ours, such as an example: never a user's, whose free text would be changed."""
    return " ".join(_french_words(_WORD.findall(line)))


def spoken(line: str) -> str:
    """A line of ours, a command or an option, in the user's language."""
    return in_french(line) if language() == "fr" else line


def spoken_value(word: str) -> str:
    return _VALUES.get(word, word) if language() == "fr" else word
