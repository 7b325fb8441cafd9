"""Running a forecast: the trials go out in batches, to this process and to as many others as there are cores."""

import os
import secrets
import time
from collections.abc import Collection, Sequence
from contextlib import ExitStack, closing

from campaign import progress
from campaign.engine.system import System
from campaign.errors import Refused
from campaign.forecast.outlook import Forecast, findings
from campaign.forecast.tally import Tally
from campaign.forecast.trial import Job, ScriptedLine, Trials
from campaign.language.i18n import _
from campaign.language.words import on_line
from campaign.queries.stand_ins import fill_gaps
from projections.state import State

DEFAULT_TRIALS = 2000
MOST_TRIALS = 1_000_000
MOST_WORKERS = 61
"""Windows allows no more."""

_BATCH_SECONDS = 0.15
_WORTH_SHARING = 0.6
"""Seconds of work left. Less is done by the time that another process has loaded the rules."""


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return min(MOST_WORKERS, len(usable(0)) if usable else os.cpu_count() or 1)


def forecast(
    system: System,
    state: State,
    seconds: int,
    trials: int = DEFAULT_TRIALS,
    seed: str | None = None,
    workers: int | None = 1,
    *,
    script: Sequence[ScriptedLine] = (),
    from_now: bool = False,
    among: Collection[str] | None = None,
) -> Forecast:
    """Play the script and then pass `seconds`, `trials` times. `state` may be the players', and is not changed.

    With `from_now`, the time that the script takes is part of `seconds`. `among` are the ids of those who count in
    `everyone_lives`, if they are not the player characters.

    `workers` counts this process; None is every core, if the work is long enough to gain by it. With more than
    one, the program's main module must have the guard that `multiprocessing` asks for. It may be called from
    any thread. The result depends on the seed and never on the workers.
    """
    _check_limits(trials, workers)
    before = state.copy()
    strangers = fill_gaps(system, before)
    job = Job(
        system.name,
        before.pack(),
        tuple(script),
        seconds,
        secrets.token_hex(4) if seed is None else seed,
        system.written,
        state.time + seconds if from_now else None,
        None if among is None else frozenset(among),
    )
    own = Trials(job)
    first = own.play(0)
    for line, refusal, by_chance in first.skipped:
        if not by_chance:
            raise type(refusal)(on_line(line, refusal.cause), refusal.hint)
    tally = _play_all(own, trials, workers) if first.rolled else Tally.of(own, range(1), weight=trials)
    for line, objection in sorted(tally.objections.items()):
        if tally.skips[line] == trials:
            cause = _("Line {line} is refused in every trial: {cause}")
            raise Refused(cause.format(line=line, cause=objection.cause), objection.hint)
    return findings(job, before, tally, strangers, certain=not first.rolled)


def _check_limits(trials: int, workers: int | None) -> None:
    if not 1 <= trials <= MOST_TRIALS:
        raise Refused(
            _("A forecast has from 1 to {limit} trials.").format(limit=MOST_TRIALS),
            _("10000 trials give each chance to within one point."),
        )
    if workers is not None and not 1 <= workers <= MOST_WORKERS:
        raise Refused(
            _("A forecast has from 1 to {limit} workers.").format(limit=MOST_WORKERS),
            _("Leave --workers out to use every core."),
        )


def _play_all(own: Trials, trials: int, workers: int | None) -> Tally:
    tally, left, size, crew = Tally(), range(trials), 1, None
    with ExitStack() as stack:
        while tally.trials < trials:
            while crew and len(left) > size and crew.take(left[:size]):
                left = left[size:]
            if left:
                batch, left, began = left[:size], left[size:], time.thread_time()
                tally.merge(Tally.of(own, batch))
                pace = max(1e-6, (time.thread_time() - began) / len(batch))
                wanted = workers or (cores() if crew or pace * len(left) > _WORTH_SHARING else 1)
                # Batches shrink towards the end, so that nobody waits long for the last.
                size = max(1, min(size * 8, int(_BATCH_SECONDS / pace), len(left) // (2 * wanted)))
                if crew is None and wanted > 1 and left:
                    from campaign.forecast.workers import Crew

                    crew = stack.enter_context(closing(Crew(own, wanted - 1)))
            for done in crew.finished(waiting=not left) if crew else ():
                tally.merge(done)
            progress.report(_("Playing the trials"), tally.trials, trials)
    return tally
