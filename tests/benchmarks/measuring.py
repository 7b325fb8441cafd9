"""Timing things side by side, and printing a figure beside its target."""

import gc
import os
import resource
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


HEADING = "| | compared to | target | measured |\n|---|---|---|---|"
NOISE = 1.1
"""Two things that cost the same differ by up to this much."""


class Figure(NamedTuple):
    what: str
    against: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None
    detail: str = ""
    cost: float | None = None
    """Seconds or bytes, to compare with the same on a campaign ten times as long."""

    @property
    def met(self):
        if self.at_most is None:
            return self.at_least is None or self.value >= self.at_least
        return self.value <= self.at_most

    def _shown(self, value):
        return f"1/{1 / value:.0f}" if self.unit == "×" and 0 < value < 0.15 else f"{value:.3g}{self.unit}"

    def __str__(self):
        """A row of the manual's table."""
        bounds = {"at most": self.at_most, "at least": self.at_least}
        target = "".join(
            f"{word} {self._shown(bound)}" for word, bound in bounds.items() if bound is not None
        )
        measured = (
            "**missed**: " * (not self.met)
            + self._shown(self.value)
            + f" ({self.detail})" * bool(self.detail)
        )
        return f"| {self.what} | {self.against} | {target} | {measured} |".replace("|  |", "| |")


def costs(what, against, ours, theirs, at_most=None):
    """One time as a multiple of another."""
    return Figure(
        what, against, ours / theirs, "×", at_most, detail=f"{ms(ours)} and {ms(theirs)}", cost=ours
    )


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


def time_of_children():
    """A clock: the CPU time of the processes that have ended."""
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def process(*words, typed="", **variables):
    """A function that runs a whole process, which must succeed, and gives what it printed."""

    def run():
        # A user's Python keeps its compiled modules.
        environment = {**os.environ, "CAMPAIGN_LANG": "en", "PYTHONDONTWRITEBYTECODE": "", **variables}
        done = subprocess.run(words, input=typed, capture_output=True, text=True, env=environment)
        assert done.returncode == 0 and not done.stderr, (words, done.stderr)
        return done.stdout

    return run


def peak_memory(*words):
    return int(process(sys.executable, "-c", _PEAK, *words)()) * (1 if sys.platform == "darwin" else 1024)


def ms(seconds):
    return f"{seconds:.3g} s" if seconds >= 0.1 else f"{seconds * 1000:.3g} ms"
