"""Running a line from the GM's page: at once, or after a preview when it needs a second look."""

from dataclasses import dataclass, field, replace
from typing import Literal

from campaign.dice import typed
from campaign.dice.offers import RollsAwaited
from campaign.game import Campaign
from campaign.language.i18n import _
from campaign.queries.typed_lines import typed_line
from campaign.story.plans import Plan
from cli.app import App
from cli.drafts import CorrectionDraft, Manner
from cli.flows.offering import answering
from cli.flows.submitting import needs_consent, preview, resolved, submit
from cli.parser import lines
from cli.parser.drafting import read_line
from cli.parser.running import global_options
from cli.render.output import Line, Output
from cli.render.text.answers import answer_plan
from cli.render.text.layout import shorten, width_of
from cli.render.text.ruling import Ruling
from cli.render.text.voice import Voice
from cli.web.rolls import RollField, carried, fields_for
from cli.web.templating import UNWRAPPED

Step = Literal["run", "preview", "confirm"]
_MOST_MISSED = 500
_ROOM_UNDER_THE_BOX = (8, 46)


@dataclass(frozen=True)
class Submission:
    words: list[str]
    seen: int
    """The latest entry that the GM had before their eyes when the form was made."""
    step: Step = "run"
    keep: bool = False
    drop_conflicts: bool = False
    columns: int = 80
    answers: tuple[typed.Answer, ...] = ()


@dataclass(frozen=True)
class PageAnswer:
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
class Preview:
    """Nothing was recorded: this is what would happen at entry `head`."""

    line: str
    said: list[Line]
    head: int
    missed: list[tuple[int, str]] = field(default_factory=list)
    """The entries that the form did not know of; of several evenings' worth, the latest."""
    correction: bool = False
    knock_on: bool = False
    conflicts: bool = False
    keep: bool = False
    rolls: list[RollField] = field(default_factory=list)
    """Rolls that can kill. The table is offered them before anything is shown."""
    answers: dict[str, str] = field(default_factory=dict)
    """Those that it has been offered already, as the fields to send back."""


def page_app(game: Campaign, width: int = UNWRAPPED) -> App:
    output = Output()
    output.width = width
    return App(output, author=game.author, opened=game, nested=True, confined=True)


def perform(game: Campaign, form: Submission) -> PageAnswer | Preview:
    try:
        outcome = _perform(game, form)
    except RollsAwaited as awaited:
        with game.view() as view:
            rolls = fields_for(Voice.of(view, UNWRAPPED), awaited.questions)
        outcome = Preview(lines.join(form.words), [], form.seen, keep=form.keep, rolls=rolls)
    return outcome if isinstance(outcome, PageAnswer) else replace(outcome, answers=carried(form.answers))


def _perform(game: Campaign, form: Submission) -> PageAnswer | Preview:
    app, line = page_app(game, form.columns), lines.join(form.words)
    draft = read_line(app, form.words)
    if draft is None:
        return PageAnswer(line, _said(app), tabular=True)
    app.output.width, confirmed = UNWRAPPED, form.step == "confirm"
    told = Manner(
        yes=confirmed, keep="all" if form.keep else (), drop_conflicts=confirmed and form.drop_conflicts
    )
    # The head is compared under the write lock, so that nothing can slip in between.
    with global_options(app, form.words), game.transaction(write=True):
        draft, head = resolved(app, replace(draft, manner=draft.manner.joined(told))), game.head()
        draft = answering(draft, form.answers)
        plan, asking = None, form.step == "preview" or head != form.seen
        if isinstance(draft, CorrectionDraft):
            plan = preview(app, draft)
            if asking or (needs_consent(draft, plan) and not draft.manner.dry_run):
                return _ruling(app, form, plan)
        elif asking:
            answer_plan(app, preview(app, draft))
            return Preview(line, _said(app), head, _missed(game, form, head))
        recorded = submit(app, draft, plan) is not None
    return PageAnswer(line, _said(app), recorded, tabular=not recorded)


def _said(app: App) -> list[Line]:
    return [line for line, _error in app.output.said]


def _ruling(app: App, form: Submission, plan: Plan) -> Preview:
    ruling, missed = Ruling(app, plan), _missed(app.game, form, plan.head)
    said = [*ruling.lines(), *plan.notices] or [_("Nothing changes.")]
    knock_on, conflicts = bool(ruling.knock_on), bool(plan.conflicts)
    return Preview(lines.join(form.words), said, plan.head, missed, True, knock_on, conflicts, form.keep)


def _missed(game: Campaign, form: Submission, head: int) -> list[tuple[int, str]]:
    numbers = range(max(form.seen, head - _MOST_MISSED) + 1, head + 1)
    with game.view() as view:
        return [(number, shorten(typed_line(view, number), 120)) for number in numbers]
