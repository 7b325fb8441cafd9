"""Telling what a correction changes in an entry from what a later release of the rules does.

Today's rules decide the entry twice: as if there were no correction, and with it. Only what differs between
those two is the correction's doing.
"""

from contextlib import suppress
from typing import NamedTuple

from campaign.dice.memory import Memory, rolls_of
from campaign.engine.command import Act, Command
from campaign.engine.deciding import decide
from campaign.engine.editions import EDITION
from campaign.errors import Refused
from campaign.story.played.carrying import Misfit, carried
from campaign.story.played.halves import is_cut
from campaign.story.played.likeness import moved_alike, same_but_for_time
from campaign.story.played.track import Track
from campaign.story.played.visits import with_visit, without_visit
from campaign.story.saga import Saga
from events.base import Event
from events.character import RollMade


class Played(NamedTuple):
    """A record, and the story in which it stood."""

    number: int
    act: Act[Command]
    events: list[Event]
    story: Track


class Verdict(NamedTuple):
    events: list[Event] | None = None
    """The record as it stands in the corrected story. None if the entry has to be decided again."""
    mended: bool = False
    """The correction does touch it, and its rules have changed since."""


def _today(game: Saga, played: Played, story: Track, rolls: list[RollMade]) -> list[Event] | str:
    """What today's rules make of an entry in a story, or why they refuse it."""
    number, act, memory = played.number, played.act, Memory(rolls)
    try:
        return story.attempt(
            lambda state: decide(
                game.system, state, number, act, game.faces, memory=memory, last_part=not is_cut(act)
            )
        ).events
    except Refused as refusal:
        return refusal.cause


def _cites_a_mended_rule(game: Saga, act: Act[Command], events: list[Event]) -> bool:
    edition, rules = act.redecided or act.edition, game.system.rule_by_id
    return edition < EDITION and any(
        rules[cited].mended > edition for cited in {event.rule for event in events} if cited in rules
    )


def rules_have_changed(game: Saga, played: Played, anew: list[Event]) -> bool:
    """For an entry that now comes out as `anew`. A rule may say so, or simply be seen to."""
    return _cites_a_mended_rule(game, played.act, [*played.events, *anew]) or (
        _today(game, played, played.story, rolls_of(played.events)) != played.events
    )


def weigh(game: Saga, played: Played, corrected: Track, anew: list[Event] | None, *, hold: bool) -> Verdict:
    """`anew` is what the entry comes to in the corrected story, or None if it is refused there."""
    record = played.events
    before = _today(game, played, played.story, rolls_of(record))
    if before == record:
        if anew is None or not _cites_a_mended_rule(game, played.act, [*record, *anew]):
            return Verdict()
        if same_but_for_time(record, record, anew):
            return Verdict()
    old, new = played.story.state, corrected.state
    if old.same_as(new):
        return Verdict(record)
    after = _today(game, played, corrected, rolls_of(record if isinstance(before, str) else before))
    act, new = played.act, corrected.state
    if act.group not in new.clocks():
        return Verdict()
    record = without_visit(act, record, old)
    before = before if isinstance(before, str) else without_visit(act, before, old)
    after = after if isinstance(after, str) else without_visit(act, after, new)
    if isinstance(before, str) or isinstance(after, str):
        untouched, moved = before == after, moved_alike(record, [], [])
        if isinstance(after, str) and not isinstance(before, str):
            return Verdict()
    else:
        untouched, moved = same_but_for_time(record, before, after), moved_alike(record, before, after)
    for holding in (False,) * untouched + (True,) * hold:
        with suppress(Misfit, Refused):
            was, now = old.seen_from(act.group), new.seen_from(act.group)
            events = carried(game, played.number, record, moved, was, now, holding=holding)
            return Verdict(with_visit(act, events, new), mended=holding)
    return Verdict(mended=True)
