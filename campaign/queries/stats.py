"""The statistics of a view, gathered by player."""

from collections import Counter, defaultdict
from typing import NamedTuple

from campaign.language.words import normalise
from campaign.queries.view import View
from events.base import TABLE
from projections.fairness import Judgement, judge
from projections.state import Character
from projections.statistics import Faces, Statistics, Totals


class Hand(NamedTuple):
    """The dice of one player that have one origin."""

    player: str | None
    """None is the GM, who throws for the table and the non-player characters."""
    typed: bool
    judgement: Judgement


class Stats(NamedTuple):
    hands: list[Hand]
    sessions: dict[int | None, dict[str, Totals]]
    """By number, with what happened between sessions last, under None; then by character."""

    def by_character(self) -> dict[str, Totals]:
        found: defaultdict[str, Totals] = defaultdict(Totals)
        for records in self.sessions.values():
            for who, totals in records.items():
                found[who] += totals
        return found


def _players(cast: list[Character]) -> dict[str, str | None]:
    """A character with no `player` stands for theirs. `Éric` and `eric` are one player."""
    spelt: dict[str, str] = {}
    named = {hero.id: hero.text("player", "" if hero.npc or hero.id == TABLE else hero.name) for hero in cast}
    return {who: spelt.setdefault(normalise(name), name) or None for who, name in named.items()}


def read_stats(view: View, who: str | None = None, session: int | None = None) -> Stats:
    """Without `who`: everyone's dice, and the player characters' records."""
    story = view.story() if session is None else view.story(*view.session(session))
    found = Statistics.of(event for _record, events in story for event in events)
    cast = view.many(who) if who else [each for each in view.latest.characters.values() if not each.role]
    players = _players(cast)
    pooled: dict[tuple[str | None, bool], Faces] = {}
    for hero in sorted(cast, key=lambda each: players[each.id] is None):
        for origin in ("hand", "seed"):
            pooled.setdefault((players[hero.id], origin == "hand"), Counter()).update(
                found.faces[hero.id, origin]
            )
    thrown = {key: faces for key, faces in pooled.items() if faces}
    hands = [Hand(*key, judgement) for key, judgement in zip(thrown, judge([*thrown.values()]), strict=True)]
    shown = [hero.id for hero in cast if who or not (hero.npc or hero.id == TABLE)]
    sessions = {
        number: {each: found.sessions[number][each] for each in shown if each in found.sessions[number]}
        for number in sorted(found.sessions, key=lambda number: (number is None, number))
    }
    return Stats(hands, {number: records for number, records in sessions.items() if records or number})
