"""In random campaigns, a person is offered every roll that kills, and letting the program roll changes nothing."""

import os
from contextlib import suppress
from random import Random

import pytest

from campaign import Refused, systems
from campaign.dice.offers import RollsAwaited
from cli.app import App
from cli.flows.offering import answering
from cli.parser import lines
from cli.parser.drafting import draft_of
from cli.render.output import Output
from events.clock import TimerFired
from tests.campaign.systems.playing import attempt, move, seat

SEEDS = range(int(os.environ.get("PROPERTY_SEEDS", "1")))
DANGERS = ("set party water=none", "advance 30d", "advance --resume", "sleep party", "fight next")


def with_a_person(game, draft):
    """The plan, and the questions that Enter answered."""
    asked = []
    while True:
        try:
            return game.plan(answering(draft, [(each.key, ()) for each in asked]).request), asked
        except RollsAwaited as awaited:
            asked += awaited.questions


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("system", systems.IN_PYTHON)
def test_no_player_character_dies_on_the_clock_unasked(new_table, system, seed):
    table, random, offered = seat(new_table(system, seed=str(seed))), Random(f"{system}{seed}"), 0
    app = App(Output(), opened=table.game, nested=True)
    moves = [move(table, random, ("--through", "--on", "water")) for _ in range(8)]
    for line in (*moves, *DANGERS, *(random.choice(DANGERS[2:]) for _ in range(12))):
        with suppress(Refused):
            draft = draft_of(app, lines.split(line))
            plan, asked = with_a_person(table.game, draft)
            events, offered = plan.changes[0].new, offered + len(asked)
            fired = {(each.who, each.time) for each in events if isinstance(each, TimerFired)}
            died = {(hero.id, hero.died_at) for hero in plan.after.cast() if not (hero.npc or hero.alive)}
            assert died & fired <= {(each.who, each.time) for each in asked}, line
            assert table.game.plan(draft.request).changes[0].new == events, line
        attempt(table, line)
    assert offered
