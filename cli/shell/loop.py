"""`play`: read a line, run it, and go on whatever happened."""

import io
import sys
from collections.abc import Iterator
from contextlib import suppress

from campaign.errors import Refused
from campaign.files.text import decode
from cli.app import App
from cli.parser import lines
from cli.parser.running import report, run_and_report
from cli.terminal.printing import is_terminal

QUIT = ("quit", "exit", "quitter")


def play(app: App) -> None:
    app.nested = True
    if app.interactive and is_terminal(sys.stdout):
        from cli.shell.prompt import Prompt

        read = Prompt(app).read
    else:
        read = _piped().__next__
    with suppress(EOFError, StopIteration):
        while True:
            with suppress(KeyboardInterrupt):
                if not all(_run(app, line) for line in read().split("\n")):
                    return


def _piped() -> Iterator[str]:
    """A line at a time, so that another program can wait for each answer."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8", errors="surrogateescape")
    return iter(sys.stdin.readline, "") if sys.stdin else iter(())


def _run(app: App, line: str) -> bool:
    """Whether to go on."""
    try:
        words = lines.split(decode(line.encode(errors="surrogateescape")))
        if len(words) == 1 and words[0].casefold() in QUIT:
            return False
        if words:
            run_and_report(app, words)
    except Refused as refusal:
        report(app, refusal)
    return app.output.lost is None
