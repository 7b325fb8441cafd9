"""An entry's line, made ready to be typed again. It stays in the language that it was typed in."""

from collections.abc import Collection

from cli.parser import lines
from cli.parser.languages import english_command, english_option, in_english


def without(line: str, options: Collection[str], flags: Collection[str]) -> list[str]:
    """Its words, less these options with their values, and less these flags."""
    words, kept = iter(lines.split(line)), []
    for word in words:
        if word == "--":
            kept += [word, *words]
        elif english_option(word) in options:
            next(words, None)
        elif english_option(word).partition("=")[0] not in (*options, *flags):
            kept.append(word)
    return kept


def _placing(line: str) -> tuple[str, ...]:
    """The options that place it in the story. The `--at` of a `schedule` with no other time is when it is due."""
    words = lines.split(line)
    is_due = english_command(words) == ["schedule"] and without(line, ("--in", "--on"), ()) == words
    return ("--keep",) if is_due else ("--at", "--keep")


def says_the_same(line: str, other: str) -> bool:
    """Whether two lines are one, but for their language and for how they are to be recorded."""
    flags = ("--yes", "-y", "--drop-conflicts", "--ask", "--dry-run", "--secret")
    old, new = (in_english(without(each, (*_placing(each), "--reason"), flags)) for each in (line, other))
    return bool(old) and old == new


def without_placing(line: str) -> str:
    """As `amend` takes it: its place in the story is already settled."""
    return lines.join(without(line, _placing(line), ("--yes", "-y", "--drop-conflicts", "--ask")))
