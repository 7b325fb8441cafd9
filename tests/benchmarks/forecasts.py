"""Forecasts of a month: beside the release, beside a bare event loop, and on two cores."""

import time
from contextlib import closing
from unittest.mock import patch

from campaign.calendar.durations import DAY
from campaign.forecast import forecast
from campaign.forecast.trial import Job, Trials
from campaign.forecast.watch import Watch
from events.clock import TimerFired
from tests.benchmarks import baselines
from tests.benchmarks.measuring import Figure, fastest, ms
from tests.benchmarks.parties import SECOND_GAME, SEPARATE, TOGETHER
from tests.benchmarks.release import RELEASE, in_turns
from tests.support.table import Table

MONTH = 30 * DAY
_TRIALS, _TICKS = 200, 300_000
_PARTIES = {
    "a party with separate agendas": (SEPARATE, 3),
    "a party that shares a supply and rolls every day": (TOGETHER, 1.5),
    "separate agendas in Les Arpèges": (SECOND_GAME, None),
}


def _hard_month(bench):
    with closing(Table(bench.ours.new(bench.scratch, *SEPARATE))) as table:
        return table.game.system, table.state()


def _timers_a_trial(system, state):
    """Played or spared: as many as a plain trial fires."""
    fired, trials = [], Trials(Job(system.name, state.pack(), (), MONTH, "benchmark"), plain=True)
    with patch.object(Watch, "follow", lambda _watch, events: fired.extend(map(type, events))):
        for number in range(50):
            trials.play(number)
    return fired.count(TimerFired) / 50


def forecasts(bench):
    for what, (party, target) in _PARTIES.items() if bench.release else ():
        both = bench.ours, bench.release
        jobs = [(each, "trials", each.new(bench.scratch, *party), MONTH, _TRIALS) for each in both]
        ours, theirs = in_turns(bench.repeat, *jobs)
        detail = f"{_TRIALS / ours:,.0f} and {_TRIALS / theirs:,.0f}"
        yield Figure(
            f"trials a second, for {what}", RELEASE, theirs / ours, "×", at_least=target, detail=detail
        )
    system, state = _hard_month(bench)
    took = fastest(
        bench.repeat,
        time.process_time,
        ours=lambda: forecast(system, state, MONTH, _TRIALS, "benchmark"),
        simpy=lambda: baselines.simpy_loop(_TICKS),
    )
    ours, theirs = _timers_a_trial(system, state) * _TRIALS / took["ours"], _TICKS / took["simpy"]
    what, against = (
        "timers a second, played or spared, with separate agendas",
        "a simpy loop that rolls a die a tick",
    )
    yield Figure(what, against, ours / theirs, "×", at_least=1 / 15, detail=f"{ours:,.0f} and {theirs:,.0f}")


def cores(bench):
    system, state = _hard_month(bench)

    def on(workers):
        return lambda: forecast(system, state, MONTH, 6000, "benchmark", workers)

    took = fastest(min(2, bench.repeat), two=on(2), one=on(1))
    what, detail = "the speed of 6,000 trials on two cores", f"{ms(took['two'])} and {ms(took['one'])}"
    yield Figure(what, "one core", took["one"] / took["two"], "×", at_least=1.7, detail=detail)
