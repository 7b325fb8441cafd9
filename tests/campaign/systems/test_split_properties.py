"""What holds of random campaigns whose party splits, in every system. PROPERTY_SEEDS asks for more of them."""

import os
import re
from random import Random

import pytest

from campaign import systems
from campaign.calendar.durations import DAY, HOUR
from cli.parser import lines
from tests.campaign.systems.kits import kit_of
from tests.campaign.systems.playing import SHARED_MOVES, attempt

SEEDS = range(int(os.environ.get("PROPERTY_SEEDS", "2")) - 1)
pytestmark = [pytest.mark.parametrize("system", systems.NAMES), pytest.mark.parametrize("seed", SEEDS)]
GROUPS = {"main": ("Ann", "Bob", "Tutor"), "town": ("Cyd", "Dan", "Usher"), "sea": ("Eve", "Fay", "Verger")}
OF_THE_TABLE = ("rule ", "session", "friction", " table", "--on ", "spotlight", "skill:")
"""What the groups share. That includes the name of a new skill, which stays on the first sheet to use it."""
OF_THE_CLOCK = ("advance", "sleep", "fight")
BOOK = """
[counter.Wand]
max = 5
who = "party"
refill = { morning = "1d3 - 1" }
[counter.Poise]
max = 9
who = "everyone"
refill = { 17h = -1, long-rest = "1d2" }
[condition.Seed]
secret = true
lasts = "1d4 days"
then = ["effect self Fever"]
[condition.Fever]
bonus = -1
lasts = "4d"
every = "9h"
roll = "1d6"
if = "{roll} + {times} > 7"
do = ["end self Fever"]
else = ["spend self Poise 1d3"]
[action.Zap]
cost = { Wand = 2 }
do = ["effect target Seed"]
[trigger.Luck]
on = "3d"
who = "party"
if = "{Poise} < {Poise.max}"
do = ["award self money 1d6"]
[trigger.Shaken]
on = "hurt"
who = "party"
do = ["spend self Poise 1d2"]
"""
ENCOUNTERS = """
[trigger.Road]
on = "morning"
who = "group"
if = "(1d6) > 4"
do = ["effect anyone Seed"]
"""
"""What falls on one of a group depends on who is in it, so one clock gives something else."""
BREWED_MOVES = (
    "use {a} Zap {b}",
    "effect {a} Fever",
    "effect {a} Seed",
    "spend {a} Wand {n}",
    "spend {a} Poise 1d6",
)


@pytest.fixture
def random(system, seed, request):
    return Random(request.node.name)


@pytest.fixture
def seated(new_table, system, seed):
    def seat(groups, book):
        table, kit = new_table(system, seed=str(seed)), kit_of(system)
        for group in groups:
            *heroes, teacher = GROUPS[group]
            table.given(*(f"add {name} {kit.hero} money=20" for name in heroes))
            table.given(f"add {teacher} --npc {kit.teacher}")
        if book:
            file = table.path.with_suffix(".toml")
            file.write_text(book, encoding="utf-8")
            table.given(lines.join(["homebrew", str(file)]))
        return table

    return seat


def variant(system, seed):
    """The groups, and whether there is homebrew. The four kinds take turns, from game to game and seed to seed."""
    turn = systems.NAMES.index(system) + seed
    return list(GROUPS)[: 2 + turn % 2], turn % 4 in (1, 2)


def split(table, groups):
    table.given(*(f"split {group} {','.join(GROUPS[group])}" for group in groups[1:]))
    return table


def line_for(group, system, random, without, brewed):
    kit, (*heroes, teacher) = kit_of(system), GROUPS[group]
    moves = [
        each
        for each in (*SHARED_MOVES, *kit.moves, *BREWED_MOVES * 3 * brewed)
        if not any(word in each for word in without)
    ]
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


def test_the_order_of_play_changes_no_sheet(seated, system, seed, random):
    groups, brewed = variant(system, seed)
    scripts = {
        group: [line_for(group, system, random, OF_THE_TABLE, brewed) for _ in range(12)] for group in groups
    }
    in_turn = [group for group in groups for _line in scripts[group]]
    results = []
    for order in (in_turn, random.sample(in_turn, len(in_turn))):
        table = split(seated(groups, (BOOK + ENCOUNTERS) * brewed), groups)
        left = {group: enumerate(scripts[group]) for group in groups}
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


def test_groups_give_what_one_clock_gives(seated, system, seed, random):
    groups, brewed = variant(system, seed + 2)
    times = sorted(random.choice((HOUR, DAY)) * random.randint(0, 12) for _ in range(9 * len(groups)))
    whole, lived = seated(groups, BOOK * brewed), []
    for index, time in enumerate(times):
        group = random.choice(groups)
        line = line_for(group, system, random, (*OF_THE_TABLE, *OF_THE_CLOCK), brewed)
        line = line.replace("party", ",".join(GROUPS[group][:2]))
        go_to(whole, time)
        if with_its_own_dice(whole, index, line):
            if whole.now > time:  # it took time, which one clock would pass for the others too
                whole.given("undo")
            else:
                lived.append((group, time, index, line))
    go_to(whole, 14 * DAY)

    table = split(seated(groups, BOOK * brewed), groups)
    for group in random.sample(groups, len(groups)):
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
