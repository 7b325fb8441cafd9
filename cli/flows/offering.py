"""Telling a draft that a person is there, so that no roll that can kill is made without them."""

import dataclasses
from collections.abc import Iterable

from msgspec.structs import replace

from campaign.dice.typed import Answer
from campaign.engine.deciding import Request
from campaign.story.corrections import Amend, Insert, Retouch, SpendOn
from cli.drafts import AnyDraft, Draft


def answering(draft: AnyDraft, given: Iterable[Answer]) -> AnyDraft:
    """Deciding it then raises `RollsAwaited` for any lethal roll that has neither dice nor an answer.

    A dry run kills nobody, and an undo brings back rolls that were made already.
    """
    answers = tuple(given)

    def asked(request: Request) -> Request:
        return replace(request, dice=replace(request.dice, answers=answers))

    if draft.manner.dry_run:
        return draft
    if isinstance(draft, Draft):
        return dataclasses.replace(draft, request=asked(draft.request))
    correction = draft.correction
    if isinstance(correction, Amend):
        correction = replace(correction, request=asked(correction.request))
    elif isinstance(correction, Insert):
        correction = replace(correction, requests=tuple(map(asked, correction.requests)))
    elif isinstance(correction, SpendOn) or (isinstance(correction, Retouch) and not correction.through):
        correction = replace(correction, dice=replace(correction.dice, answers=answers))
    return dataclasses.replace(draft, correction=correction)
