"""`python -m tests.benchmarks`, after `pip install -e '.[test,benchmark]'`."""

import os
import platform
import sqlite3
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from tests.benchmarks.campaigns import built
from tests.benchmarks.measuring import Figure
from tests.benchmarks.rows import ROWS, Bench

NEW = 200
"""Events in the campaign that counts as new: its characters, and one session."""


def measure(bench, rows):
    long = bench.long
    print(f"\n{long.events:,} events, {long.entries:,} entries, {long.rolls:,} rolls")
    figures = {}
    for row in rows:
        for figure in ROWS[row](bench):
            print(figure, flush=True)
            if figure.cost:
                figures[figure.what.partition(" / ")[0].partition(",")[0]] = figure.cost
    return figures


@click.command()
@click.option("--events", type=click.IntRange(min=1000), default=100_000, show_default=True)
@click.option("--tenfold", is_flag=True, help="Measure again at ten times the size, and compare the costs.")
@click.option("--only", type=click.Choice(tuple(ROWS)), multiple=True, help="This row alone. Repeatable.")
@click.option("--cache", type=click.Path(file_okay=False, path_type=Path), help="Keep the campaigns here.")
@click.option(
    "--repeat", type=click.IntRange(min=1), default=5, show_default=True, help="The best run counts."
)
def main(events, tenfold, only, cache, repeat):
    """Measure the program against its targets, each with its baseline in the same run."""
    print(
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}, "
        f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}"
    )
    with TemporaryDirectory() as scratch:
        folder = cache or Path(scratch, "campaigns")
        folder.mkdir(parents=True, exist_ok=True)
        costs = [
            measure(Bench(built(folder, size), built(folder, NEW), Path(scratch), repeat), only or ROWS)
            for size in (events, 10 * events)[: 1 + tenfold]
        ]
    if tenfold:
        print("\nThe cost at ten times the size")
        for what, cost in costs[0].items():
            print(Figure(what, costs[1][what] / cost, "×", 12))


if __name__ == "__main__":
    main()
