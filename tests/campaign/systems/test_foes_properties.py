"""Random campaigns with copies, several attackers, loot and stashes. PROPERTY_SEEDS asks for more of them."""

import os
from random import Random

import pytest

from campaign import systems
from tests.campaign.systems.brewing import brew
from tests.campaign.systems.kits import kit_of
from tests.campaign.systems.playing import HEROES, attempt, correction, play, seat

SEEDS = range(int(os.environ.get("PROPERTY_SEEDS", "2")) - 1)
MOVES = (
    "add Rat --model money=1d6 item:Dent=2",
    "add Chest --stash item:Corde={n}",
    "add Double --npc --like {a}",
    "add --like model:Rat --count 2",
    "give Chest {a} corde",
    "drop {a} money {n}",
    "fight start {a} Rat*",
    "equip {a} épée",
    "attack Rat* {a},{b}",
    "hurt {a},{b} {scratch} --once",
    "fight leave {a}",
    "hurt Rat* {felling}",
    "retire Double",
    "give ground {a} all",
    "give Rat* {a} all",
    "give {a} {b} all",
    "return Double",
)
"""They need one another, so they are played nearly in this order, among the usual moves."""


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("system", systems.NAMES)
def test_foes_and_loot_bear_corrections(new_table, system, seed, request):
    random, table, recorded = Random(request.node.name), seat(new_table(system, seed=str(seed))), 0
    if (systems.NAMES.index(system) + seed) % 2:
        brew(table, random)
    for _place, line in sorted((n + 3 * random.random(), line) for n, line in enumerate(MOVES)):
        a, b = random.sample(HEROES, 2)
        before = table.state()
        if attempt(table, line.format(a=a, b=b, n=random.randint(1, 6), **kit_of(system)._asdict())):
            recorded += 1
            table.given("undo")
            assert table.state().same_as(before)
            table.given("redo")
        play(table, random, random.randint(0, 1), ("--on",))
    assert recorded > len(MOVES) // 2
    for _ in range(4):
        before = table.state()
        if attempt(table, correction(table, random)):
            table.given(f"undo {table.game.head()} --yes")
            assert table.state() == before
    assert table.when("verify")["ok"]
