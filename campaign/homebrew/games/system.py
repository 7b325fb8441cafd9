"""A game's file as the engine sees any game."""

import re
from collections.abc import Sequence
from functools import lru_cache
from types import ModuleType

from msgspec.structs import replace

from campaign.engine import house
from campaign.engine.hooks import Attribute, Night
from campaign.engine.rules import AnySetting, Duration, Rule
from campaign.engine.system import System
from campaign.engine.turn import Turn
from campaign.homebrew import bonuses
from campaign.homebrew.games import checks, combat, health, learning, recovery, rules, sheets, testing
from campaign.homebrew.games.model import GAME, Game, game_of
from campaign.homebrew.games.recording import SetGame
from campaign.homebrew.scenes import BRACES
from campaign.homebrew.shared import SHARED
from campaign.language.i18n import N_, language
from campaign.language.words import normalise, number
from campaign.mechanics.agenda import TEND
from campaign.sheet import changes
from campaign.sheet.fields import means_nothing
from events.base import TABLE, Event
from events.character import RollMade
from events.values import Health, Step
from projections.state import Character, State

ARMOUR = ("armour", "armor", "armure", "shield", "bouclier", "ac", "ca")
"""The values of a file that wearing something may set."""

_PERCENTILE = re.compile(r"d(100|%)", re.IGNORECASE)
"""A point of a d20 is five of this die."""


