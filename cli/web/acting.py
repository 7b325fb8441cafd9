"""Running a line from the GM's page: at once, or after a preview when it needs a second look."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from campaign.errors import Refused
from campaign.game import Campaign
from campaign.language.i18n import _
from cli.app import App
from cli.flows.correcting import CORRECTION_OPTIONS, NeedsConsent
from cli.parser import lines
from cli.parser.running import run_words, take_globals
from cli.render.output import Line, Output
from cli.render.text.layout import shorten, width_of
from cli.render.text.ruling import Ruling
from cli.shell.completing import walk
from cli.web.forms import command_of, with_flags
from cli.web.templating import UNWRAPPED

Step = Literal["run", "preview", "confirm"]
_MOST_MISSED = 8
_ROOM_UNDER_THE_BOX = (8, 46)
_DRY_RUN = CORRECTION_OPTIONS[0]
_CHANGES = {"plan": {"clear"}, "rule": {"values"}, "calendar": {"source", "start", "today", "which"}}
"""These commands only list, unless they are given one of these parameters."""


@dataclass(frozen=True)
class Submission:
    words: list[str]
    seen: int
    """The latest entry that the GM had before their eyes when the form was made."""
    step: Step = "run"
    keep: bool = False
    drop_conflicts: bool = False
    columns: int = 80


@dataclass(frozen=True)
class Answer:
    line: str
    said: list[Line]
    recorded: bool = False
    tabular: bool = False
    """Its columns are aligned with spaces."""

    @property
    def is_large(self) -> bool:
        """Too much to be read under the command box."""
        lines, columns = _ROOM_UNDER_THE_BOX
        return self.tabular and (
            len(self.said) > lines or any(width_of(line) > columns for line in self.said)
        )


@dataclass(frozen=True)
class Proposal:
    """Nothing was recorded: this is what would happen at entry `head`."""

    line: str
    said: list[Line]
    head: int
    missed: list[tuple[int, str]] = field(default_factory=list)
    """The latest of the entries that the form did not know of."""
    correction: bool = False
    knock_on: bool = False
    conflicts: bool = False
    keep: bool = False


def page_app(game: Campaign, width: int = UNWRAPPED) -> App:
    output = Output()
    output.width = width
    return App(output, author=game.author, opened=game, nested=True, confined=True)


def perform(game: Campaign, form: Submission) -> Answer | Proposal:
    line = lines.join(form.words)
    if not _may_record(page_app(game), form.words):
        app = page_app(game, form.columns)
        run_words(app, form.words)
        return Answer(line, _said(app), tabular=True)
    app = page_app(game)
    try:
        # The head is compared under the write lock, so that nothing can slip in between.
        with game.transaction(write=True):
            head = game.head()
            asking = form.step == "preview" or head != form.seen
            words = _completed(form, asking)
            run_words(app, words)
            recorded = game.head() != head
    except Refused as refusal:
        in_conflict = app.correction and app.correction.conflicts and "--drop-conflicts" not in words
        if not (isinstance(refusal, NeedsConsent) or in_conflict):
            raise
        return _proposal(app, form, head)
    return _proposal(app, form, head) if asking else Answer(line, _said(app), recorded, tabular=not recorded)


def _may_record(app: App, words: Sequence[str]) -> bool:
    command = command_of(app, words)
    if command is None or _DRY_RUN not in command.params or {"--help", "-h"} & set(words):
        return False
    if command.path not in _CHANGES:
        return True
    given = walk(app, command, take_globals(words)[1][1:]).given
    return any(parameter.name in _CHANGES[command.path] for parameter in given)


def _completed(form: Submission, asking: bool) -> Sequence[str]:
    flags = ["--keep=all"] * form.keep
    if asking:
        flags.append("--dry-run")
    elif form.step == "confirm":
        flags += ["--yes", *["--drop-conflicts"] * form.drop_conflicts]
    return with_flags(form.words, *flags)


def _said(app: App) -> list[Line]:
    return [line for line, _error in app.output.said]


def _proposal(app: App, form: Submission, head: int) -> Proposal:
    line, plan = lines.join(form.words), app.correction
    missed = [(n, _line_of(app.game, n)) for n in range(max(form.seen, head - _MOST_MISSED) + 1, head + 1)]
    if plan is None:
        return Proposal(line, _said(app), head, missed)
    ruling = Ruling(app, plan)
    said = [*ruling.lines(), *plan.notices] or [_("Nothing changes.")]
    return Proposal(line, said, head, missed, True, bool(ruling.knock_on), bool(plan.conflicts), form.keep)


def _line_of(game: Campaign, number: int) -> str:
    with game.transaction():
        entry, records = game.entry(number), game.ledger.story.revisions(number)
    typed = entry.line or (game.commands.read(records[0].act).line if records else "")
    return shorten(typed or entry.kind, 120)
