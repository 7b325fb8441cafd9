"""`game FILE`: a later version of the game takes the place of the last."""

from collections.abc import Iterator

from msgspec.structs import asdict

from campaign.engine.command import Command
from campaign.engine.timers import cancel
from campaign.engine.turn import Turn
from campaign.homebrew.games import rules
from campaign.homebrew.games.model import GAME, Game, game_of
from events.base import TABLE
from events.homebrew import HomebrewSet

_SECTIONS = {
    **dict.fromkeys(("name", "title", "round", "short_rest"), "game"),
    "uses": "spend",
    "initiative": "fight",
    "improvement": "improve",
}


def _parts(game: Game) -> Iterator[tuple[str, object]]:
    """Under the names that the file gives them."""
    for field, value in asdict(game).items():
        if field in ("attributes", "skills", "gauges", "values", "uses", "book"):
            yield from ((each.name, each) for each in value)
        elif value:
            yield (
                f"[{_SECTIONS.get(field, field)}]{' ' + field if _SECTIONS.get(field) == 'game' else ''}",
                value,
            )


class SetGame(Command, frozen=True):
    """The rules are stored, and not the path."""

    game: Game

    def decide(self, turn: Turn) -> None:
        before, stored = game_of(turn.system), self.game.stored()
        if self.game == before:
            return
        old, new = dict(_parts(before)), dict(_parts(self.game))
        added, removed = (
            tuple(name for name in new if name not in old),
            tuple(name for name in old if name not in new),
        )
        changed = tuple(name for name in new if name in old and new[name] != old[name])
        event = turn.record(
            HomebrewSet(TABLE, GAME, stored, stored, added, changed, removed), rule=rules.FILE
        )
        turn.system = turn.system.in_force(turn.state)
        with turn.following(event):
            for hero in turn.state.everyone():
                for timer in [
                    each for each in hero.timers.values() if each.kind not in turn.system.timer_kinds
                ]:
                    cancel(turn, hero, timer.id)
            for hero in turn.state.cast():
                turn.touch(hero.id, len(turn.events) - 1)
