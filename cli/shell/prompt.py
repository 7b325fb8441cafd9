"""`play` at a terminal: the prompt, its menu, its history and its bottom bar."""

import os
import shutil
import time
from collections.abc import Iterator

from prompt_toolkit import PromptSession
from prompt_toolkit.auto_suggest import AutoSuggestFromHistory
from prompt_toolkit.buffer import CompletionState
from prompt_toolkit.completion import CompleteEvent, Completer, Completion, PathCompleter
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.styles import Style

from campaign.errors import Refused
from campaign.language.i18n import _
from cli.app import App
from cli.parser import lines
from cli.render.output import Span, visible
from cli.render.text.layout import shorten, wrap
from cli.render.text.voice import Voice
from cli.shell.amending import line_to_edit
from cli.shell.bar import bar
from cli.shell.completing import complete
from cli.shell.history import PrivateHistory, history_file
from cli.shell.offers import FILES
from cli.terminal.printing import Terminal

_REFRESH = 1.0
"""Seconds between two looks at what other programs have recorded."""

_STYLE = Style.from_dict(
    {
        "prompt": "bold ansicyan",
        "bottom-toolbar": "noreverse bg:#303030 #e4e4e4",
        "bar-bold": "bold",
        "bar-dim": "#808080",
        "bar-good": "#87d787",
        "bar-warn": "#ffd75f",
        "bar-bad": "bold #ff8787",
        "completion-menu": "bg:#444444 #eeeeee",
        "completion-menu.meta.completion": "bg:#3a3a3a #bcbcbc",
    }
)


class LineCompleter(Completer):
    def __init__(self, app: App) -> None:
        self.app = app

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        text = document.current_line_before_cursor
        typed = lines.split_unfinished(text)
        if typed is None or not (typed.last or complete_event.completion_requested):
            return
        back = typed.start - len(text)
        for offer in complete(self.app, typed.words, typed.last):
            if offer is FILES:
                for found in PathCompleter().get_completions(Document(typed.last), complete_event):
                    path = typed.last + found.text + (os.sep if found.display_text.endswith("/") else "")
                    yield Completion(lines.join([path]), back, found.display)
            else:
                word = lines.join([offer.word]) + " " * offer.is_whole
                yield Completion(word, back, visible(offer.word), visible(offer.help))


_KEYS = KeyBindings()


@_KEYS.add("tab")
def _complete_now(event: KeyPressEvent) -> None:
    """The first word, then the next. The usual Tab works in the background, and a quick typist outruns it."""
    buffer = event.current_buffer
    if buffer.complete_state is None:
        found = buffer.completer.get_completions(buffer.document, CompleteEvent(completion_requested=True))
        buffer.complete_state = CompletionState(buffer.document, list(found))
    completions = buffer.complete_state.completions
    if len(completions) > 1:
        buffer.complete_next()
    elif completions:
        buffer.apply_completion(completions[0])
    else:
        buffer.cancel_completion()


class Prompt:
    def __init__(self, app: App) -> None:
        self.app = app
        self._bar: StyleAndTextTuples = []
        self._bar_expires = 0.0
        self.session: PromptSession[str] = PromptSession(
            [("class:prompt", f"{shorten(app.game.name, 24)}> ")],
            completer=LineCompleter(app),
            history=PrivateHistory(history_file(app.game.path)),
            auto_suggest=AutoSuggestFromHistory(),
            bottom_toolbar=self._toolbar,
            refresh_interval=_REFRESH,
            reserve_space_for_menu=6,
            enable_suspend=True,
            key_bindings=_KEYS,
            style=_STYLE,
        )
        advice = _("Tab completes. `help` lists the commands, and `quit` leaves.")
        greeting = (Span(app.game.name, "bold"), f" · {app.game.system.title} · ", Span(advice, "dim"))
        for line in wrap("", greeting, app.output.width):
            app.output.write(line, error=app.json)

    def read(self) -> str:
        """Ctrl-C raises KeyboardInterrupt, and Ctrl-D EOFError."""
        self._bar_expires = 0.0
        line = self.session.prompt()
        while offered := line_to_edit(self.app, line):
            line = self.session.prompt(default=offered)
        self.app.output.width = Terminal().width
        return line

    def _toolbar(self) -> StyleAndTextTuples:
        if time.monotonic() >= self._bar_expires:
            width = shutil.get_terminal_size().columns - 1
            try:
                with self.app.game.view() as view:
                    spans = bar(Voice.of(view, width), view.state)
            except Refused as refusal:
                spans = [Span(shorten(refusal.cause, width), "bad")]
            self._bar = [(f"class:bar-{span.style}", span.text) for span in spans]
            self._bar_expires = time.monotonic() + _REFRESH / 2
        return self._bar
