"""Calendars: names for game time. `moments.parse_time` reads them back."""

from campaign.calendars.calendar import DAWN, Calendar, Loaded, from_stored
from campaign.calendars.loading import example_text, load_calendar
from campaign.calendars.reckoning import Date

__all__ = ["DAWN", "Calendar", "Date", "Loaded", "example_text", "from_stored", "load_calendar"]
