"""From the plans that `forecast` was given to their forecasts."""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from campaign import progress
from campaign.engine.system import System
from campaign.errors import Refused
from campaign.forecast import ScriptedLine, forecast
from campaign.forecast.trial import Job, Trials
from campaign.language.i18n import _
from campaign.queries.stand_ins import fill_gaps
from cli.app import App
from cli.flows.scripts import ScriptLine, drafts_of, read_script
from cli.parser import lines
from cli.render.text.forecast_findings import MOST_PLANS, Scenario
from cli.render.text.layout import shorten
from cli.render.text.voice import colon
from projections.state import State

_TRIALS_FOR_A_TIME = 8


class TypedPlan(NamedTuple):
    """A plan as words."""

    label: str
    script: Sequence[ScriptLine]


class Candidate(NamedTuple):
    label: str
    script: list[ScriptedLine]


@contextmanager
def naming(label: str) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        cause = colon(shorten(label, 60), refusal.cause) if label else refusal.cause
        raise type(refusal)(cause, refusal.hint) from None


def _inline(text: str) -> list[ScriptLine]:
    """Commands with `;` between them, outside double quotes."""
    commands = (lines.split(part) for part in re.findall(r'(?:"[^"]*"|[^;])+', text))
    return [ScriptLine(number, words) for number, words in enumerate(filter(None, commands), 1)]


def _time_after(system: System, state: State, script: Sequence[ScriptedLine]) -> int:
    """Where dice decide it, the earliest of a few trials: a later one skips the line, which the forecast tells."""
    if script:
        start = state.copy()
        fill_gaps(system, start)
        with suppress(Refused):  # the forecast itself refuses it, and names the line
            trials = Trials(Job(system.name, start.pack(), tuple(script), 0, "clock", system.written))
            return min(trials.play(number).state.time for number in range(_TRIALS_FOR_A_TIME))
    return state.time


def candidate(app: App, state: State, plan: TypedPlan) -> Candidate:
    """Each line reads its times from where the lines before it leave the clock of `state`."""
    scripted: list[ScriptedLine] = []
    with naming(plan.label), app.placed_at(lambda: _time_after(app.game.system, state, scripted)):
        for line in plan.script:
            scripted += [ScriptedLine(line.number, draft.request) for draft in drafts_of(app, [line])]
    return Candidate(plan.label, scripted)


def written(files: Sequence[Path], typed: Sequence[str]) -> list[TypedPlan]:
    if len(files) + len(typed) > MOST_PLANS:
        raise Refused(
            _("A forecast compares at most {limit} plans.").format(limit=MOST_PLANS),
            _("Compare fewer at once."),
        )
    found = [TypedPlan(str(path), read_script(path)) for path in files]
    found += [TypedPlan(text.strip() or _("as things stand"), _inline(text)) for text in typed]
    return found or [TypedPlan("", [])]


def proposals(app: App, typed: Sequence[str]) -> list[Candidate]:
    return [candidate(app, app.game.state(), plan) for plan in written((), typed)]


def scenarios(
    system: System,
    state: State,
    plans: Sequence[Candidate],
    seconds: int,
    trials: int,
    seed: str | None,
    workers: int | None,
    *,
    from_now: bool = False,
    among: Collection[str] | None = None,
) -> list[Scenario]:
    """All plans take one seed, so that luck sets them apart as little as it can."""
    found = []
    for place, (label, script) in enumerate(plans):
        with naming(label), progress.part(place, len(plans)):
            made = forecast(
                system, state, seconds, trials, seed, workers, script=script, from_now=from_now, among=among
            )
        found.append(Scenario(label, made))
        seed = found[0].forecast.seed
    return found
