"""A forecast in JSON."""

from collections.abc import Callable, Mapping, Sequence

from campaign.calendar.durations import DAY
from campaign.forecast import Chance, Forecast, Outlook, Spread
from campaign.forecast.figures import HIGH, LOW, MEDIAN
from cli.render.json.data import Json
from cli.render.text.forecast_findings import Scenario


def _chances(outlook: Outlook, figure: Callable[[Chance], object]) -> Json:
    def each(chances: Mapping[str, Chance]) -> Json:
        return {name: figure(chance) for name, chance in chances.items()}

    return {
        "alive": figure(outlook.alive),
        "health": each(outlook.health),
        "deaths": each(outlook.deaths),
        "healed": figure(outlook.healed) if outlook.healed else None,
        "gains": each(outlook.gains),
        "skills": {
            skill: {
                "none" if level is None else str(level): figure(chance) for level, chance in levels.items()
            }
            for skill, levels in outlook.skills.items()
        },
        "conditions": each(outlook.conditions),
        "met": each(outlook.met),
        "emptied": each(outlook.emptied),
        "filled": each(outlook.filled),
    }


def _quantiles(spread: Spread, among: int | None = None) -> dict[str, int | None]:
    shares = {"p10": LOW, "median": MEDIAN, "p90": HIGH}
    return {key: spread.quantile(share, among) for key, share in shares.items()}


def _amounts(spreads: Mapping[str, Spread]) -> Json:
    return {name: {"mean": spread.mean, **_quantiles(spread)} for name, spread in spreads.items()}


def _days(spreads: Mapping[str, Spread]) -> Json:
    return {
        name: {key: round(seconds / DAY, 2) for key, seconds in amounts.items()}
        for name, amounts in _amounts(spreads).items()
    }


def _character(forecast: Forecast, outlook: Outlook) -> Json:
    return {
        "npc": outlook.npc,
        **_chances(outlook, lambda chance: chance.share),
        "intervals": _chances(outlook, lambda chance: chance.interval),
        "healed_at": _quantiles(outlook.healed_at, outlook.healed.trials) if outlook.healed else None,
        "survival": [{"time": time, "alive": chance.share} for time, chance in forecast.survival(outlook)],
        "attributes": _amounts(outlook.attributes),
        "gauges": _amounts(outlook.gauges),
        "supplies": _days(outlook.supplies),
    }


def _table(outlook: Outlook) -> Json:
    chances = _chances(outlook, lambda chance: chance.share)
    return {key: chances[key] for key in ("conditions", "met", "emptied", "filled")} | {
        "gauges": _amounts(outlook.gauges)
    }


def _plan(label: str, forecast: Forecast) -> Json:
    return {
        "plan": label,
        "certain": forecast.certain,
        "end": forecast.end,
        "everyone_lives": forecast.everyone_lives.share,
        "characters": {outlook.name: _character(forecast, outlook) for outlook in forecast.characters},
        "supplies": _days(forecast.supplies),
        "table": _table(forecast.table) if forecast.table else None,
        "rows": [
            {"table": each.table, "row": each.row, "text": each.text, "share": each.chance.share}
            | {"interval": each.chance.interval, "mean": each.mean}
            for each in forecast.rows
        ],
        "refused": [
            {"line": each.line, "command": each.text, "share": each.chance.share, "cause": each.cause}
            for each in forecast.setbacks
        ],
        "strangers": forecast.strangers,
    }


def forecast_json(scenarios: Sequence[Scenario]) -> Json:
    """The first plan's keys, and with several, all of them under `plans`."""
    first, plans = scenarios[0].forecast, [_plan(*scenario) for scenario in scenarios]
    terms = {"trials": first.trials, "seed": first.seed, "time": first.start, "seconds": first.seconds}
    return {**terms, **plans[0], **({"plans": plans} if len(plans) > 1 else {})}
