"""What holds of random campaigns whose party splits, in every system. PROPERTY_SEEDS asks for more of them."""

import os
import re
from random import Random

import pytest

from campaign import systems
from campaign.calendar.durations import DAY, HOUR
from tests.campaign.systems.kits import kit_of
from tests.campaign.systems.playing import SHARED_MOVES, attempt

SEEDS = range(int(os.environ.get("PROPERTY_SEEDS", "2")) // 2)
pytestmark = [pytest.mark.parametrize("system", systems.NAMES), pytest.mark.parametrize("seed", SEEDS)]
GROUPS = {"main": ("Ann", "Bob", "Tutor"), "town": ("Cyd", "Dan", "Usher"), "sea": ("Eve", "Fay", "Verger")}
OF_THE_TABLE = ("rule ", "session", "friction", " table", "--on ", "spotlight")
OF_THE_CLOCK = ("advance", "sleep", "fight")


@pytest.fixture
def random(system, seed, request):
    return Random(request.node.name)


@pytest.fixture
def seated(new_table, system, seed):
    def seat(groups):
        table, kit = new_table(system, seed=str(seed)), kit_of(system)
        for group in groups:
            *heroes, teacher = GROUPS[group]
            table.given(*(f"add {name} {kit.hero} money=20" for name in heroes))
            table.given(f"add {teacher} --npc {kit.teacher}")
        return table

    return seat


def split(table, groups):
    table.given(*(f"split {group} {','.join(GROUPS[group])}" for group in groups[1:]))
    return table


def line_for(group, system, random, without):
    kit, (*heroes, teacher) = kit_of(system), GROUPS[group]
    moves = [each for each in (*SHARED_MOVES, *kit.moves) if not any(word in each for word in without)]
    a, b = random.sample(heroes, 2)
    line = random.choice(moves).format(a=a, b=b, n=random.randint(1, 6), **kit._asdict())
    return line.replace("Tutor", teacher).replace("cart", f"{group}-cart")


def with_its_own_dice(table, label, line):
    """As if the table had thrown them: a command's dice go with its line, and not with its entry's number."""
    faces = table.game.faces
    table.game.faces = lambda key, sides, index: faces(re.sub(r"^\d+/", f"{label}/", key), sides, index)
    try:
        return attempt(table, line)
    finally:
        table.game.faces = faces


def sheets(table, groups, **view):
    return {name: table.sheet(name, **view) for group in groups for name in GROUPS[group]}


def reunite(table, groups):
    for group in groups:
        table.given(f"switch {group}")
        attempt(table, "fight end")
    for group in groups[:-1][::-1]:
        table.given(f"rejoin {group} --through")
    assert table.when("status")["clocks"] == {"main": table.now}


@pytest.mark.parametrize("count", [2, 3])
def test_the_order_of_play_changes_no_sheet(seated, system, random, count):
    groups = list(GROUPS)[:count]
    scripts = {group: [line_for(group, system, random, OF_THE_TABLE) for _ in range(14)] for group in groups}
    in_turn = [group for group in groups for _line in scripts[group]]
    results = []
    for order in (in_turn, random.sample(in_turn, len(in_turn))):
        table, left = split(seated(groups), groups), {group: enumerate(scripts[group]) for group in groups}
        for group in order:
            if table.game.state().following != group:
                table.given(f"switch {group}")
            index, line = next(left[group])
            with_its_own_dice(table, f"{group}{index}", line)
        apart = sheets(table, groups), table.when("status")["clocks"]
        midway = sheets(table, groups, at=max(apart[1].values()) // 2)
        reunite(table, groups)
        results.append((apart, midway, sheets(table, groups)))
    assert results[0] == results[1]


@pytest.mark.parametrize("count", [2, 3])
def test_groups_give_what_one_clock_gives(seated, system, random, count):
    groups = list(GROUPS)[:count]
    times = sorted(random.choice((HOUR, DAY)) * random.randint(0, 12) for _ in range(11 * count))
    whole, lived = seated(groups), []
    for index, time in enumerate(times):
        group = random.choice(groups)
        line = line_for(group, system, random, (*OF_THE_TABLE, *OF_THE_CLOCK))
        line = line.replace("party", ",".join(GROUPS[group][:2]))
        go_to(whole, time)
        if with_its_own_dice(whole, index, line):
            if whole.now > time:  # it took time, which one clock would pass for the others too
                whole.given("undo")
            else:
                lived.append((group, time, index, line))
    go_to(whole, 14 * DAY)

    table = split(seated(groups), groups)
    for group in random.sample(groups, count):
        table.given(f"switch {group}")
        for _group, time, index, line in (each for each in lived if each[0] == group):
            go_to(table, time)
            assert with_its_own_dice(table, index, line), line
    go_to(table, 14 * DAY)
    reunite(table, groups)
    assert sheets(table, groups) == sheets(whole, groups)
    then = random.choice(times)
    assert sheets(table, groups, at=then) == sheets(whole, groups, at=then)


def go_to(table, time):
    if time > table.now:
        table.given(f"advance {time - table.now}s --through")
