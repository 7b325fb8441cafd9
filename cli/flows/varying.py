"""`forecast --vary`: from a range and plans with a blank in them, to a sweep of each plan."""

import re
from collections.abc import Collection, Sequence
from functools import partial
from typing import NamedTuple

from campaign import progress
from campaign.errors import Refused, Unreadable
from campaign.forecast import Forecast, forecast
from campaign.forecast.varying import sweep
from campaign.homebrew.scenes import BRACES
from campaign.language.i18n import _
from campaign.language.words import as_number, normalise, within
from cli.app import App
from cli.flows.forecasting import TypedPlan, candidate, naming
from cli.flows.scripts import ScriptLine
from cli.render.text.varying import Varied
from projections.state import State

DEFAULT_TARGET = 0.95
_LARGEST = 10**7
_RANGE = re.compile(
    r"\{?(?P<name>[^{}=]+)\}?\s*=(?P<low>[^.…]+)(?:\.{2,3}|…)(?P<high>[^./]+)(?:/(?P<step>.+))?"
)
_SHARE = re.compile(r"(?P<number>[0-9]{1,3}(?:[.,][0-9]{1,6})?)\s*(?P<percent>%?)")


class Variation(NamedTuple):
    name: str
    values: range
    target: float


def _read_target(text: str) -> float:
    """`95%`, `95` and `0.95` are the same. A bare 1 could be either, and is refused."""
    found = _SHARE.fullmatch(text.strip())
    number = float(found["number"].replace(",", ".")) if found else 0
    if not (found and 0 < number <= 100) or (number == 1 and not found["percent"]):
        raise Unreadable(_("“{text}” is not a chance.").format(text=text[:40]), _("Write it like 95%."))
    return round(number / 100, 8) if found["percent"] or number > 1 else number


def read_variation(vary: str | None, target: str | None) -> Variation | None:
    if not vary:
        if target:
            raise Unreadable(
                _("A target needs a value to vary."), _("Add --vary, as in --vary water=20..60.")
            )
        return None
    found = _RANGE.fullmatch(vary.strip())
    texts = (found["low"], found["high"], found["step"] or "1") if found else ()
    numbers = [number for text in texts if (number := as_number(text.strip())) is not None]
    if not (found and normalise(found["name"])) or len(numbers) != 3 or numbers[2] < 1:
        raise Unreadable(
            _("“{text}” is not a range of whole numbers.").format(text=vary[:40]),
            _("Write it like water=20..60, or water=20..60/5 to go by fives."),
        )
    low, high = sorted(within(number, -_LARGEST, _LARGEST) for number in numbers[:2])
    values = range(low, high + 1, numbers[2])
    return Variation(found["name"].strip(), values, _read_target(target) if target else DEFAULT_TARGET)


def _filled(script: Sequence[ScriptLine], name: str, value: int) -> list[ScriptLine]:
    """Other names in braces are left for the formulas."""

    def fill(blank: re.Match[str]) -> str:
        return str(value) if normalise(blank[1]) == normalise(name) else blank[0]

    return [ScriptLine(number, [BRACES.sub(fill, word) for word in words]) for number, words in script]


def sweeps(
    app: App,
    state: State,
    plans: Sequence[TypedPlan],
    variation: Variation,
    seconds: int,
    trials: int,
    seed: str | None = None,
    workers: int | None = None,
    *,
    from_now: bool = False,
    among: Collection[str] | None = None,
) -> list[Varied]:
    """Every value of every plan takes one seed, so that luck sets them apart as little as it can."""
    name, values, target = variation
    for label, script in plans:
        if _filled(script, name, 0) == list(script):
            with naming(label):
                raise Refused(
                    _("The plan has no {blank} to vary.").format(blank=f"{{{name}}}"),
                    _("Write it where the number goes, as in `{plan}`.").format(
                        plan=f"set party water={{{name}}}"
                    ),
                )

    def forecast_with(plan: TypedPlan, value: int) -> Forecast:
        nonlocal seed
        with naming(f"{name}={value}"):
            script = candidate(app, state, TypedPlan("", _filled(plan.script, name, value))).script
            made = forecast(
                app.game.system,
                state,
                seconds,
                trials,
                seed,
                workers,
                script=script,
                from_now=from_now,
                among=among,
            )
        seed = made.seed
        return made

    found, names = [], tuple(hero.name for hero in state.characters.values() if hero.id in (among or ()))
    for place, plan in enumerate(plans):
        with naming(plan.label if plans[1:] else ""), progress.part(place, len(plans)):
            found.append(Varied(plan.label, name, sweep(values, target, partial(forecast_with, plan)), names))
    return found
