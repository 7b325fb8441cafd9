"""`forecast --vary` in JSON."""

from collections.abc import Sequence

from cli.render.json.data import Json
from cli.render.json.forecast import forecast_json
from cli.render.text.forecast_findings import Scenario
from cli.render.text.varying import Varied


def _sweep(plan: Varied) -> Json:
    sweep = plan.sweep
    return {
        "plan": plan.label,
        "name": plan.name,
        "target": sweep.target,
        "rising": sweep.rising,
        "answer": sweep.answer,
        "possible": sweep.possible,
        "sure": sweep.sure,
        "best": sweep.best,
        "values": [
            {"value": value, "everyone_lives": chance.share, "interval": chance.interval}
            for value, chance in sweep.chances.items()
        ],
    }


def varied_json(plans: Sequence[Varied]) -> Json:
    """The usual keys, for each plan at its best value, and the sweeps."""
    best = [Scenario(plan.label, plan.sweep.tried[plan.sweep.best]) for plan in plans]
    return {**forecast_json(best), "vary": [_sweep(plan) for plan in plans]}
