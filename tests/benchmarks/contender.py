"""Work that is timed in a process of its own, so that a release can do it too.

It is run as a script, with a checkout on `PYTHONPATH`, and so imports only what every release has. Each line that it
reads is a job, and each that it prints is that job's CPU time.
"""

import gc
import json
import sys
import time
from contextlib import closing, redirect_stdout, suppress
from functools import cache
from pathlib import Path

from campaign import Campaign, Refused
from campaign.forecast import forecast
from tests.benchmarks.campaigns import built

try:
    from campaign.story import history
    from tests.support.table import Table
except ImportError:  # the layout of the first release
    from tests.table import Table

    from campaign import history


@cache
def _opened(path):
    return Table(Path(path))


def create(path, system, lines, then=()):
    """A rule may refuse a line of `then`, as in any random session."""
    with closing(Table(Path(path), system, seed="benchmark")) as table, table.game.transaction(write=True):
        table.given(*lines)
        for text in then:
            with suppress(Refused):
                table.text(text)


def trials(path, seconds, count):
    game = _opened(path).game
    forecast(game.system, game.state(), seconds, count, seed="benchmark", workers=1)


def line(path, text):
    _opened(path).text(text)


def fold(path):
    with Campaign.open(Path(path)) as game, game.transaction():
        history.fold_all(game.ledger, game.head())


def long_campaign(folder, events):
    built(Path(folder), events)


JOBS = {job.__name__: job for job in (create, trials, line, fold, long_campaign)}


def main():
    gc.set_threshold(200_000, 20, 20)  # as the program does
    for request in sys.stdin:
        job, *arguments = json.loads(request)
        gc.collect()
        began = time.process_time()
        with redirect_stdout(sys.stderr):
            JOBS[job](*arguments)
        print(time.process_time() - began, flush=True)


if __name__ == "__main__":
    main()
