"""Reading a line into a typed draft, without recording it."""

from collections.abc import Sequence

from campaign.errors import Unreadable
from campaign.language.i18n import _
from cli.app import App
from cli.drafts import AnyDraft, Draft
from cli.parser.running import run_words


def read_line(app: App, words: Sequence[str], *, story_only: bool = False) -> AnyDraft | None:
    """What a line would record. One that only looks is answered as usual, and gives None."""
    drafts: list[AnyDraft] = []
    outer = app.drafts, app.story_only
    app.drafts, app.story_only = drafts, story_only
    try:
        run_words(app, words)
    finally:
        app.drafts, app.story_only = outer
    return drafts[0] if drafts else None


def draft_of(app: App, words: Sequence[str]) -> Draft:
    """A line that happens in the story, at a place chosen by the caller. Any other is refused, and not run."""
    draft = read_line(app, words, story_only=True)
    if not isinstance(draft, Draft):
        raise Unreadable(_("A command is missing."), _("Put it after --, as in `amend 12 -- hurt wolf 3`."))
    if draft.at is not None:
        raise Unreadable(_("--at has no meaning here."), _("Leave it out."))
    return draft
