"""Lines written to a real terminal, or to the pipe that stands for it."""

import os
import shutil
import sys
from typing import TextIO

import click

from cli.render.output import Line, Output, plain, spans, visible

_CODES = {"bold": "1", "dim": "2", "good": "32", "bad": "31", "warn": "33"}


class Terminal(Output):
    def __init__(self) -> None:
        super().__init__()
        if sys.stdout.isatty():
            self.width = max(40, min(110, shutil.get_terminal_size().columns))

    def write(self, line: Line, *, error: bool = False) -> None:
        self.before_writing()
        stream = sys.stderr if error else sys.stdout
        if _takes_colour(stream):
            painted = (
                f"\x1b[{_CODES[span.style]}m{visible(span.text)}\x1b[0m" if span.style else visible(span.text)
                for span in spans(line)
            )
            click.echo("".join(painted), stream, color=True)
        else:
            click.echo(plain(line), stream)


def _takes_colour(stream: TextIO) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
