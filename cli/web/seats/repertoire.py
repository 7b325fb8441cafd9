"""What a seat can pick from. It is made from the seat's view, and a move is checked against it."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from campaign.errors import Refused
from campaign.game import Campaign
from campaign.homebrew.actions import actions_of, needs_target
from campaign.homebrew.book import Action
from campaign.homebrew.in_force import homebrew_of
from campaign.language.coins import coins_of
from campaign.language.words import normalise
from campaign.mechanics.inventory.things import held_by
from campaign.queries.view import View
from campaign.sheet.pools import ITEM, MONEY, read_pool
from cli.parser.games import additions_of
from cli.web.cards import key_of
from cli.web.keys import players_of
from cli.web.seats.limits import out_of_date
from cli.web.seats.moves import Stock
from projections.state import Character


class Pick(NamedTuple):
    word: str
    label: str
    value: str = ""


def view_from(game: Campaign, seat: str) -> AbstractContextManager[View]:
    """Every byte that a seat is sent comes from this view, or from what the seat and the GM wrote to each other."""
    return game.view(player=True, seat=players_of(game.state()).get(seat))


def seat_of(hero: Character) -> str:
    return "" if hero.npc else normalise(hero.text("player"))


def own_characters(view: View, seat: str) -> list[Character]:
    return [hero for hero in view.cast() if seat_of(hero) == seat]


def own_character(view: View, seat: str, key: str) -> Character:
    for hero in own_characters(view, seat):
        if key_of(hero) == key:
            return hero
    raise out_of_date()


@dataclass(frozen=True)
class Repertoire:
    view: View
    hero: Character

    def of(self, stock: Stock) -> list[Pick]:
        picks: list[Pick] = getattr(self, stock)
        return picks

    @property
    def attributes(self) -> list[Pick]:
        system, own = self.view.system, self.hero.attributes
        keys = (each.key for each in system.attributes if each.key in own)
        return [Pick(key, system.label(key), str(own[key])) for key in keys]

    @property
    def own_skills(self) -> list[Pick]:
        levels = self.view.sheet(self.hero).skills
        return [Pick(name, self.view.system.label(name), str(level)) for name, level in levels.items()]

    @property
    def skills(self) -> list[Pick]:
        """The character's own come first."""
        system = self.view.system
        others = (name for name in system.known_skills(self.view.state) if name not in self.hero.skills)
        picks = (Pick(name, system.label(name)) for name in others)
        return [*self.own_skills, *sorted(picks, key=lambda pick: normalise(pick.label))]

    @property
    def traits(self) -> list[Pick]:
        return [*self.attributes, *self.skills]

    @property
    def weapons(self) -> list[Pick]:
        return [Pick(name, self.view.system.label(name)) for name in self.hero.family("weapon")]

    @cached_property
    def pools(self) -> list[Pick]:
        system, unspent = self.view.system, ("xp", *additions_of(self.view.system.name).never_spent)
        return [
            Pick(name, system.label(name), self._amount(name))
            for name in self._pools()
            if name not in unspent and (self.hero.points(name) or name in system.pools)
        ]

    @property
    def has_coins(self) -> bool:
        return bool(coins_of(self.view.state))

    def _amount(self, pool: str) -> str:
        points = self.hero.points(pool)
        return coins_of(self.view.state).show(points) if pool == MONEY else str(points)

    def _pools(self) -> Iterator[str]:
        for name in sorted(self.hero.gauges, key=lambda name: name.startswith(ITEM)):
            with suppress(Refused):
                if read_pool(self.view.system, self.view.state, name) == name:
                    yield name

    @property
    def gifts(self) -> list[Pick]:
        system = self.view.system
        counted = [pick for pick in self.pools if pick.word not in system.personal_pools]
        others = (ITEM + name for name in held_by(system, self.hero) if not self.hero.points(ITEM + name))
        return [*counted, *(Pick(word, system.label(word), "1") for word in others)]

    @cached_property
    def _actions(self) -> list[Action]:
        return actions_of(homebrew_of(self.view.system, self.view.state), self.view.state, self.hero)

    @property
    def actions(self) -> list[Pick]:
        return [Pick(action.name, self.view.system.label(action.name)) for action in self._actions]

    def is_aimed(self, names: Sequence[str]) -> bool:
        """Whether the action of this name takes a target."""
        homebrew = homebrew_of(self.view.system, self.view.state)
        return any(needs_target(homebrew, each) for each in self._actions if each.name in names)

    def others(self, kind: str) -> list[Character]:
        """Those whom a move can name. An attack is likeliest aimed at a foe, and an action may be at oneself."""
        state = self.view.state
        fighting = {fighter.id for fighter in state.fight.fighters} if state.fight else set()
        found = [hero for hero in state.cast() if hero.present and (kind == "use" or hero is not self.hero)]
        found += [each for each in state.stashes() if kind == "give" and not (each.npc or state.waits(each))]
        return sorted(found, key=lambda hero: (hero.npc != (kind == "attack"), hero.id not in fighting))
