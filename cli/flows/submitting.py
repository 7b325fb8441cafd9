"""The one way from a draft to the ledger, for the terminal, the shell and the pages: `preview` and `submit`."""

import dataclasses

from msgspec.structs import replace

from campaign.commands.groups import Rejoin
from campaign.commands.time import Advance
from campaign.dice.offers import RollsAwaited
from campaign.dice.typed import Answer, Asker
from campaign.errors import Refused, Unreadable
from campaign.language.i18n import _
from campaign.story.corrections import Correction, Insert
from campaign.story.plans import Plan, Result
from cli.app import App
from cli.drafts import AnyDraft, CorrectionDraft, Draft, Manner
from cli.flows.offering import answering
from cli.render.text.answers import answer_plan, answer_result
from cli.render.text.ruling import Ruling
from cli.terminal import asking


def resolved(app: App, draft: AnyDraft) -> AnyDraft:
    """A command that is given for an earlier time is an insertion."""
    if isinstance(draft, CorrectionDraft) or draft.at is None:
        return draft
    if draft.ask:
        raise Unreadable(_("A correction cannot ask for dice."), _("Give the dice with --dice."))
    return CorrectionDraft(
        Insert((draft.request,), at=app.time(draft.at), line=draft.request.line), draft.manner
    )


def preview(app: App, draft: AnyDraft) -> Plan:
    """All that it would change. Nothing is recorded, and nothing is said."""
    draft = resolved(app, draft)
    if isinstance(draft, Draft):
        return app.game.plan(draft.request, ask=asking.asker(app, draft))
    return app.game.preview(replace(draft.correction, keep=draft.manner.keep or draft.correction.keep))


def submit(app: App, draft: AnyDraft, seen: Plan | None = None) -> Result | None:
    """Record it in its manner, and answer. A dry run gives None, as does a line that is only being read.

    `seen` is the preview of a correction, from a caller who has it already.
    """
    if app.drafts is not None:
        app.drafts.append(draft)
        return None
    if app.manner:
        draft = dataclasses.replace(draft, manner=draft.manner.joined(app.manner))
    draft = resolved(app, draft)
    result = _with_a_person(app, draft, seen) if app.interactive else _submit(app, draft, seen)
    if result is not None:
        app.halted, app.last_entry = isinstance(draft, Draft) and result.halted, result.entry
    return result


def _with_a_person(app: App, draft: AnyDraft, seen: Plan | None) -> Result | None:
    """Each roll that can kill is offered first. Nothing is recorded, or locked, while they answer."""
    answers: list[Answer] = []
    ask = asking.asker(app, draft) if isinstance(draft, Draft) else None
    while True:
        try:
            return _submit(app, answering(draft, answers), seen, ask)
        except RollsAwaited as awaited:
            answers += [(each.key, asking.faces_for(app, each) or ()) for each in awaited.questions]


def _submit(app: App, draft: AnyDraft, seen: Plan | None, ask: Asker | None = None) -> Result | None:
    if isinstance(draft, Draft):
        return _record(app, draft, ask)
    return _correct(app, draft, seen or preview(app, draft))


def correct(app: App, correction: Correction, manner: Manner, *, asks: bool | None = None) -> None:
    submit(app, CorrectionDraft(correction, manner, asks))


def needs_consent(draft: CorrectionDraft, plan: Plan) -> bool:
    """Whether it must be seen before it is recorded."""
    if plan.conflicts and not draft.manner.drop_conflicts:
        return True
    asks = plan.knock_on() if draft.asks is None else draft.asks
    return bool(asks or plan.conflicts) and not draft.manner.yes


def _record(app: App, draft: Draft, ask: Asker | None) -> Result | None:
    game, request = app.game, draft.request
    if draft.manner.dry_run:
        answer_plan(app, preview(app, draft))
        return None
    if ask := ask or asking.asker(app, draft):
        plan = game.plan(request, ask=ask)
        result, ends = game.apply(plan), (plan.before, plan.after)
    elif isinstance(request.command, Advance | Rejoin):
        with game.transaction(write=True):
            before, result = game.state().copy(), game.record(request)
            ends = before, game.state()
    else:
        result, ends = game.record(request), None
    answer_result(app, result, ends)
    return result


def _correct(app: App, draft: CorrectionDraft, plan: Plan) -> Result | None:
    """No lock is held while it asks."""
    manner, ruling = draft.manner, Ruling(app, plan)
    if manner.dry_run:
        ruling.answer(None)
        return None
    if previewed := needs_consent(draft, plan):
        if not app.json or app.interactive:  # whoever is asked must see what about, and JSON must stay alone
            for line in ruling.lines():
                app.output.write(line, error=app.json)
        if not manner.drop_conflicts:
            plan.refuse_conflicts()
        if not app.interactive:
            raise Refused(_("This changes the past, and nothing was recorded."), _("Add --yes to go ahead."))
        if not asking.confirm(_("Record this correction?")):
            raise Refused(_("Nothing was recorded."), _("The story is as it was."))
    result = app.game.apply(plan, drop_conflicts=True)
    ruling.answer(result, previewed=previewed)
    return result
