"""What the table's own rules cost: a timer of theirs beside a game's, and their runtime to a campaign with none."""

import time
from contextlib import closing
from unittest.mock import patch

from campaign.calendar.durations import DAY
from campaign.commands.shared import SHARED
from campaign.commands.time import Advance
from campaign.dice.keyed import KeyedFaces
from campaign.engine.command import Act
from campaign.engine.deciding import decide
from campaign.engine.editions import EDITION
from events.clock import TimerFired
from tests.benchmarks.measuring import costs, fastest
from tests.support.table import Table

COLD = '[condition.Engelure]\nevery = "1h"\ntest = "EN"\nfailure = ["hurt self 1"]'
"""What FLAGS's own cold does: a test each hour, and a point of VIT for a failure."""
MORE = """
[counter.Moral]
max = "10 + {VO}"
who = "party"
refill = { morning = "1d6" }
[trigger.Crise]
on = "empty:Moral"
do = ["award self Moral 5"]
[trigger."Bon air"]
on = "morning"
who = "party"
if = "{rest} and {vit} < {vit.max}"
do = ["heal self 1"]
"""
"""Rules that never fire here, but of which one reads the gauge that each blow moves."""


def _month(bench, name, line, homebrew=""):
    """A function that decides a month of hourly firings, and how many they are."""
    with closing(Table(bench.scratch / f"{name}.campaign", "flags")) as table:
        if homebrew:
            table.brew(homebrew)
        table.given("add Ann vit=9000", "add Bob vit=9000", line)
        system, state = table.game.system, table.state()
    act, faces = Act(Advance(30 * DAY), edition=EDITION), KeyedFaces("benchmark")

    def run():
        return decide(system, state.copy(), 99, act, faces).events

    return system, run, sum(isinstance(event, TimerFired) for event in run())


def homebrew(bench):
    system, built_in, theirs = _month(bench, "built-in", "expose party cold --every 1h")
    _system, brewed, ours = _month(bench, "brewed", "effect party Engelure", COLD)
    _system, fuller, among = _month(bench, "fuller", "effect party Engelure", COLD + MORE)

    def without_runtime():
        with patch.object(system, "shared", SHARED):
            built_in()

    took = fastest(
        3 * bench.repeat,
        time.process_time,
        built_in=built_in,
        brewed=brewed,
        fuller=fuller,
        bare=without_runtime,
    )
    each, usual = took["brewed"] / ours, took["built_in"] / theirs
    yield costs("a homebrew timer", "the game's own", each, usual, 2)
    yield costs("one beside a counter and two triggers", "the game's own", took["fuller"] / among, usual, 2.5)
    what = "an `advance` with no homebrew"
    yield costs(what, "the same with the homebrew runtime taken out", took["built_in"], took["bare"], 1.05)
