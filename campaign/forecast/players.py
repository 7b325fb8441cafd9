"""A forecast for the players starts from what they know, in which the rules would find gaps."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from campaign.engine.command import Act, Command
from campaign.engine.deciding import decide
from campaign.engine.editions import EDITION
from campaign.engine.system import System
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.forecast.trial import FIRST_ENTRY, ScriptedLine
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
            FIRST_ENTRY - 1,
            Act(_StandIn(hero.id), edition=EDITION, group=state.following),
            lambda key, sides, index: (sides + 1) // 2,
        )
    return strangers


def relied_on(state: State, script: Sequence[ScriptedLine]) -> set[str]:
    """The teachers, carers and patients, and whoever the script names."""
    ids = {step.partner for hero in state.cast() for step in hero.agenda}
    ids.update(hero.text("carer") for hero in state.cast())
    for line in script:
        with suppress(Refused):  # it names someone whom the script adds
            ids |= line.request.command.bind(state).named()
    return ids
