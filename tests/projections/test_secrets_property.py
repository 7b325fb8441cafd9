"""Replace each secret entry by a secret note, and no player can tell the two campaigns apart.

The exceptions are what a character feels. PROPERTY_SEEDS asks for more campaigns.
"""

import os
from random import Random

import pytest

from campaign import systems
from events.base import TABLE
from tests.campaign.systems.kits import kit_of
from tests.campaign.systems.playing import attempt, move, play, seat
from tests.projections.readings import everything, quickly

SEEDS = range(int(os.environ.get("PROPERTY_SEEDS", "1")))
pytestmark = [pytest.mark.parametrize("system", systems.NAMES), pytest.mark.parametrize("seed", SEEDS)]

NOTHING = "note nothing --secret"
UNFELT = (
    "note psst --who Ann",
    "roll 9d6 --who Ann",
    "add Spy{n} --npc water=none",
    "add Ghost{n} --npc {hero}",
    "check Tutor {check}",
    "hurt Tutor {scratch}",
    "set Tutor name=Tutor{n}",
    "effect Ann cursed --for {n}h",
    "effect Bob doomed",
    "schedule plot --in {n}h --every 2d",
    "award Bob item:Dagger {n}",
    "spend Ann item:Rope",
    "award table money {n}",
    "set Cyd player=Mole group=traitors",
    "set Cyd name=Cyd{n}",
    "supply cache water={n}",
    "dispute 1 unfair",
)
"""They change nothing that a rule reads, so all that follows them must be the same too."""


class Twins:
    """One campaign has secrets, and the other a secret note in the place of each."""

    def __init__(self, new_table, system, seed):
        self.real, self.plain = (seat(new_table(system, seed=str(seed))) for _ in range(2))
        self.both("set Ann item:Rope=9")

    def both(self, line):
        """A line that only one of them takes is the GM's to know, and is taken back."""
        taken = [attempt(table, line) is not None for table in (self.real, self.plain)]
        if taken[0] != taken[1]:
            taker, other = (self.real, self.plain) if taken[0] else (self.plain, self.real)
            taker.given("undo")
            other.given(NOTHING, "undo")

    def secretly(self, line):
        if taken := attempt(self.real, f"{line} --secret"):
            self.plain.given(NOTHING)
        return taken


@pytest.fixture
def random(request):
    return Random(request.node.name)


@pytest.fixture
def twins(new_table, system, seed):
    return Twins(new_table, system, seed)


def assert_alike(twins, read, why=""):
    real, plain = read(twins.real), read(twins.plain)
    for line in plain:
        assert real[line] == plain[line], f"{line}, after {why}"


def test_a_secret_that_nobody_feels_never_shows(twins, system, random):
    kit = kit_of(system)._asdict()
    for secret in random.sample(UNFELT, len(UNFELT)):
        twins.secretly(secret.format(n=random.randint(1, 6), **kit))
        twins.both(move(twins.real, random, without=("Tutor",)))
    assert_alike(twins, everything)


def feelings(table):
    """Health and death, money and supplies, and the clock."""
    state, system = table.game.state(), table.game.system
    felt = ("money", system.life, *system.health_gauges)
    sheets = [hero for hero in state.characters.values() if not hero.npc]
    return (
        (state.time, state.halt),
        [(hero.health, hero.wounds, hero.stocks) for hero in sheets],
        [[hero.gauges.get(name) for name in felt] for hero in sheets if hero.id != TABLE],
    )


def test_any_command_that_is_not_felt_leaves_no_trace(twins, random):
    for _ in range(2):
        for _ in range(8):
            twins.both(move(twins.real, random))
        for _ in range(6):
            if twins.secretly(line := move(twins.real, random, without=("--on",))):
                if feelings(twins.real) == feelings(twins.plain):
                    assert_alike(twins, quickly, line)
                twins.real.given("undo")
                twins.plain.given("undo")


def test_the_players_numbers_have_no_gap_whatever_was_secret(new_table, system, seed, random):
    table = seat(new_table(system, seed=str(seed)))
    for _ in range(15):
        attempt(table, f"{move(table, random)} --secret")
        play(table, random, 2)
    counted, held = {}, set()
    for entry in table.when("log --player --limit 0")["entries"]:
        for event in entry["events"]:
            key = event["who"], event.get("name")
            if event["type"] in ("gauge_set", "damage_taken", "healed", "points_spent", "points_gained"):
                assert event["old"] == counted.get(key, 0), event
                counted[key] = event["new"]
            elif event["type"] == "condition_gained":
                held.add(key)
            elif event["type"] == "condition_lost":
                held.remove(key)
    sheets = table.when("status --player")["characters"]
    points = {
        (each["name"], name): gauge["value"] for each in sheets for name, gauge in each["gauges"].items()
    }
    assert points == {key: counted.get(key, 0) for key in points}
    assert {(each["name"], name) for each in sheets for name in each["conditions"]} == held
