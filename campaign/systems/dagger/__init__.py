"""Dagger Hack, on the System Reference Document 5.2.1."""

from collections.abc import Iterable, Sequence

from campaign.engine.hooks import Night
from campaign.engine.system import System
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.homebrew import bonuses
from campaign.language.i18n import _
from campaign.mechanics.d20 import hit_points
from campaign.mechanics.d20.sheet import ATTRIBUTES, LEVEL, PV
from campaign.mechanics.nights import AWAKE
from campaign.systems.dagger import (
    checks,
    combat,
    damage,
    duality,
    dying,
    effects,
    exhaustion,
    hazards,
    points,
    privation,
    proficiency,
    progress,
    rests,
    rules,
    sheet,
)
from campaign.systems.dagger.conditions import SPELLINGS, unable
from campaign.systems.dagger.testing import ADVANTAGE_COSTS
from campaign.systems.dagger.words import PHRASES, WORDS
from events.base import Event
from events.character import RollMade
from events.values import Health, Step
from projections.state import Character, State


class Dagger(System):
    name = "dagger"
    title = "Dagger Hack"
    rulebook = rules
    round = rules.ROUND
    life = PV
    health_gauges = (sheet.TEMP,)
    passing = (sheet.EXHAUSTION, sheet.IMPULSION, sheet.INSPIRATION)
    properties = ("ranged", "uses")
    armour = (sheet.CA,)
    attributes = ATTRIBUTES
    skills = proficiency.SKILLS
    fields = (*sheet.FIELDS, *proficiency.FIELDS, *dying.FIELDS)
    pools = sheet.POOLS
    table_pools = (sheet.FRICTION,)
    personal_pools = (LEVEL, sheet.DV, sheet.TEMP, sheet.EXHAUSTION)
    diets = privation.DIETS
    conditions = {**SPELLINGS, **hazards.LASTING, dying.STABLE: "stabilisé", sheet.EXHAUSTION: "exhaustion"}
    commands = (
        *(checks.Check, checks.Task, checks.Contest, combat.Attack, duality.Spotlight),
        *(damage.Hurt, damage.Heal, dying.Treat, hazards.Expose, effects.Effect, effects.End),
        *(points.Award, points.Give, points.Spend, progress.Study, progress.Project, rests.ShortRest),
    )
    timers = (
        dying.DEATH_SAVE,
        dying.WAKING,
        rests.LATE_REST,
        privation.SHORT_RATIONS,
        *hazards.TIMERS.values(),
    )
    needs = privation.NEEDS
    kinds_of_test = (bonuses.ATTACK, bonuses.SAVE)
    has_advantage = True
    words = WORDS
    phrases = PHRASES

    def known_skills(self, state: State) -> Iterable[str]:
        return dict.fromkeys((*super().known_skills(state), *proficiency.known(state, proficiency.HALF)))

    def complete_sheet(self, turn: Turn, hero: Character) -> None:
        progress.complete(turn, hero)
        sheet.complete(turn, hero)
        if not hero.npc:
            duality.pass_spotlight(turn, duality.spotlight_of(turn.state))

    def write_skill(self, turn: Turn, hero: Character, skill: str, text: str) -> None:
        proficiency.write_skill(turn, hero, skill, text)

    def set_health(self, turn: Turn, hero: Character, health: Health, /) -> None:
        hit_points.put_in_state(turn, hero, health)
        exhaustion.survive(turn, hero)
        dying.clear(turn, hero, dying.STABLE)

    def reconcile(self, turn: Turn, hero: Character) -> None:
        if not hero.npc and sheet.IMPULSION not in hero.gauges:  # an NPC who has joined the party
            self.complete_sheet(turn, hero)
        progress.reconcile(turn, hero)
        sheet.derive(turn, hero)
        hazards.reconcile(turn, hero)
        effects.reconcile(turn, hero)
        privation.reconcile(turn, hero)
        rests.watch_sleep(turn, hero)
        dying.reconcile(turn, hero)
        exhaustion.reconcile(turn, hero)

    def unable(self, hero: Character) -> str | None:
        return unable(hero)

    def needs_morning(self, turn: Turn, hero: Character) -> bool:
        return rests.has_use_for_long_rest(turn, hero)

    def morning(self, turn: Turn, hero: Character, night: Night) -> None:
        rests.morning(turn, hero)

    def is_healed(self, hero: Character) -> bool:
        return super().is_healed(hero) and not hero.points(sheet.EXHAUSTION)

    def has_slept(self, hero: Character, unbroken: bool) -> bool:
        """A fight only delays a long rest."""
        return rests.can_finish_long_rest(hero)

    def can_heal(self, turn: Turn, hero: Character) -> bool:
        if hit_points.is_down(hero):
            saving = dying.DEATH_SAVE.name in hero.timers and not hero.away
            return saving or dying.WAKING.name in hero.timers
        return hero.activity != AWAKE and (rests.sleep_heals(turn, hero) or exhaustion.can_be_slept_off(hero))

    def can_tend(self, turn: Turn, carer: Character, patient: Character) -> bool:
        return patient.present and dying.is_dying(patient)

    def tend_day(self, turn: Turn, carer: Character, patient: Character) -> None:
        dying.tend(turn, carer, patient)

    def relieved(self, turn: Turn, hero: Character, need: str) -> None:
        privation.relieve(turn, hero, need)

    def disturbed(self, turn: Turn, hero: Character) -> None:
        rests.interrupt(turn, hero, by_fight=True)

    def new_round(self, turn: Turn) -> None:
        rests.fight_on(turn)

    def check_course(self, turn: Turn, pupil: Character, teacher: Character | None, skill: str) -> None:
        progress.check_course(turn, pupil, teacher, skill)

    def end_course(self, turn: Turn, pupil: Character, teacher: Character | None, step: Step) -> None:
        progress.end_course(turn, pupil, teacher, step)

    def read_spend(
        self, hero: Character, pool: str, use: str, rolls: Sequence[RollMade], events: Sequence[Event]
    ) -> tuple[str, RollMade | None]:
        if pool not in ADVANTAGE_COSTS:
            return super().read_spend(hero, pool, use, rolls, events)
        raise Refused(
            _("{pool} buys advantage before a roll, and no re-roll after it.").format(pool=self.label(pool)),
            _("Add --spend {pool} to the test. If it was declared in time, `amend` the entry.").format(
                pool=pool
            ),
        )
