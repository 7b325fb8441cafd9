import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from campaign import Request, progress
from campaign.calendar.durations import HOUR
from campaign.forecast import ScriptedLine, forecast, workers
from campaign.forecast.tally import Tally
from campaign.forecast.trial import Job, Trials


@pytest.fixture
def desert(flags):
    flags.given("add Ann water=none", "add Bo water=none vit=4/10")
    commands = flags.game.commands
    lines = (commands.Advance(72 * HOUR), commands.Hurt("ann", "1d4"))
    script = [ScriptedLine(number, Request(command)) for number, command in enumerate(lines, 1)]
    system, state = flags.game.system, flags.state()
    return lambda workers, trials=150: forecast(system, state, 6 * HOUR, trials, "s", workers, script=script)


@pytest.fixture
def listen():
    yield progress.listener.set
    progress.listener.set(None)


def test_spawned_workers_give_the_same_result_from_any_thread(desert, listen):
    kinds = set()

    def shared():
        listen(lambda *_: kinds.update(type(child).__name__ for child in multiprocessing.active_children()))
        return desert(3)

    with ThreadPoolExecutor(1) as thread:
        assert thread.submit(shared).result() == desert(1)
    assert (kinds, multiprocessing.active_children()) == ({"SpawnProcess"}, [])


def test_the_work_of_a_killed_worker_is_done_again(desert, listen):
    alone = desert(1)
    listen(lambda *_: [child.kill() for child in multiprocessing.active_children()])
    assert desert(2) == alone


def test_it_works_where_no_process_can_start(desert, monkeypatch):
    def unavailable(*_):
        raise NotImplementedError

    monkeypatch.setattr(workers, "ProcessPoolExecutor", unavailable)
    assert desert(2) == desert(1)


def test_progress_is_reported_to_the_end(desert, listen):
    heard = []
    listen(lambda _what, done, total: heard.append((done, total)))
    desert(1)
    assert heard == sorted(heard)
    assert heard[0] < heard[-1] == (150, 150)


def test_a_tally_does_not_grow_with_the_trials(flags):
    flags.given("add Ann water=none")
    trials = Trials(Job("flags", flags.state().pack(), (), 75 * HOUR, "s"))
    few, many = (len(pickle.dumps(Tally.of(trials, range(count)))) for count in (50, 1000))
    assert many < few + 50


_INTERRUPTED = """
import multiprocessing, os, signal, sys
from campaign import progress
from cli.app import App
from cli.terminal.printing import Terminal
from cli.parser.running import run_and_report

def press_ctrl_c(what, done, total):
    if multiprocessing.active_children():
        os.killpg(0, signal.SIGINT)

signal.signal(signal.SIGINT, signal.default_int_handler)
progress.listener.set(press_ctrl_c)
code = run_and_report(App(Terminal()), ["-f", sys.argv[1], "forecast", "4d", "--trials", "1000000", "--workers", "2"])
print(code, len(multiprocessing.active_children()))
"""


@pytest.mark.skipif(
    not hasattr(os, "killpg") or not hasattr(signal, "pthread_sigmask"), reason="POSIX signals"
)
def test_ctrl_c_stops_every_process_without_a_traceback(flags):
    """A terminal sends it to the whole group: here, a new one that holds only this forecast."""
    flags.given("add Ann water=none")
    words = [sys.executable, "-c", _INTERRUPTED, str(flags.path)]
    done = subprocess.run(words, capture_output=True, text=True, start_new_session=True, timeout=120)
    assert done.stdout == "130 0\n"
    assert done.stderr.startswith("Interrupted.")
    assert len(done.stderr.splitlines()) == 2
