"""Timing things side by side, and printing a figure beside its target."""

import gc
import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

PROGRAM = Path(sys.executable).with_name("campaign")
# A child's peak begins at its parent's size, so a small process must start the one that is measured.
_PEAK = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


class Figure(NamedTuple):
    what: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None
    detail: str = ""
    cost: float | None = None
    """Seconds or bytes, to compare with the same on a campaign ten times as long."""

    @property
    def met(self):
        return self.value >= self.at_least if self.at_most is None else self.value <= self.at_most

    def __str__(self):
        target = f"≥ {self.at_least:.3g}" if self.at_most is None else f"≤ {self.at_most:.3g}"
        verdict = "met" if self.met else "MISSED"
        return f"{self.what:40}{self.value:8.3g} {self.unit:3}{target:9}{verdict:8}{self.detail}"


def fastest(repeat, clock=time.perf_counter, /, **works):
    """The best time of each. They take turns, so that a busy moment weighs on all of them alike."""
    best = dict.fromkeys(works, float("inf"))
    for _ in range(repeat):
        for name, work in works.items():
            gc.collect()
            began = clock()
            work()
            best[name] = min(best[name], clock() - began)
    return best


def process(*words, typed=""):
    """A function that runs a whole process, which must succeed, and gives what it printed."""

    def run():
        # A user's Python keeps its compiled modules.
        environment = {**os.environ, "CAMPAIGN_LANG": "en", "PYTHONDONTWRITEBYTECODE": ""}
        done = subprocess.run(words, input=typed, capture_output=True, text=True, env=environment)
        assert done.returncode == 0 and not done.stderr, (words, done.stderr)
        return done.stdout

    return run


def peak_memory(*words):
    return int(process(sys.executable, "-c", _PEAK, *words)()) * (1 if sys.platform == "darwin" else 1024)


def ms(seconds):
    return f"{seconds * 1000:,.1f} ms"
