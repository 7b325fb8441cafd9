"""Lines written to a real terminal, or to the pipe that stands for it."""

import errno
import os
import sys
from contextlib import suppress
from typing import TextIO

import click

from cli.render.output import Line, Output, plain, spans, visible

_CODES = {"bold": "1", "dim": "2", "good": "32", "bad": "31", "warn": "33"}


class Terminal(Output):
    def __init__(self) -> None:
        super().__init__()
        if is_terminal(sys.stdout):
            import shutil

            self.width = max(40, min(110, shutil.get_terminal_size().columns))
        if is_terminal(sys.stdout) or is_terminal(sys.stderr):
            import colorama

            colorama.just_fix_windows_console()

    def write(self, line: Line, *, error: bool = False) -> None:
        """A failure is kept in `lost` and not raised: what the command has done stays done."""
        self.before_writing()
        if error:
            with suppress(OSError):
                _echo(line, sys.stderr)
        elif self.lost is None:
            try:
                _echo(line, sys.stdout)
            except OSError as failure:
                self.lost = failure


def is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()


def _echo(line: Line, stream: TextIO | None) -> None:
    if stream is None:
        raise OSError(errno.EBADF, os.strerror(errno.EBADF))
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
