"""Reading the rolls of a line's answer."""


def rolled(table, line):
    """The total and the outcome of each roll."""
    return [(roll["total"], roll["success"]) for roll in table.when(line)["rolls"]]


def roll_events(table, line):
    return [event for event in table.when(line)["events"] if event["type"] == "roll_made"]
