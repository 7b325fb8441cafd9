"""The process: its arguments, its streams, its language, and how it ends."""

import errno
import gc
import io
import os
import sys
from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from typing import TYPE_CHECKING

from campaign import progress
from campaign.language import i18n
from campaign.language.i18n import _

if TYPE_CHECKING:
    from cli.app import App


def language_of(environment: Mapping[str, str]) -> str:
    names = ("CAMPAIGN_LANG", "LC_ALL", "LC_MESSAGES", "LANG")
    chosen = next(filter(None, map(environment.get, names)), "")
    if not chosen and sys.platform == "win32":
        import locale

        chosen = locale.getlocale()[0] or ""
    return chosen[:2].lower() if chosen[:2].lower() in i18n.LANGUAGES else "en"


def _as_text(word: str) -> str:
    """Under a locale that is not UTF-8, Python keeps the bytes of "François" as lone surrogates."""
    with suppress(UnicodeError):
        return os.fsencode(word).decode()
    return word


def run(words: Sequence[str]) -> int:
    """All that the process does, for a caller that wants the exit code."""
    # Imported here, so that `main` has calmed the garbage collector first.
    from cli.app import App
    from cli.parser.running import global_options, run_and_report
    from cli.terminal.printing import Terminal, is_terminal
    from cli.terminal.waiting import ProgressBar

    interactive = is_terminal(sys.stdin) and is_terminal(sys.stderr)
    app = App(Terminal(), author=os.environ.get("CAMPAIGN_BY"), interactive=interactive)
    with i18n.speaking(language_of(os.environ)), closing(app), closing(ProgressBar()) as bar:
        progress.listener.set(bar.update if is_terminal(sys.stderr) else None)
        app.output.before_writing = bar.close
        if instruction := os.environ.get("_CAMPAIGN_COMPLETE"):
            from cli.shell.outer import obey

            return obey(app, instruction, {name: _as_text(text) for name, text in os.environ.items()})
        code = run_and_report(app, words)
        with global_options(app, words):
            return _tell_lost_answer(app, code)


def _tell_lost_answer(app: "App", code: int) -> int:
    """A command whose work is done has not failed, or a script would do it twice."""
    lost = app.output.lost
    # The reader has had enough, as in `campaign log | head`. Windows says so with EINVAL.
    if lost is None or lost.errno in (errno.EPIPE, errno.EINVAL):
        return code
    from campaign.language.reasons import os_reason

    if app.last_entry is not None:
        done = _("Entry {entry} was recorded all the same.").format(entry=app.last_entry)
    else:
        done = _("The file was written all the same.") if app.wrote_file else _("Nothing was recorded.")
    app.warn([_("The answer could not be written: {reason}.").format(reason=os_reason(lost)), done])
    return code or int(app.last_entry is None and not app.wrote_file)


def main() -> None:
    # Loading sqlmodel makes a great many objects that all live to the end: looking for cycles among
    # them takes a fifth of a command's time.
    gc.set_threshold(200_000, 20, 20)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            keeps_its_own = stream.isatty() and stream.encoding.lower() not in ("ascii", "ansi_x3.4-1968")
            stream.reconfigure(encoding=None if keeps_its_own else "utf-8", errors="replace")
    code = run([_as_text(word) for word in sys.argv[1:]])
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:  # Python would try again as it ends, and change the exit code
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    gc.freeze()
    sys.exit(code)