class WrittenGame(System):
    commands = (
        *(checks.Check, checks.Task, checks.Contest, combat.StartFight, combat.Attack),
        *(health.Hurt, health.Heal, health.Expose, recovery.Treat, recovery.ShortRest),
        *(learning.Improve, SetGame),
    )
    timers = (health.DYING,)
    properties = (sheets.USES,)
    of_the_wielder = (sheets.HIT,)
    words = rules.WORDS
    phrases = rules.PHRASES
    kinds_of_test = (bonuses.ATTACK, bonuses.SAVE)

    def __init__(self, written: str, first: "WrittenGame | None") -> None:
        """`first` is the version that the campaign began with, if this is a later one."""
        super().__init__(SHARED)
        self.written, self._first = written, first or self
        game = self._game = game_of(self)
        self._labels = {code: dict(labels) for code, labels in game.labels}
        self.name, self.title, self.life = (first or game).name, game.title, game.health.gauge
        self.homebrew, self.reading = game.book.stored(), game.test.kind
        self.has_advantage = bool(game.test.advantage and game.test.disadvantage)
        shapes_the_roll = "value" in map(normalise, BRACES.findall(game.test.roll))
        self.takes_bonus_dice = game.test.kind != "pool" and not shapes_the_roll
        self.attributes = [
            Attribute(
                each.name, sheets.spelt(self, each.name, each.also), each.average, each.least, each.most
            )
            for each in game.attributes
        ]
        self.skills = {each.name: sheets.spelt(self, each.name, each.also) for each in game.skills}
        self.conditions = {name: sheets.spelt(self, name) for name, _formula in game.health.conditions}
        self.pools = {
            each.name: sheets.spelt(self, each.name, each.also)
            for each in game.gauges
            if each.name != self.life
        }
        self.pools |= {use.name: sheets.spelt(self, use.name) for use in game.uses if not use.pool}
        self.passing = sheets.passing(game)
        self.armour = [each.name for each in game.values if each.name in ARMOUR] or ARMOUR[:1]
        self.fields = tuple(sheets.fields_of(self, game))
        self.needs = tuple(health.needs(game.thirst, game.hunger))
        self.round = Duration("round", game.round, rules.INITIATIVE, N_("The length of a round"))
        settings: list[AnySetting] = [self.round, *(span for need in self.needs for span in need.timer.spans)]
        if game.recovery:
            settings.append(recovery.NIGHT_PERCENT)
        if _PERCENTILE.search(game.test.roll):
            settings.append(replace(house.HALF_PENALTY, default=5))
        self.rulebook = ModuleType(self.name)
        vars(self.rulebook).update(vars(rules), **{each.key: each for each in settings})

    def in_force(self, state: State) -> System:
        later = state.characters[TABLE].homebrew.get(GAME)
        return _written(later, self._first) if later else self._first

    def label(self, word: str) -> str:
        return self._labels.get(language(), {}).get(word) or super().label(word)

    def untaught(self, skill: str) -> str:
        base = next((each.base for each in self._game.skills if each.name == skill), "")
        return base or self._game.test.unskilled

    def spellings_of(self, word: str) -> Sequence[str]:
        return (word, *(labels[word] for labels in self._labels.values() if word in labels))

    def listed_rules(self) -> dict[Rule, Sequence[str]]:
        """`why` still knows the others, since an earlier version of the file may have had their sections."""
        lacking, named = rules.lacking(self._game), rules.names_under(self._game)
        return {
            rule: [word for name in named.get(rule, ()) for word in self.spellings_of(name)]
            for rule in self.rule_by_id.values()
            if rule not in lacking
        }

    def write_skill(self, turn: Turn, hero: Character, skill: str, text: str) -> None:
        changes.set_skill(turn, hero, skill, None if means_nothing(text) else number(text, -1000, 1000))

    def as_typed(self, state: State, hero: Character, keys: dict[str, str]) -> dict[str, str]:
        return sheets.as_typed(self._game, hero, keys)

    def set_health(self, turn: Turn, hero: Character, state: Health, /) -> None:
        health.put_in_state(turn, hero, state)

    def reconcile(self, turn: Turn, hero: Character) -> None:
        sheets.derive(turn, hero)
        health.reconcile(turn, hero)

    def unable(self, hero: Character) -> str | None:
        return next(
            (word for word in self._game.health.unable if word == hero.health or word in hero.conditions),
            None,
        )

    def could_die_of(self, hero: Character, damage: int) -> bool:
        return True  # only its formulas can tell

    def needs_morning(self, turn: Turn, hero: Character) -> bool:
        return recovery.could_recover(turn, hero)

    def morning(self, turn: Turn, hero: Character, night: Night) -> None:
        recovery.recover(turn, hero, night)

    def can_heal(self, turn: Turn, hero: Character) -> bool:
        waking = hero.health == "dying" and any(
            timer.kind in ("dying", "effect", "condition") for timer in hero.timers.values()
        )
        return waking or recovery.could_recover(turn, hero)

    def can_tend(self, turn: Turn, carer: Character, patient: Character) -> bool:
        tending = any(step.kind == TEND and step.partner == patient.id for step in carer.agenda[:1])
        return tending and recovery.can_treat(turn, carer, patient)

    def tend_day(self, turn: Turn, carer: Character, patient: Character) -> None:
        if patient.present and recovery.can_treat(turn, carer, patient):
            recovery.Treat(carer.id, patient.id).treat(turn, carer, patient)

    def end_session(self, turn: Turn) -> None:
        learning.check_marks(turn)

    def mark(self, turn: Turn, hero: Character, skill: str) -> None:
        if self._game.experience is None:
            super().mark(turn, hero, skill)
        testing.mark(turn, hero, skill)

    def check_course(self, turn: Turn, pupil: Character, teacher: Character | None, skill: str) -> None:
        learning.check_course(turn, pupil, teacher, skill)

    def end_course(self, turn: Turn, pupil: Character, teacher: Character | None, step: Step) -> None:
        learning.end_course(turn, pupil, teacher, step)

    def read_spend(
        self, hero: Character, pool: str, use: str, rolls: Sequence[RollMade], events: Sequence[Event]
    ) -> tuple[str, RollMade | None]:
        after = [each for each in self._game.uses if not each.before and (each.pool or each.name) == pool]
        if not after:
            return super().read_spend(hero, pool, use, rolls, events)
        uses = [(word, each) for each in after for word in self.spellings_of(each.name)]
        return testing.read_spend(uses, hero, use, rolls)


@lru_cache(maxsize=32)
def _written(stored: str, first: WrittenGame | None) -> WrittenGame:
    return WrittenGame(stored, first)


def system_of(game: Game | str) -> System:
    """From the game, or from its stored form."""
    return _written(game if isinstance(game, str) else game.stored(), None)
