"""An open table: 30 characters in 6 groups, one of which has waited at the first day since the split."""

import shutil
from contextlib import closing, suppress
from random import Random

from campaign import Refused
from campaign.calendar.durations import DAY
from tests.benchmarks.campaigns import SHEET, kept, session
from tests.benchmarks.measuring import costs, fastest
from tests.support.table import Table

GROUPS = {
    group: [f"{group}-{letter}" for letter in "abcde"]
    for group in ("main", "hill", "sea", "town", "wood", "late")
}
_LINES = 20


def _seated(path):
    table = Table(path, "flags", seed="benchmark")
    table.given(*(f"add {name} {SHEET.format(money=10**6)}" for names in GROUPS.values() for name in names))
    return table


def _play(path, events):
    random, recorded = Random(0), 0
    with closing(_seated(path)) as table:
        table.given(*(f"split {group} {','.join(GROUPS[group])}" for group in list(GROUPS)[1:]))
        while recorded < events:
            group = random.choice(list(GROUPS)[:-1])
            with table.game.transaction(write=True):
                table.given(f"switch {group}")
                for line in session(random, GROUPS[group]):
                    with suppress(Refused):
                        recorded += len(table.when(line)["events"])


def played(folder, events):
    """It has a fifth of that many events, which leaves the group that waits most of a year behind."""
    events //= 5
    return kept(folder / f"open-table-{events}.campaign", lambda draft: _play(draft, events))


def open_table(bench):
    """In one process, where starting Python does not hide what a command itself costs."""
    path = played(bench.long.path.parent, bench.events)
    (new := bench.scratch / "whole.campaign").unlink(missing_ok=True)
    with closing(Table(shutil.copy(path, bench.scratch))) as apart, closing(_seated(new)) as whole:
        apart.given("switch late")
        behind = apart.game.state().furthest // DAY

        def commands(table):
            return lambda: [table.given("check late-a HA escrime", "advance 1h") for _ in range(_LINES // 2)]

        took = fastest(bench.repeat, apart=commands(apart), whole=commands(whole))
    what = f"a command in `play`, for one of 6 groups that is {behind:,} days behind"
    yield costs(
        what, "the same 30 characters, new and on one clock", *(took[each] / _LINES for each in took), 1.25
    )
