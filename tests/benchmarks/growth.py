"""Costs that must grow in proportion: with the cast, with a run of undos, and with insertions in one advance."""

import shutil
import time
from contextlib import closing

from tests.benchmarks.measuring import Figure, costs, fastest
from tests.support.table import Table

_INSERTIONS = 24


def _crowd(bench, size):
    table = Table(bench.scratch / f"crowd-{size}.campaign", "flags", seed="benchmark")
    cast = bench.scratch / "cast.csv"
    cast.write_text("name,money\n" + "".join(f"Guest {number},100\n" for number in range(size)))
    table.given(f'add --from "{cast.as_posix()}"', "rule upkeep=1")
    return closing(table)


def _characters(bench):
    with _crowd(bench, 200) as few, _crowd(bench, 800) as many:

        def advance(table):
            return lambda: table.text("advance 10d --dry-run")

        took = fastest(bench.repeat, time.process_time, many=advance(many), few=advance(few))
    return costs("`advance 10d` with upkeep, for 800 characters", "200 characters", *took.values(), 5)


def _undos(bench):
    path = bench.scratch / "undos.campaign"
    with closing(Table(path, "flags", seed="benchmark")) as table:
        table.given("add Ann", *["check Ann FO"] * 100)

    def undo(count):
        with closing(Table(shutil.copy(path, path.with_suffix(".copy")))) as table:
            began = time.process_time()
            table.given(*["undo"] * count)
            return time.process_time() - began

    runs = [(undo(100), undo(25)) for _ in range(bench.repeat)]
    return costs("100 `undo` in a row", "25 of them", *map(min, zip(*runs, strict=True)), 5)


def _insertions(bench):
    path = bench.scratch / "insertions.campaign"
    with closing(Table(path, "flags", seed="benchmark")) as table:
        table.given(*(f"add {name} money=1000" for name in "ABCDEF"), "rule upkeep=1", "advance 1y")
    before = path.stat().st_size
    with closing(Table(path)) as table:
        table.given(*(f"insert --at start+{15 * n + 1}d --yes -- note Rain" for n in range(_INSERTIONS)))
    after = path.stat().st_size
    what, detail = (
        f"the file, after {_INSERTIONS} notes are inserted in one `advance 1y`",
        f"{after / 1e6:.2f} MB",
    )
    return Figure(what, "the file before", after / before, "×", 2, detail=detail)


def growth(bench):
    yield _characters(bench)
    yield _undos(bench)
    yield _insertions(bench)
