"""What a correction asks for, place by place."""

from msgspec import Struct

from campaign.dice.typed import NO_DICE, Typed
from campaign.engine.command import Act, Command
from campaign.engine.deciding import Request
from events.base import Event


class Edit(Struct, frozen=True):
    """What a correction puts at one position. With neither `act` nor `request`, it empties it."""

    position: str
    number: int
    part: int = 1
    act: Act[Command] | None = None
    request: Request | None = None
    """A command just typed: its names are read against the state at this position."""
    typed: Typed = NO_DICE
    """The table's dice for the whole entry: what one part leaves goes to the next."""
    new_dice_only: bool = False
    """They are for the dice that a point spent on a roll adds."""
    fresh: bool = False
    """The GM asks for it now, so its refusal is the correction's own, and no conflict."""
    secret: bool | None = None
    """None leaves the secrecy as it is."""
    told: tuple[str, ...] = ()
    """With `secret`, the seats that see it all the same."""
    direct: bool = True
    """False for what only follows from the correction. So an undo leaves cut an advance that it cut in two."""
    group: str | None = None
    """For a `request`, if it is not for the group that is followed there."""
    half: list[Event] | None = None
    """For each of those parts, its share of what the advance recorded."""
