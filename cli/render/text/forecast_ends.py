"""Plans that end on different dates: they are not to be compared without a word."""

from collections.abc import Sequence

from campaign.calendar.durations import HOUR
from campaign.language.i18n import _
from cli.render.text.forecast_findings import Scenario
from cli.render.text.voice import Voice


def end_dates(voice: Voice, scenarios: Sequence[Scenario]) -> list[str]:
    """When each plan ends, at the latest. Empty if they all end within an hour, on one day."""
    ends = [forecast.end for _label, forecast in scenarios]
    together = max(ends) - min(ends) < HOUR and len(set(map(voice.calendar.show_date, ends))) == 1
    return [] if together else [voice.calendar.brief(end) for end in ends]


def uneven_ends() -> str:
    return _(
        "The plans end on different dates, so the longer one has more time to go wrong. "
        "To compare them, look up to one date (--to) that none of them passes."
    )
