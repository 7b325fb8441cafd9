"""What the table's rules have done to a sheet, and that a copy of it must not inherit."""

from campaign.engine.turn import Turn
from campaign.homebrew.additions import unlent
from campaign.homebrew.book import ALL, Condition
from campaign.homebrew.in_force import counter_of, homebrew_of, own_key, own_rules
from projections.state import Character


def refreshed(turn: Turn, sheet: Character) -> Character:
    """Without what its conditions lend it, and with its counters as they start. It may change `sheet`."""
    sheet, homebrew = unlent(turn.system, sheet), homebrew_of(turn.system, turn.state)
    for condition in list(own_rules(sheet, Condition)):
        del sheet.homebrew[own_key(Condition, condition.name)]
    for name, gauge in list({} if sheet.is_model else sheet.gauges.items()):
        counter = counter_of(homebrew, sheet, name)
        if counter is None:
            continue
        if counter.start and counter.who:
            del sheet.gauges[name]
        elif gauge.max is not None and not counter.start:
            starts_full = counter.maximum or any(amount == ALL for _on, amount in counter.refill)
            gauge.value = gauge.max if starts_full else gauge.value
    return sheet
