"""A party that splits: `split`, `switch` and `rejoin`."""

from collections.abc import Iterator
from itertools import count
from sys import intern
from typing import ClassVar, Self

from msgspec.structs import replace

from campaign.commands.time import Advance, Passage
from campaign.engine.command import Command
from campaign.engine.following import follow
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.language import groups, names
from campaign.language.i18n import _
from campaign.language.words import find, normalise
from campaign.mechanics import conditions, meetings, parting, supplies
from events.base import MAIN
from events.groups import Meeting
from projections.state import State


class Split(Command, frozen=True):
    """As it is typed, `who` may name supplies and reminders too. Without it: those who have `group=` that name."""

    group: str
    who: str | None = None
    supplies: tuple[str, ...] = ()
    reminders: tuple[str, ...] = ()
    through: bool = False
    halted: Passage | None = None
    """Where those who had time to make up were halted. Decided again, it halts there and nowhere else."""

    def bind(self, state: State) -> Self:
        group = find(self.group, [*state.clocks(), *state.group_names]) or groups.free_name(self.group)
        if self.who is None:
            return replace(
                self, group=group, who=None if self.supplies or self.reminders else _labelled(state, group)
            )
        people, stores, reminders = [], [*self.supplies], [*self.reminders]
        for part in _parts(state, self.who):
            if any(normalise(hero.name) == normalise(part) for hero in state.everyone()):
                people.append(names.identify(state, part))
            elif store := find(part, supplies.supply_names(state)):
                stores.append(store)
            elif due := _reminders(state, part):
                reminders += due
            else:
                supplies.must_not_be_elsewhere(state, part)
                people.append(names.identify(state, part))
        return replace(
            self,
            group=group,
            who=",".join(people) or None,
            supplies=tuple(stores),
            reminders=tuple(reminders),
        )

    def decide(self, turn: Turn) -> None:
        meetings.must_be_typed_openly(turn)
        state, home = turn.state, turn.state.following
        if self.group == home:
            raise Refused(
                _("The table is following {group} already.").format(group=home),
                _("Give those who leave it another name."),
            )
        heroes = turn.many(self.who, stashes=True) if self.who else []
        target = state.waiting.get(self.group)
        turn.settled = replace(self, through=self.halted is None)
        if target is None:
            parting.part(turn, self.group, heroes, self.supplies, self.reminders)
            return
        if target.time < turn.now:
            hint = _(
                "Bring it up to this time first: `switch {group}`, then `advance`. Or use `rejoin {group}`."
            )
            raise Refused(
                _("The clock of {group} is behind theirs.").format(group=self.group),
                hint.format(group=self.group),
            )
        taken = [*state.clocks(), *state.group_names]
        on_the_way = next(name for n in count(2) if not find(name := f"{self.group}-{n}", taken))
        parting.part(turn, on_the_way, heroes, self.supplies, self.reminders, bound_for=self.group)
        meeting = Meeting(on_the_way, self.group, self.group, then=home)
        if self.halted:
            replace(self.halted, meeting=meeting).decide(turn)
            return
        lived = Advance(through=self.through).meet(turn, meeting)
        turn.settled = replace(self, through=not lived.stop, halted=lived if lived.stop else None)


def _labelled(state: State, group: str) -> str:
    bearers = (hero for hero in state.everyone() if normalise(hero.text("group")) == normalise(group))
    if who := ",".join(hero.id for hero in bearers if hero.group != group):
        return who
    hint = _("Name those who go, as in `split {group} ann,bob`.")
    raise Refused(
        _("Nobody here has group={group} on their sheet.").format(group=group),
        hint.format(group=group),
    )


def _parts(state: State, who: str) -> Iterator[str]:
    """A name may itself hold a comma."""
    if any(normalise(hero.name) == normalise(who) for hero in state.everyone()):
        return iter([who])
    return iter([part.strip() for part in who.split(",") if part.strip()] or [who])


def _reminders(state: State, text: str) -> list[str]:
    timers = (timer for timer in state.table.timers.values() if timer.kind == conditions.REMINDER.name)
    return [timer.id for timer in timers if normalise(timer.label) == normalise(text)]


class Switch(Command, frozen=True):
    from_any_group: ClassVar[bool] = True
    group: str

    def bind(self, state: State) -> Self:
        return replace(self, group=groups.identify(state, self.group))

    def played_in(self, state: State) -> str:
        return intern(self.group)

    def decide(self, turn: Turn) -> None:
        meetings.must_be_typed_openly(turn)
        if self.group == turn.state.following:
            turn.notices.append(_("The table is following {group} already.").format(group=self.group))
        follow(turn, self.group, passing=False)


class Rejoin(Command, frozen=True):
    """It is stored as a `Passage` towards a meeting. With only one group waiting, that one need not be named."""

    group: str | None = None
    through: bool = False

    def bind(self, state: State) -> Self:
        if self.group is None and len(state.waiting) == 1:
            return replace(self, group=next(iter(state.waiting)))
        return replace(self, group=groups.identify(state, self.group))

    def meeting_in(self, state: State) -> Meeting:
        home, other = state.following, self.bind(state).group
        if other is None or other == home:
            raise Refused(
                _("The table is following {group} already.").format(group=home),
                _("Name the group that it rejoins: {groups}.").format(groups=", ".join(state.waiting)),
            )
        name = MAIN if other == MAIN else home
        return Meeting(home, other, name, then=name)

    def decide(self, turn: Turn) -> None:
        turn.settled = Advance(through=self.through).meet(turn, self.meeting_in(turn.state))
