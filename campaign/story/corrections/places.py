"""Where in the story an insertion goes, and to which group."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from campaign.engine.deciding import Request
from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.story import history
from campaign.story.cuts import cuts
from campaign.story.saga import Saga
from events.base import TABLE, Event
from events.clock import TimerFired
from events.records import Record
from projections.groups import gathered
from projections.state import State


class Place(NamedTuple):
    following: Record | None
    """The record that it comes before, or falls inside. None at the end of the story."""
    group: str | None = None
    """None for the group that is followed there."""


def before_entry(game: Saga, record: Record, requests: Sequence[Request]) -> Place:
    """In the group of whoever it names, else in that of the entry."""
    act = game.commands.read(record.act)
    return _at_start_of(game, record, requests, None if act.command.from_any_group else act.group)


def at_time(game: Saga, time: int, requests: Sequence[Request]) -> Place:
    """In the group of whoever it names, else in the followed one: where that goes past the time, or is killed at it."""

    def is_later(event: Event) -> bool:
        return event.time > time or (event.time == time and isinstance(event, TimerFired) and event.lethal)

    if not 0 <= time <= game.state().furthest:
        raise Refused(_("That time has not come yet."), _("Move the clock there with `advance --to`."))
    found = cuts(game.ledger, game.head(), time, is_later)
    cut = found[0]
    if len(found) > 1 and (who := _first_named(gathered([each.state.copy() for each in found]), requests)):
        cut = next(each for each in found if any(hero.id == who for hero in each.state.cast()))
    group, record = cut.state.following, cut.record
    if cut.state.time < time:
        hint = _("Move its clock there: `switch {group}`, then `advance --to`.")
        raise Refused(
            _("That time has not come yet for {group}.").format(group=group),
            _("Move the clock there with `advance --to`.") if cut is found[0] else hint.format(group=group),
        )
    if record is None:
        return Place(None, None if group == game.state().following else group)
    if not game.state().group_names:
        return Place(record)
    return _at_start_of(game, record, requests, group) if record.start == time else Place(record, group)


def _at_start_of(game: Saga, record: Record, requests: Sequence[Request], group: str | None) -> Place:
    if not game.state().group_names:
        return Place(record)
    state = history.before_position(game.ledger, game.head(), record.position).state
    if who := _first_named(state.seen_from(group or state.following), requests):
        group = state.characters[who].group
    return Place(record, group if group in state.waiting else None)


def _first_named(state: State, requests: Sequence[Request]) -> str | None:
    """A name that cannot be read is left for its line to refuse: an earlier line may add that character."""
    for request in requests:
        with suppress(Refused):
            named = request.command.bind(state).named() - {TABLE}
            if who := next((hero.id for hero in state.everyone() if hero.id in named), None):
                return who
    return None
