"""All that the pages show of one moment: the date, the fight, the deadlines and the cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from campaign.calendar.calendar import clock
from campaign.queries.danger import is_halted
from campaign.queries.view import View
from cli.parser.games import additions_of
from cli.render.output import Line
from cli.render.text.status import next_rows, session_text, table_lines
from cli.render.text.voice import Voice
from cli.web.cards import Card, card_of
from cli.web.groups import GroupRow, rows_of
from cli.web.templating import UNWRAPPED
from projections.state import State


class Combatant(NamedTuple):
    name: str
    acting: bool
    out: bool


@dataclass(frozen=True)
class PageScene:
    title: str
    system: str
    session: str
    date: str
    hour: str
    halted: bool
    halted_by_rule: bool
    """And not before a lethal roll. Which rule is not for the players to know."""
    round: int | None
    fighters: list[Combatant]
    table: list[Line]
    """The GM's pools, the shared supplies, and what the game system adds to `status`."""
    banner: list[Line]
    """In a fight, what the game system adds comes here instead."""
    coming: list[Sequence[Line]]
    party: list[Card]
    others: list[Card]
    groups: list[GroupRow]


def scene_of(view: View) -> PageScene:
    state, voice = view.state, Voice.of(view, UNWRAPPED)
    own = list(additions_of(view.system.name).status_lines(view))
    fighting = {fighter.id for fighter in state.fight.fighters} if state.fight else set()
    others = sorted(
        (hero for hero in view.cast() if hero.npc), key=lambda hero: (hero.id not in fighting, not hero.alive)
    )
    return PageScene(
        title=view.title,
        system=view.system.title,
        session=session_text(state) if state.session else "",
        date=view.calendar.show_date(state.time),
        hour=clock(state.time),
        halted=is_halted(view.system, state),
        halted_by_rule=bool(state.halt and state.halt.by),
        round=state.fight.round if state.fight else None,
        fighters=_fighters(state),
        table=[*table_lines(voice, state), *(() if state.fight else own)],
        banner=own if state.fight else [],
        coming=next_rows(voice, state),
        party=[card_of(voice, state, hero) for hero in view.cast() if not hero.npc],
        others=[card_of(voice, state, hero) for hero in others],
        groups=rows_of(view),
    )


def _fighters(state: State) -> list[Combatant]:
    if state.fight is None:
        return []
    heroes = (state.characters[fighter.id] for fighter in state.fight.fighters)
    return [Combatant(hero.name, hero.id == state.fight.current, not hero.present) for hero in heroes]
