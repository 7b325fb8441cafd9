"""Today's program beside a checkout of a release. Each works on campaigns that it has played itself."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

from tests.benchmarks.campaigns import HEROES, RICHER, SHEET, session
from tests.benchmarks.measuring import NOISE, costs, fastest, process, time_of_children
from tests.benchmarks.parties import TOGETHER

RELEASE = "the release"
_PROCESSES = ("status", "check Ann HA escrime", "log", "log --player", "--help", "log --help")


class Checkout:
    """The program in a folder, with a process that runs `contender.py` on it. Its campaigns are in `folder`."""

    def __init__(self, source, folder, compiled):
        folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder
        # Both keep their compiled modules in one place, since a checkout may be read-only.
        self._variables = {
            "PYTHONPATH": str(source.resolve()),
            "PYTHONPYCACHEPREFIX": str(compiled.resolve()),
        }
        self._worker = subprocess.Popen(
            [sys.executable, "-P", Path(__file__).with_name("contender.py")],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env={**os.environ, "CAMPAIGN_LANG": "en", "PYTHONDONTWRITEBYTECODE": "", **self._variables},
        )

    def close(self):
        self._worker.communicate()

    def do(self, *job):
        """Gives its CPU time."""
        print(json.dumps(job, default=str), file=self._worker.stdin, flush=True)
        return float(self._worker.stdout.readline())

    def new(self, scratch, *story):
        path = scratch / f"{len(list(scratch.iterdir()))}.campaign"
        self.do("create", path, *story)
        return path

    def command(self, path, line):
        return process(sys.executable, "-P", "-m", "cli", "-f", path, *line.split(), **self._variables)


def in_turns(repeat, *jobs):
    """The best time of each, which is a checkout and what it is to do."""
    runs = [[checkout.do(*job) for checkout, *job in jobs] for _ in range(repeat)]
    return [min(times) for times in zip(*runs, strict=True)]


def _with_secrets():
    """Each sheet has a secret from the start, so the players have a copy of each."""
    random, added = Random(0), [f"add {name} {SHEET.format(money=10**6)}" for name in HEROES]
    return (
        "flags",
        [*added, "effect party cursed --secret"],
        [line for _ in range(10) for line in session(random)],
    )


def against_the_release(bench):
    if bench.release is None:
        return
    both = bench.ours, bench.release

    def compare(what, paths, job, *more, repeat=2 * bench.repeat):
        jobs = ((each, job, path, *more) for each, path in zip(both, paths, strict=True))
        return costs(what, RELEASE, *in_turns(repeat, *jobs), NOISE)

    long = [
        shutil.copy(each.folder / bench.long.path.name, bench.scratch / f"long-{place}.campaign")
        for place, each in enumerate(both)
    ]
    yield compare("a full fold", long, "fold")
    yield compare("that correction of entry 1", long, "line", RICHER, repeat=min(3, bench.repeat))
    secretive = [each.new(bench.scratch, *_with_secrets()) for each in both]
    yield compare("a full fold, with a secret on every sheet", secretive, "fold")
    yield compare("the players' log of that campaign, in `play`", secretive, "line", "log --player -n 200")
    cold = [each.new(bench.scratch, *TOGETHER) for each in both]
    yield compare(
        "a month's `advance` in the cold, in `play`", cold, "line", "advance 30d --through --dry-run"
    )
    for line in _PROCESSES:
        ours, theirs = (each.command(path, line) for each, path in zip(both, long, strict=True))
        took = fastest(bench.repeat, time_of_children, ours=ours, theirs=theirs)
        yield costs(f"`{line.partition(' Ann')[0]}`, as a process", RELEASE, *took.values(), NOISE)
