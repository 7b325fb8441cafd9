"""Later releases of the rules, of every game at once."""

from msgspec.structs import replace

from campaign.engine.turn import Turn
from events.character import DamageTaken, Healed, RollMade
from events.clock import TimerSet
from events.codec import decode_events


def _harsher(event):
    """Every blow does 1 more, and every test reads 1 more."""
    if isinstance(event, DamageTaken):
        return replace(event, new=event.new + (1 if event.new > event.old else -1))
    return replace(event, total=event.total + 1) if isinstance(event, RollMade) and event.total else event


def _slower(event):
    """What harms or wears off takes ten minutes more, and healing gives 1 at most."""
    if isinstance(event, TimerSet) and event.timer.kind not in ("morning", "agenda", "supply", "upkeep"):
        fresh = event.timer.frozen_at is None
        return replace(event, timer=replace(event.timer, due=event.timer.due + 600 * fresh))
    return replace(event, new=min(event.new, event.old + 1)) if isinstance(event, Healed) else event


RELEASES = {"harsher": _harsher, "slower": _slower}


def upgrade(monkeypatch, release="harsher"):
    record, mend = Turn.record, RELEASES[release]
    monkeypatch.setattr(Turn, "record", lambda turn, event, **how: record(turn, mend(event), **how))


def told(table):
    """The events of each place in the story."""
    with table.game.transaction():
        story = table.game.ledger.story.forwards(table.game.head())
        return [(each.number, decode_events(each.events)) for each in story]
