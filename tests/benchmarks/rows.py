"""Each target, measured with its baseline."""

import shutil
import sys
from contextlib import closing
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from campaign import Campaign
from campaign.calendar.durations import DAY
from campaign.forecast import forecast
from campaign.forecast.watch import Watch
from campaign.story import history
from events.clock import TimerFired
from tests.benchmarks import baselines
from tests.benchmarks.campaigns import SHEET, Built
from tests.benchmarks.homebrew import homebrew
from tests.benchmarks.measuring import PROGRAM, Figure, fastest, ms, peak_memory, process
from tests.benchmarks.open_table import open_table
from tests.benchmarks.seats import seats
from tests.support.table import Table

IMPORT = process(sys.executable, "-c", "import sqlmodel, click")
CHECK = "check Ann HA escrime"


class Bench(NamedTuple):
    long: Built
    new: Built
    scratch: Path
    repeat: int

    def copy(self, campaign):
        """For commands that record: the cached campaigns never change."""
        return shutil.copy(campaign.path, self.scratch)


def _full_fold(path):
    with Campaign.open(path) as game, game.transaction():
        return history.fold_all(game.ledger, game.head())


def fold(bench):
    replay, events = baselines.eventsourcing_replay(bench.long), bench.long.events
    assert replay() == events
    took = fastest(bench.repeat, ours=lambda: _full_fold(bench.long.path), theirs=replay)
    detail = f"{events / took['ours']:,.0f} and {events / took['theirs']:,.0f} events/s"
    ratio = took["theirs"] / took["ours"]
    yield Figure("full fold / eventsourcing", ratio, "×", at_least=8, detail=detail, cost=took["ours"])


def _everyday(bench, campaign):
    """In this order, each `undo` takes back the `check` before it."""
    path = bench.copy(campaign)
    script = {
        "status": "status",
        "check": CHECK,
        "undo": "undo",
        "log": "log",
        "why N": f"why {campaign.entries // 2}",
        "sheet --at": f"sheet Ann --at start+{campaign.time // 2}s",
    }
    return {name: process(PROGRAM, "-f", path, *line.split()) for name, line in script.items()}


def commands(bench):
    long, new = _everyday(bench, bench.long), _everyday(bench, bench.new)
    works = {key: work for name in long for key, work in ((name, long[name]), (f"new {name}", new[name]))}
    took = fastest(bench.repeat, baseline=IMPORT, **works)
    for name in long:
        for against, base, most in (
            ("new campaign", took[f"new {name}"], 1.15),
            ("import", took["baseline"], 1.4),
        ):
            detail = f"{ms(took[name])} and {ms(base)}"
            yield Figure(f"{name} / {against}", took[name] / base, "×", most, detail=detail, cost=took[name])


def help_page(bench):
    took = fastest(bench.repeat, ours=process(PROGRAM, "-f", bench.long.path, "--help"), baseline=IMPORT)
    detail = f"{ms(took['ours'])} and {ms(took['baseline'])}"
    yield Figure(
        "--help / import", took["ours"] / took["baseline"], "×", 0.35, detail=detail, cost=took["ours"]
    )


def play(bench):
    path, lines = bench.copy(bench.long), 200
    took = fastest(
        bench.repeat,
        alone=process(PROGRAM, "-f", path, *CHECK.split()),
        one=process(PROGRAM, "-f", path, "play", typed=f"{CHECK}\n"),
        many=process(PROGRAM, "-f", path, "play", typed=f"{CHECK}\n" * (1 + lines)),
    )
    each = (took["many"] - took["one"]) / lines
    detail = f"{ms(each)} and {ms(took['alone'])}"
    yield Figure("check in play / as a process", each / took["alone"], "×", 1 / 25, detail=detail, cost=each)


def correction(bench):
    """Ann was richer from the first entry: the two stories never meet, and all her payments are revised."""
    line = f"amend 1 --dry-run -- add Ann {SHEET.format(money=10**6 + 1)}"
    with closing(Table(bench.long.path)) as table:
        took = fastest(
            min(3, bench.repeat), preview=lambda: table.text(line), fold=lambda: _full_fold(bench.long.path)
        )
    ratio, detail = took["preview"] / took["fold"], f"{ms(took['preview'])} and {ms(took['fold'])}"
    yield Figure("correction previewed / full fold", ratio, "×", 15, detail=detail, cost=took["preview"])


_HARD_MONTH = (
    "hurt Ann,Bob 20",
    "rest Ann,Bob --until healed",
    "add Tutor --npc Survie=6",
    "study Cyd survie --teacher Tutor --for 30d --fee 1",
    "work Dan --wage 2 --for 30d",
    "set Eve water=5",
    "expose Fay cold --every 12h --for 30d",
)


def _timers_fired(run):
    fired, follow = [], Watch.follow

    def counting(watch, events):
        fired.append(sum(isinstance(event, TimerFired) for event in events))
        follow(watch, events)

    with patch.object(Watch, "follow", counting):
        run()
    return sum(fired)


def forecasts(bench):
    with closing(Table(Path(bench.copy(bench.long)))) as table:
        table.given(*_HARD_MONTH)
        system, state = table.game.system, table.state()

    def on(workers):
        return lambda: forecast(system, state, 30 * DAY, seed="benchmark", workers=workers)

    timers, ticks = _timers_fired(on(1)), 500_000
    took = fastest(min(3, bench.repeat), one=on(1), two=on(2), simpy=lambda: baselines.simpy_loop(ticks))
    ours, theirs = timers / took["one"], ticks / took["simpy"]
    detail = f"{ours:,.0f} timers/s and {theirs:,.0f} ticks/s"
    yield Figure("forecast / simpy", ours / theirs, "×", at_least=1 / 15, detail=detail, cost=took["one"])
    detail = f"{ms(took['two'])} and {ms(took['one'])}"
    yield Figure("forecast, two cores / one", took["one"] / took["two"], "×", at_least=1.7, detail=detail)


def size(bench):
    total = bench.long.path.stat().st_size
    yield Figure(
        "file, for each event", total / bench.long.events, "B", 400, detail=f"{total:,} bytes", cost=total
    )
    peak = peak_memory(PROGRAM, "-f", bench.long.path, "status")
    yield Figure("peak memory of status", peak / 1e6, "MB", 120, cost=peak)


ROWS = {
    "fold": fold,
    "commands": commands,
    "help": help_page,
    "play": play,
    "correction": correction,
    "forecast": forecasts,
    "homebrew": homebrew,
    "size": size,
    "groups": open_table,
    "seats": seats,
}
