"""Two groups become one: whichever is behind lives the missing time, and then they join."""

from campaign.engine import house, scheduler
from campaign.engine.following import follow, must_exist, visiting
from campaign.engine.turn import Turn
from campaign.errors import Refused, Unreadable
from campaign.language.i18n import _
from events.base import TABLE
from events.groups import GroupsJoined, Meeting
from projections.state import State


def must_be_typed_openly(turn: Turn) -> None:
    if turn.applying:
        raise Unreadable(
            _("A rule's line cannot split, switch or rejoin."),
            _("Have the rule `halt`, and type it yourself."),
        )
    if turn.secret:
        raise Refused(
            _("Splitting, switching and rejoining cannot be secret."),
            _("Leave --secret out: the players know who is with them."),
        )


def halted_meeting(state: State) -> Meeting | None:
    """The one that the followed group's halt interrupted, if it can still take place."""
    meeting = state.halt.meeting if state.halt else None
    pair = {meeting.one, meeting.other} if meeting else set()
    return meeting if state.following in pair and pair <= state.clocks().keys() else None


def approach(turn: Turn, meeting: Meeting) -> int | None:
    """Follow the group that is behind, and give the time that it lacks. None if it has nothing to live."""
    must_be_typed_openly(turn)
    state, pair = turn.state, (meeting.one, meeting.other)
    for name in pair:
        must_exist(state, name)
    one, other = (state.seen_from(name) for name in pair)
    # Those who are moved to a group may arrive in the middle of its fight.
    for group in (one, other) if meeting.then == meeting.name else (one,):
        if group.fight:
            hint = _("End it first, with `fight end`.")
            if group is not state:
                hint = _("End it first: `switch {group}`, then `fight end`.").format(group=group.following)
            raise Refused(_("The group {group} is in a fight.").format(group=group.following), hint)

    def interrupted(group: State) -> bool:
        held = halted_meeting(group)
        return held is not None and {held.one, held.other} == set(pair)

    behind = min(one, other, key=lambda group: (group.time, not interrupted(group)))
    missing = max(one.time, other.time) - behind.time
    if not missing and not interrupted(behind):
        return None
    follow(turn, behind.following)
    return missing


def join(turn: Turn, meeting: Meeting) -> None:
    state = turn.state
    if state.following not in (meeting.one, meeting.other):
        follow(turn, meeting.one)
    other = meeting.other if state.following == meeting.one else meeting.one
    with visiting(turn, other):
        pass  # whatever has changed since it was left reaches it first
    leaving = meeting.other if meeting.name == meeting.one else meeting.one
    members = tuple(hero.id for hero in state.everyone() if hero.group == leaving)
    event = GroupsJoined(TABLE, meeting.name, state.following, other, members, meeting.then != meeting.name)
    turn.record(event, rule=house.GROUPS)
    for hero in state.cast():
        turn.touch(hero.id, len(turn.events) - 1)
    turn.system.shared.reconcile(turn)
    if not state.halt:
        scheduler.pass_time(turn, 0)  # an insertion may have cut in just before the last instant's timers
    if meeting.then in state.waiting:
        follow(turn, meeting.then)
