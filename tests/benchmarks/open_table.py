"""An open table: 30 characters in 6 groups, one of which has waited at the first day since the split."""

import shutil
from contextlib import closing, suppress
from random import Random

from campaign import Refused
from campaign.calendar.durations import DAY
from tests.benchmarks.campaigns import SHEET, session
from tests.benchmarks.measuring import Figure, fastest, ms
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


def _built(folder, events):
    path = folder / f"open-table-{events}.campaign"
    if not path.exists():
        print(f"Playing {path.name}…", flush=True)
        draft = path.with_suffix(".draft")
        draft.unlink(missing_ok=True)
        _play(draft, events)
        draft.rename(path)
    return path


def open_table(bench):
    """In one process, where starting Python does not hide what a command itself costs."""
    played = _built(bench.long.path.parent, round(bench.long.events, -3))
    (new := bench.scratch / "whole.campaign").unlink(missing_ok=True)
    with closing(Table(shutil.copy(played, bench.scratch))) as apart, closing(_seated(new)) as whole:
        apart.given("switch late")
        behind = apart.game.state().furthest // DAY

        def commands(table):
            return lambda: [table.given("check late-a HA escrime", "advance 1h") for _ in range(_LINES // 2)]

        took = fastest(bench.repeat, apart=commands(apart), whole=commands(whole))
    detail = f"{ms(took['apart'] / _LINES)} and {ms(took['whole'] / _LINES)}, {behind:,} days behind"
    yield Figure(
        "a group behind / a whole party",
        took["apart"] / took["whole"],
        "×",
        1.25,
        detail=detail,
        cost=took["apart"],
    )
