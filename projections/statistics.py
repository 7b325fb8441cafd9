"""What a story adds up to: the faces that were thrown, and each character's record in each session."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from events import character as about
from events.base import Event
from events.table import SessionEnded, SessionStarted

Faces = Counter[tuple[int, int]]
"""How often each (sides, face) came up."""


@dataclass
class Totals:
    tests: int = 0
    successes: int = 0
    damage: Counter[str] = field(default_factory=Counter)
    """Taken, by gauge."""
    spent: Counter[str] = field(default_factory=Counter)
    gained: Counter[str] = field(default_factory=Counter)

    def __add__(self, other: "Totals") -> "Totals":
        return Totals(
            self.tests + other.tests,
            self.successes + other.successes,
            self.damage + other.damage,
            self.spent + other.spent,
            self.gained + other.gained,
        )


@dataclass
class Statistics:
    faces: defaultdict[tuple[str, str], Faces] = field(default_factory=lambda: defaultdict(Counter))
    """By character and origin. A die that was dropped or thrown again counts: it was thrown."""
    sessions: dict[int | None, dict[str, Totals]] = field(default_factory=dict)
    """By number and character. None is all that happened between sessions."""

    def _file(self, session: int | None, records: defaultdict[str, Totals]) -> None:
        if records or session is not None:
            filed = self.sessions.setdefault(session, {})
            filed.update({who: filed.get(who, Totals()) + totals for who, totals in records.items()})
        records.clear()

    @classmethod
    def of(cls, events: Iterable[Event]) -> "Statistics":
        found, records, session = cls(), defaultdict[str, Totals](Totals), None
        for event in events:
            match event:
                case about.RollMade():
                    for die in event.dice:
                        if die.face and die.sides > 1:
                            found.faces[event.who, die.origin][die.sides, die.face] += 1
                    if event.success is not None:
                        records[event.who].tests += 1
                        records[event.who].successes += event.success
                case about.DamageTaken():
                    # In some systems the gauge of harm goes up.
                    records[event.who].damage[event.name] += abs(event.new - event.old)
                case about.PointsSpent():
                    records[event.who].spent[event.name] += event.old - event.new
                case about.PointsGained():
                    records[event.who].gained[event.name] += event.new - event.old
                case SessionStarted():
                    found._file(session, records)
                    session = event.number
                case SessionEnded():  # even one that was never started
                    found._file(event.number, records)
                    session = None
        found._file(session, records)
        return found
