"""What the players know has gaps, in which the rules would stumble. These are filled on a scratch state."""

from msgspec.structs import replace

from campaign.engine.command import Act, Command
from campaign.engine.deciding import decide
from campaign.engine.editions import EDITION
from campaign.engine.system import System
from campaign.engine.turn import Turn
from campaign.sheet import changes
from projections.state import Character, State


class _StandIn(Command, frozen=True):
    """Give a blank sheet what `add` gives by default."""

    who: str

    def decide(self, turn: Turn) -> None:
        hero = turn.state.characters[self.who]
        for attribute in turn.system.attributes:
            changes.set_attribute(turn, hero, attribute.key, attribute.average)
        turn.system.complete_sheet(turn, hero)


def fill_gaps(system: System, state: State) -> list[Character]:
    """Make the players' view playable, and say whose sheets were made up. The GM's has no gaps."""
    for hero in state.cast():
        hero.agenda = [replace(step, id=step.id or f"step {n}") for n, step in enumerate(hero.agenda)]
    strangers = [hero for hero in state.cast() if hero.npc and not (hero.attributes or hero.gauges)]
    for hero in strangers:
        decide(
            system,
            state,
            0,
            Act(_StandIn(hero.id), edition=EDITION, group=state.following),
            lambda key, sides, index: (sides + 1) // 2,
        )
    return strangers
