"""Other files than the campaign's own: text, the export, sheets and calendars."""
