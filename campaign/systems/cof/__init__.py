"""Chroniques Oubliées Fantasy, first edition."""

from collections.abc import Sequence

from campaign.engine.hooks import Night
from campaign.engine.system import System
from campaign.engine.turn import Turn
from campaign.homebrew import bonuses
from campaign.language.i18n import N_
from campaign.language.words import choose, spellings
from campaign.mechanics.d20 import hit_points
from campaign.mechanics.d20.sheet import ATTRIBUTES, PV
from campaign.mechanics.fights import is_surprised
from campaign.systems.cof import (
    checks,
    combat,
    hazards,
    health,
    opposed,
    points,
    progress,
    recovery,
    rules,
    sheet,
)
from campaign.systems.cof.conditions import SPELLINGS, Effect, surprise, unable
from campaign.systems.cof.luck import LUCK, roll_for_luck
from campaign.systems.cof.words import PHRASES, WORDS
from events.base import Event
from events.character import RollMade
from events.values import Health, Step
from projections.state import Character

_USES = spellings({LUCK: "luck chance bonus +10"})


class Cof(System):
    name = "cof"
    title = "Chroniques Oubliées Fantasy"
    rulebook = rules
    round = rules.ROUND
    life = PV
    attributes = ATTRIBUTES
    fields = sheet.FIELDS
    properties = ("ranged",)
    pools = sheet.POOLS
    personal_pools = tuple(sheet.POOLS)
    conditions = {**SPELLINGS, **hazards.POISONS}
    commands = (
        *(checks.Check, checks.Task, opposed.Contest, opposed.Conflict),
        *(combat.StartFight, combat.EndFight, combat.Attack, Effect),
        *(health.Hurt, health.Heal, health.Treat, hazards.Expose, recovery.ShortRest),
        *(points.Award, points.Spend, progress.Learn, progress.Study),
    )
    timers = (health.DYING, health.CARE, recovery.RESTING)
    needs = hazards.NEEDS
    kinds_of_test = (bonuses.ATTACK,)
    words = WORDS
    phrases = PHRASES

    def complete_sheet(self, turn: Turn, hero: Character) -> None:
        sheet.complete(turn, hero)

    def write_skill(self, turn: Turn, hero: Character, skill: str, text: str) -> None:
        sheet.write_rank(turn, hero, skill, text)

    def set_health(self, turn: Turn, hero: Character, state: Health, /) -> None:
        hit_points.put_in_state(turn, hero, state)

    def reconcile(self, turn: Turn, hero: Character) -> None:
        sheet.derive(turn, hero)
        health.reconcile(turn, hero)
        recovery.watch_rest(turn, hero)

    def unable(self, hero: Character) -> str | None:
        return unable(hero)

    def needs_morning(self, turn: Turn, hero: Character) -> bool:
        return recovery.needs_night(turn, hero)

    def morning(self, turn: Turn, hero: Character, night: Night) -> None:
        recovery.after_night(turn, hero, night)

    def can_heal(self, turn: Turn, hero: Character) -> bool:
        return recovery.can_heal(turn, hero)

    def can_tend(self, turn: Turn, carer: Character, patient: Character) -> bool:
        return health.can_be_treated(patient)

    def tend_day(self, turn: Turn, carer: Character, patient: Character) -> None:
        health.tend(turn, carer, patient)

    def disturbed(self, turn: Turn, hero: Character) -> None:
        recovery.watch_rest(turn, hero)
        if is_surprised(turn.state, hero):
            surprise(turn, hero)

    def check_course(self, turn: Turn, pupil: Character, teacher: Character | None, skill: str) -> None:
        progress.check_course(turn, pupil, teacher, skill)

    def end_course(self, turn: Turn, pupil: Character, teacher: Character | None, step: Step) -> None:
        progress.end_course(turn, pupil, teacher, step)

    def read_spend(
        self, hero: Character, pool: str, use: str, rolls: Sequence[RollMade], events: Sequence[Event]
    ) -> tuple[str, RollMade | None]:
        if pool != sheet.PC:
            return super().read_spend(hero, pool, use, rolls, events)
        use = choose(use or LUCK, _USES, N_("“{word}” is not a use of luck."))
        return use, roll_for_luck(hero, rolls, events)
