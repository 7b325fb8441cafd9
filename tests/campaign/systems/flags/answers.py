"""Short ways to read what a line answered."""

HOUR, DAY = 3600, 86400


def roll(table, line):
    """The first roll that a line makes."""
    return table.when(line)["rolls"][0]


def totals(answer):
    return [each["total"] for each in answer["rolls"]]


def successes(answer):
    return [each["success"] for each in answer["rolls"]]


def events(answer, kind):
    return [event for event in answer["events"] if event["type"] == kind]


def made(answer, field):
    """One field of each recorded roll."""
    return [event.get(field) for event in events(answer, "roll_made")]


def condition(table, who):
    """VIT and the state of health."""
    return table.gauge(who), table.sheet(who).health
