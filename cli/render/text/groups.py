"""A party that splits, in words."""

from collections.abc import Iterator, Sequence

from campaign.calendar.durations import short_duration
from campaign.language.i18n import _
from campaign.mechanics.meetings import halted_meeting
from campaign.queries.danger import is_halted
from campaign.queries.view import View
from cli.render.output import Line, Span
from cli.render.text.layout import shorten, table, wrap
from cli.render.text.voice import Voice, colon
from events.groups import GroupFollowed, GroupsJoined, GroupSplit
from projections.state import State

_LONGEST_NAME = 18


def tell_groups(voice: Voice, event: GroupSplit | GroupFollowed | GroupsJoined) -> Line | None:
    if isinstance(event, GroupFollowed):
        following = _("The table follows {group}.").format(group=event.group)
        return None if event.passing else (Span(following, "bold"),)
    if isinstance(event, GroupsJoined):
        other = event.other if event.group == event.one else event.one
        if event.moved:
            return (Span(_("They are now with {group}.").format(group=event.group), "bold"),)
        return (Span(_("{other} rejoins {group}.").format(other=other, group=event.group), "bold"),)
    supplies = dict.fromkeys(key.partition(":")[2] for key in event.stocks)
    head = _("Leaving {source} for {group}") if event.bound_for else _("{group} splits from {source}")
    head = head.format(source=event.source, group=event.bound_for or event.group)
    going = ", ".join([*map(voice.name, event.members), *supplies])
    return (Span(colon(head, ""), "bold"), going) if going else (Span(head, "bold"),)


def _lead(state: State, group: str) -> str:
    """How a group's clock stands to that of the followed one."""
    gap = state.clocks()[group] - state.time
    if group == state.following:
        return _("followed")
    if not gap:
        return _("same time")
    return (_("{time} ahead") if gap > 0 else _("{time} behind")).format(time=short_duration(abs(gap)))


def members(view: View, group: str) -> list[str]:
    """Its player characters or, if it has none, the others that the view may show."""
    cast = [hero for hero in view.everyone() if hero.group == group]
    return [hero.name for hero in cast if not hero.npc] or [hero.name for hero in cast]


def standing(voice: Voice, state: State, group: str) -> str:
    own, parts = state.seen_from(group), [_lead(state, group)]
    if own is not state:
        parts += [_("in a fight")] * (own.fight is not None) + [_("halted")] * is_halted(voice.system, own)
    return ", ".join(parts)


def meeting_lines(voice: Voice, state: State) -> Iterator[Line]:
    if meeting := halted_meeting(state):
        other = meeting.other if state.following == meeting.one else meeting.one
        apart = _("The table follows {group}, which joins {other} once the time has passed.")
        yield from wrap("", apart.format(group=state.following, other=other), voice.width)


def group_lines(voice: Voice, view: View) -> Iterator[Line]:
    """Nothing, while the party is whole."""
    state = view.state
    if not state.waiting:
        return
    rows: list[Sequence[Line]] = []
    for group, time in state.clocks().items():
        followed = group == state.following
        name = Span(shorten(group, _LONGEST_NAME), "bold" if followed else "")
        who = shorten(", ".join(members(view, group)), 100)
        rows.append(
            (
                (name,),
                voice.calendar.brief(time),
                (Span(standing(voice, state, group), "good" if followed else "dim"),),
                who,
            )
        )
    yield from ("", (Span(_("Groups"), "bold"),), *table(rows, voice.width, "  "))


def clock_changes(voice: Voice, before: State, after: State) -> Iterator[str]:
    """What a correction does to the clocks, to who is on which, and to the group that is followed."""
    old, new, apart = before.clocks(), after.clocks(), before.waiting or after.waiting
    for group in old | new:
        if old.get(group) != new.get(group):
            dates = (voice.calendar.show(clocks[group]) if group in clocks else "—" for clocks in (old, new))
            head = _("The clock of {group}").format(group=group) if apart else _("The clock")
            yield colon(head, " → ".join(dates))
    for hero in after.everyone():
        if (was := before.characters.get(hero.id)) and was.group != hero.group:
            yield colon(hero.name, _("with {group}").format(group=f"{was.group} → {hero.group}"))
    if before.following != after.following:
        yield colon(_("The table follows"), f"{before.following} → {after.following}")
