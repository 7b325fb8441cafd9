"""Scripts: a command a line, with `#` comments."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from campaign import progress
from campaign.errors import Refused
from campaign.files.text import decode, read_text
from campaign.language.i18n import _
from campaign.language.words import on_line
from cli.app import App
from cli.drafts import Draft
from cli.parser import lines
from cli.parser.drafting import draft_of
from cli.parser.languages import in_english
from cli.parser.running import run_words, take_globals

_LONGEST = 200_000_000


class ScriptLine(NamedTuple):
    number: int
    words: list[str]


@contextmanager
def naming_line(number: int) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        cause = on_line(number, refusal.cause)
        raise type(refusal)(cause, refusal.hint) from None


def read_script(path: Path) -> list[ScriptLine]:
    """`-` is the standard input."""
    text = decode(sys.stdin.buffer.read(_LONGEST)) if str(path) == "-" else read_text(path, _LONGEST)
    script = []
    for number, line in enumerate(text.split("\n"), 1):
        with naming_line(number):
            if not line.lstrip().startswith("```") and (words := lines.split(line)):
                script.append(ScriptLine(number, words))
    return script


@contextmanager
def confined(app: App) -> Iterator[None]:
    """Nobody is asked anything, and no other file is opened."""
    before = app.confined, app.nested, app.interactive
    app.confined, app.nested, app.interactive = True, True, False
    try:
        yield
    finally:
        app.confined, app.nested, app.interactive = before


def _resumes(words: Sequence[str]) -> bool:
    english = in_english(take_globals(words)[1])
    return "advance" in english and "--resume" in english


def _halted(app: App) -> str:
    halt = app.game.state().halt
    if halt and halt.by:
        return _("Line {line}: one of the table's rules halts the clock.")
    return _("Line {line}: the clock halts before a roll that can kill.")


def play_script(app: App, script: Sequence[ScriptLine]) -> None:
    """Call it inside a write transaction, so that it is all or nothing."""

    halted_at = None
    with confined(app):
        for done, (number, words) in enumerate(script):
            if halted_at is not None and not _resumes(words):
                raise Refused(
                    _halted(app).format(line=halted_at),
                    _("Follow that line with `advance --resume`, or give it --through."),
                )
            app.halted = False
            with naming_line(number):
                run_words(app, words)
            halted_at = number if app.halted else None
            progress.report(_("Running the script"), done, len(script))


def drafts_of(app: App, script: Sequence[ScriptLine]) -> list[Draft]:
    found = []
    with confined(app):
        for number, words in script:
            with naming_line(number):
                found.append(draft_of(app, words))
    return found
