"""Facts about a party that splits. Like any event, each bears the time of the group that is then followed."""

from events.base import Event, Value


class Meeting(Value, frozen=True):
    """Two groups that are to become one, once whichever is behind has lived the missing time."""

    one: str
    other: str
    name: str
    """That of the two which they keep."""
    then: str
    """The group that the table follows afterwards."""


class GroupSplit(Event, frozen=True):
    """Some of the followed group, `source`, get a clock of their own, and wait."""

    group: str
    source: str
    members: tuple[str, ...] = ()
    stocks: tuple[str, ...] = ()
    """The table's stocks that go with them."""
    timers: tuple[str, ...] = ()
    """The table's timers that go with them."""
    copies: tuple[str, ...] = ()
    """The table's timers of which each group has its own."""
    halted: bool = False
    """The halt holds back something of theirs, so they are halted too."""
    bound_for: str = ""
    """The group that they are only on their way to."""


class GroupFollowed(Event, frozen=True):
    group: str
    left: str
    left_at: int
    passing: bool = False
    """Nobody asked for it: an entry had something to do in that group."""
    opens: bool = False
    """A session is going on, and this is the first time that the group is followed in it."""


class GroupsJoined(Event, frozen=True):
    """The followed group, `one`, and the `other` have reached the same time, and go on as `group`."""

    group: str
    one: str
    other: str
    members: tuple[str, ...] = ()
    """Those who were in whichever of the two loses its name."""
    moved: bool = False
    """They were only on their way: it ends a `split` into a group that existed."""
