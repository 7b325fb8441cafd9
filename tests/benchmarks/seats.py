"""Eight phones on a real `serve`: how soon an accepted roll reaches the last, and what waiting costs."""

import os
import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median
from unittest.mock import patch

import httpx

from tests.benchmarks.campaigns import HEROES, SHEET
from tests.benchmarks.measuring import Figure, ms
from tests.support.pages import news_of, running
from tests.support.table import Table

SEATED = (*HEROES, "Gus", "Hal")
IDLE = 5
"""Seconds."""


def _cpu_time(process):
    """Linux counts it for each thread, in nanoseconds."""
    threads = Path(f"/proc/{process.pid}/task").iterdir()
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9


def _until(news, text):
    return next(page for page in news if text in page)


def seats(bench):
    path = Path(bench.copy(bench.long))
    with closing(Table(path)) as table:
        table.given(*(f"add {name} {SHEET.format(money=0)}" for name in SEATED[len(HEROES) :]))
        table.given(*(f"set {name} player={name}" for name in SEATED))
    with ExitStack() as stack:
        stack.enter_context(patch.dict(os.environ, XDG_STATE_HOME=str(bench.scratch), CAMPAIGN_LANG="en"))
        process, urls = stack.enter_context(running(path))
        client = stack.enter_context(httpx.Client(trust_env=False, timeout=60))
        gm, seat = urls["gm"], urls["seats"][SEATED[0]]
        client.headers["Origin"] = gm.partition("/gm/")[0]

        def follow(address):
            return news_of(stack.enter_context(client.stream("GET", address + "live")))

        phones, tray, board = list(map(follow, urls["seats"].values())), follow(gm + "tray/"), follow(gm)
        pages = [next(each) for each in phones]
        who = re.search(r"who=(\w+)", pages[0])[1]
        next(board)
        client.get(gm).raise_for_status()
        browser = stack.enter_context(ThreadPoolExecutor(1))
        took, spent = [], []
        for bonus in range(901, 901 + bench.repeat):
            client.post(seat + "propose", data={"kind": "check", "who": who, "what": "ha", "--bonus": bonus})
            accept = re.search(r"tray/accept/\w+", _until(tray, str(bonus)))[0]
            time.sleep(1)
            began, cpu = time.perf_counter(), _cpu_time(process)
            client.post(gm + accept).raise_for_status()
            redrawn = browser.submit(client.get, gm + "board")  # as the GM's page does meanwhile
            for phone in phones:
                _until(phone, f"+{bonus} bonus")
            took.append(time.perf_counter() - began)
            redrawn.result().raise_for_status()
            spent.append(_cpu_time(process) - cpu)
        what = f"from Accept to the last of eight seats, the slowest of {len(took)} rolls"
        detail = f"median {ms(median(took))}, with {ms(median(spent))} of the server's CPU time"
        yield Figure(what, "", max(took), " s", 0.5, detail=detail, cost=max(took))
        time.sleep(1)
        cpu = _cpu_time(process)
        time.sleep(IDLE)
        yield Figure("an idle server", "one core", 100 * (_cpu_time(process) - cpu) / IDLE, "%", 2)
