"""Forecasts: many trials of a span of time, through the rules and the scheduler of play. Nothing is recorded."""

from campaign.forecast.figures import Chance, Spread
from campaign.forecast.outlook import Forecast, Outlook, Setback
from campaign.forecast.running import DEFAULT_TRIALS, MOST_TRIALS, forecast
from campaign.forecast.trial import ScriptedLine

__all__ = [
    "DEFAULT_TRIALS",
    "MOST_TRIALS",
    "Chance",
    "Forecast",
    "Outlook",
    "ScriptedLine",
    "Setback",
    "Spread",
    "forecast",
]
