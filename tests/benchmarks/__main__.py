"""`python -m tests.benchmarks`, after `pip install -e '.[test,benchmark]'`. It prints the manual's table."""

import os
import platform
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from tests.benchmarks import open_table
from tests.benchmarks.campaigns import built
from tests.benchmarks.measuring import HEADING, Figure
from tests.benchmarks.release import Checkout
from tests.benchmarks.rows import ROWS, WITH_THE_STORY, Bench

NEW = 200
"""Events in the campaign that counts as new: its characters, and one session."""
_NEED_NO_STORY = {"growth", "forecast", "cores", "homebrew"}
_FOLDER = click.Path(file_okay=False, path_type=Path)


def _play_campaigns(checkouts, folder, events, rows):
    """Side by side: nothing is being timed yet."""
    with ThreadPoolExecutor() as threads:
        playing = [threads.submit(each.do, "long_campaign", each.folder, events) for each in checkouts]
        if "groups" in rows:
            open_table.played(folder, events)
        for each in playing:
            each.result()


def _print_tenfold(bench, figures):
    events = 10 * bench.events
    longer = bench._replace(events=events, long=built(bench.long.path.parent, events))
    for row in (row for row in WITH_THE_STORY if row in figures):
        for before, after in zip(figures[row], ROWS[row](longer), strict=True):
            what = before.what.removeprefix("the speed of ").removesuffix(", for each event")
            against = f"the same at {bench.events:,}"
            print(
                Figure(f"at {events:,} events: {what}", against, after.cost / before.cost, "×", 12),
                flush=True,
            )


@click.command()
@click.option("--events", type=click.IntRange(min=1000), default=100_000, show_default=True)
@click.option("--tenfold", is_flag=True, help="Measure again at ten times the size, and compare the costs.")
@click.option("--only", type=click.Choice(tuple(ROWS)), multiple=True, help="These rows alone. Repeatable.")
@click.option("--cache", type=_FOLDER, help="Keep the campaigns here.")
@click.option("--release", type=_FOLDER, help="A checkout of the release to compare with.")
@click.option(
    "--repeat", type=click.IntRange(min=1), default=5, show_default=True, help="The best run counts."
)
def main(events, tenfold, only, cache, release, repeat):
    """Measure the program against its targets, each with its baseline in the same run."""
    if release and not (release / "campaign").is_dir():
        raise click.BadParameter(f"{release} has no `campaign` folder.", param_hint="--release")
    rows = only or tuple(ROWS)
    if _NEED_NO_STORY.issuperset(rows):
        events = NEW
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(TemporaryDirectory()))
        folder = (cache or scratch / "campaigns").resolve()

        def checkout(source, own):
            return stack.enter_context(closing(Checkout(source, own, folder / "compiled")))

        ours = checkout(Path(__file__).parents[2], folder)
        theirs = checkout(release, folder / "release") if release else None
        _play_campaigns([ours, theirs] if theirs and "release" in rows else [ours], folder, events, rows)
        bench = Bench(events, built(folder, events), built(folder, NEW), scratch, repeat, ours, theirs)
        print(
            f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}, "
            f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}; "
            f"{bench.long.events:,} events, {bench.long.entries:,} entries, {bench.long.rolls:,} rolls\n\n{HEADING}"
        )
        figures = {row: [] for row in rows}
        for row in rows:
            for figure in ROWS[row](bench):
                print(figure, flush=True)
                figures[row].append(figure)
        if tenfold:
            _print_tenfold(bench, figures)


if __name__ == "__main__":
    main()
