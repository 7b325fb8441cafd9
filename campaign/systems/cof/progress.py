"""Levels, ranks and courses."""

from typing import Self

from msgspec.structs import replace

from campaign.commands import agenda
from campaign.engine.command import Command
from campaign.engine.rules import Rule
from campaign.engine.system import System
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.language.abbreviations import in_full
from campaign.language.i18n import _
from campaign.mechanics.courses import knows_better
from campaign.mechanics.d20.sheet import LEVEL, level_of
from campaign.sheet import changes
from campaign.sheet.traits import must_be_alive, read_skill
from campaign.systems.cof import rules
from campaign.systems.cof.paths import paths_in_full
from campaign.systems.cof.sheet import CAPACITY, HIT_DIE, PC, POINTS_A_LEVEL, RANK_COSTS, as_skill
from events.values import Step
from projections.state import Character, State


def gain_level(turn: Turn, hero: Character) -> None:
    changes.set_gauge(turn, hero, LEVEL, level_of(hero), rule=rules.LEVELS)  # an enemy's sheet may have none
    with turn.following(HIT_DIE.gain_level(turn, hero, rules.LEVELS, rolled=True)):
        changes.gain(turn, hero, CAPACITY, POINTS_A_LEVEL)
        changes.gain(turn, hero, PC, hero.maximum(PC) - hero.points(PC), rule=rules.NEW_LUCK)


def next_cost(hero: Character, path: str) -> int:
    rank = hero.skills.get(path, 0)
    if rank >= len(RANK_COSTS):
        raise Refused(
            _("{name} has the last rank of {path}.").format(name=hero.name, path=path),
            _("Choose another path."),
        )
    return RANK_COSTS[rank]


def buy_rank(turn: Turn, hero: Character, path: str, rule: Rule) -> None:
    paid = changes.spend(turn, hero, CAPACITY, next_cost(hero, path), use=path, rule=rule)
    changes.raise_skill(turn, hero, path, hero.skills.get(path, 0) + 1, because=paid)


class Learn(Command, frozen=True):
    who: str
    path: str

    def spelt_out(self, system: System, state: State) -> Self:
        return replace(
            self, path=self.path if ":" in self.path else in_full(self.path, system.known_skills(state))
        )

    def decide(self, turn: Turn) -> None:
        for hero in turn.many(self.who):
            must_be_alive(turn, hero)
            buy_rank(turn, hero, read_skill(turn, as_skill(self.path)), rules.RANKS)


class Study(agenda.Study, frozen=True):
    def spelt_out(self, system: System, state: State) -> Self:
        return replace(self, skills=paths_in_full(system, state, self.skills))

    def subjects(self, turn: Turn) -> tuple[str, ...]:
        return agenda.Study(self.who, tuple(map(as_skill, self.skills))).subjects(turn)


def _can_teach(teacher: Character | None, pupil: Character, path: str) -> bool:
    return teacher is not None and knows_better(teacher, pupil, path)


def check_course(turn: Turn, pupil: Character, teacher: Character | None, path: str) -> None:
    if not _can_teach(teacher, pupil, path):
        raise Refused(
            _("{name} needs a teacher of higher rank in {path}.").format(name=pupil.name, path=path),
            _("Name one with --teacher, or buy the rank at once with `learn`."),
        )
    if pupil.points(CAPACITY) < next_cost(pupil, path):
        warning = _("{name} will need more capacity points by the end of the course.")
        turn.notices.append(warning.format(name=pupil.name))


def end_course(turn: Turn, pupil: Character, teacher: Character | None, step: Step) -> None:
    for path in step.skills:
        if not _can_teach(teacher, pupil, path):
            turn.tell(pupil, "nothing_learnt", rules.COURSE, path=path)
        elif pupil.points(CAPACITY) < next_cost(pupil, path):
            turn.tell(pupil, "no_capacity", rules.COURSE, path=path)
        else:
            buy_rank(turn, pupil, path, rules.COURSE)
