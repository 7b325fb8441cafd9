"""What the calendar tests share."""

import json

import pytest
from hypothesis import settings

from campaign.errors import Refused
from campaign.files.calendars.formats import read_calendar
from campaign.files.calendars.source import Source

DAY = 86_400

seeded = settings(max_examples=60)


def read(content, **options):
    """TOML text, or the data of a JSON file."""
    text = content if isinstance(content, str) else json.dumps(content)
    return read_calendar(Source(text, "world", **options))


def days_from(calendar, start, count):
    calendar = calendar.with_date(start, 0)
    return [calendar.show_date(day * DAY) for day in range(count)]


def refusal(action, *arguments, **options):
    with pytest.raises(Refused) as caught:
        action(*arguments, **options)
    assert caught.value.hint
    return f"{caught.value.cause} {caught.value.hint}"
