"""Each target, measured with its baseline."""

import shutil
import sys
import time
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from campaign import Campaign
from campaign.story import history
from tests.benchmarks import baselines
from tests.benchmarks.campaigns import RICHER, Built
from tests.benchmarks.forecasts import cores, forecasts
from tests.benchmarks.growth import growth
from tests.benchmarks.homebrew import homebrew
from tests.benchmarks.measuring import PROGRAM, Figure, costs, fastest, peak_memory, process
from tests.benchmarks.open_table import open_table
from tests.benchmarks.release import Checkout, against_the_release
from tests.benchmarks.seats import seats
from tests.support.table import Table

IMPORT = process(sys.executable, "-c", "import sqlmodel, click")
_AN_IMPORT = '`python -c "import sqlmodel, click"`'
CHECK = "check Ann HA escrime"


class Bench(NamedTuple):
    events: int
    """As many as were asked for. `long` has a few more."""
    long: Built
    new: Built
    scratch: Path
    repeat: int
    ours: Checkout
    release: Checkout | None

    def copy(self, campaign):
        """For commands that record: the cached campaigns never change."""
        return shutil.copy(campaign.path, self.scratch)


def _full_fold(path):
    with Campaign.open(path) as game, game.transaction():
        return history.fold_all(game.ledger, game.head())


def fold(bench):
    replay, events = baselines.eventsourcing_replay(bench.long), bench.long.events
    assert replay() == events
    took = fastest(
        min(3, bench.repeat), time.process_time, ours=lambda: _full_fold(bench.long.path), theirs=replay
    )
    what, against = (
        "the speed of a full fold, with no snapshot",
        "`eventsourcing` replaying like events from SQLite",
    )
    detail = f"{events / took['ours']:,.0f} events/s"
    yield Figure(
        what, against, took["theirs"] / took["ours"], "×", at_least=15, detail=detail, cost=took["ours"]
    )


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
    what = "`status`, `check`, `undo`, `log`, `why N`, `sheet --at`, as processes: the worst"
    worst = max(long, key=lambda name: took[name] / took[f"new {name}"])
    yield costs(what, "the same on a new campaign", took[worst], took[f"new {worst}"], 1.15)
    yield costs("the slowest of them", _AN_IMPORT, max(took[name] for name in long), took["baseline"], 1.4)


def search(bench):
    words = PROGRAM, "-f", bench.long.path
    took = fastest(
        bench.repeat, search=process(*words, "log", "--text", "xyzzy"), status=process(*words, "status")
    )
    yield costs("`log --text` with no match", "`status`", took["search"], took["status"], 3)


def help_page(bench):
    took = fastest(bench.repeat, ours=process(PROGRAM, "-f", bench.long.path, "--help"), baseline=IMPORT)
    yield costs("`--help`", _AN_IMPORT, took["ours"], took["baseline"], 0.35)


def play(bench):
    path, lines = bench.copy(bench.long), 200
    took = fastest(
        bench.repeat,
        alone=process(PROGRAM, "-f", path, *CHECK.split()),
        one=process(PROGRAM, "-f", path, "play", typed=f"{CHECK}\n"),
        many=process(PROGRAM, "-f", path, "play", typed=f"{CHECK}\n" * (1 + lines)),
    )
    each = (took["many"] - took["one"]) / lines
    yield costs("`check` in `play`", "the same as a process", each, took["alone"], 1 / 25)


def correction(bench):
    with closing(Table(bench.long.path)) as table:
        took = fastest(
            min(2, bench.repeat), preview=lambda: table.text(RICHER), fold=lambda: _full_fold(bench.long.path)
        )
    what = "a correction of entry 1 that lasts to the end, previewed"
    yield costs(what, "the full fold", took["preview"], took["fold"], 15)


def size(bench):
    total = bench.long.path.stat().st_size
    what = "the file, snapshots included, for each event"
    yield Figure(what, "", total / bench.long.events, " bytes", 400, cost=total)
    peak = peak_memory(PROGRAM, "-f", bench.long.path, "status")
    yield Figure("peak memory of `status`", "", peak / 1e6, " MB", 120, cost=peak)


ROWS = {
    "fold": fold,
    "commands": commands,
    "search": search,
    "help": help_page,
    "play": play,
    "correction": correction,
    "size": size,
    "groups": open_table,
    "seats": seats,
    "growth": growth,
    "forecast": forecasts,
    "cores": cores,
    "homebrew": homebrew,
    "release": against_the_release,
}
WITH_THE_STORY = ("fold", "commands", "search", "play", "correction", "size")
"""The rows that `--tenfold` measures again."""
