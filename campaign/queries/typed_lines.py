"""An entry as it was typed."""

from campaign.queries.view import View, entry_up_to


def typed_line(view: View, number: int) -> str:
    """For the GM. An entry that a program recorded has no line, and is named by its kind."""
    entry, records = entry_up_to(view.ledger, number, view.as_of), view.ledger.story.revisions(number)
    return entry.line or (view.system.command_set.read(records[0].act).line if records else "") or entry.kind
