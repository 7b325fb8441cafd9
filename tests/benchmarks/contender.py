"""Work that is timed in a process of its own, so that a release can do it too.

It is run as a script, with a checkout on `PYTHONPATH`, and so imports only what every release has. Each line that it
reads is a job, and each that it prints is that job's CPU time.
"""

import gc
import json
import sys
import time
from contextlib import closing
from functools import cache
from pathlib import Path

from campaign import Campaign
from campaign.forecast import forecast

try:
    from campaign.story import history
    from tests.support.table import Table
except ImportError:  # the layout of the first release
    from tests.table import Table

    from campaign import history


@cache
def _opened(path):
    return Table(Path(path))


def create(path, system, lines):
    with closing(Table(Path(path), system, seed="benchmark")) as table:
        table.given(*lines)


def trials(path, seconds, count):
    game = _opened(path).game
    forecast(game.system, game.state(), seconds, count, seed="benchmark", workers=1)


def line(path, text):
    _opened(path).text(text)


def fold(path):
    with Campaign.open(path) as game, game.transaction():
        history.fold_all(game.ledger, game.head())


def main():
    gc.set_threshold(200_000, 20, 20)  # as the program does
    for request in sys.stdin:
        job, *arguments = json.loads(request)
        gc.collect()
        began = time.process_time()
        {"create": create, "trials": trials, "line": line, "fold": fold}[job](*arguments)
        print(time.process_time() - began, flush=True)


if __name__ == "__main__":
    main()
