"""Harry Potter, the amateur role-playing game, second edition."""

from campaign.engine.hooks import Attribute, Night
from campaign.engine.system import System
from campaign.engine.turn import Turn
from campaign.homebrew import bonuses
from campaign.mechanics.courses import must_have_better_teacher
from campaign.mechanics.fights import fighters_of
from campaign.systems.potter import (
    aids,
    ailments,
    air,
    blows,
    care,
    checks,
    combat,
    duels,
    effects,
    fire,
    hazards,
    health,
    learning,
    privation,
    rules,
    sheet,
    stances,
    traits,
    weapons,
)
from campaign.systems.potter.words import PHRASES, WORDS
from events.values import Health, Step
from projections.state import Character, State


class Potter(System):
    name = "potter"
    title = "Harry Potter"
    rulebook = rules
    round = rules.TURN
    life = traits.LIFE
    attributes = traits.ATTRIBUTES
    skills = traits.SKILLS
    fields = sheet.FIELDS
    pools = {traits.MAGIC: "magie magic pm"}
    conditions = effects.CONDITIONS
    commands = (
        *(checks.Check, checks.Task, duels.Contest, aids.Pledge),
        *(combat.StartFight, combat.LeaveFight, combat.EndFight, combat.Attack, stances.Stance, blows.Equip),
        *(health.Hurt, health.Heal, care.Treat, hazards.Expose, effects.Effect, effects.End),
    )
    timers = (fire.BURNING, *air.TIMERS.values(), ailments.COURSE, *ailments.BOUTS.values(), care.MENDING)
    needs = privation.NEEDS
    kinds_of_test = (bonuses.ATTACK,)
    words = WORDS
    phrases = PHRASES
    counts_successes = True
    takes_bonus_dice = False

    def label(self, word: str) -> str:
        return weapons.shown(word, super().label) or super().label(word)

    def average(self, turn: Turn, attribute: Attribute) -> int:
        return turn.setting(rules.AVERAGE)

    def complete_sheet(self, turn: Turn, hero: Character) -> None:
        sheet.complete(turn, hero)

    def write_skill(self, turn: Turn, hero: Character, skill: str, text: str) -> None:
        sheet.write_skill(turn, hero, skill, text)

    def as_typed(self, state: State, hero: Character, keys: dict[str, str]) -> dict[str, str]:
        return sheet.as_typed(hero, keys)

    def set_health(self, turn: Turn, hero: Character, state: Health, /) -> None:
        sheet.put_in_state(turn, hero, state)

    def reconcile(self, turn: Turn, hero: Character) -> None:
        sheet.derive_health(turn, hero)
        care.watch_wounds(turn, hero)

    def unable(self, hero: Character) -> str | None:
        return next((name for name in (health.UNCONSCIOUS, air.ASPHYXIATED) if name in hero.conditions), None)

    def ended(self, turn: Turn, hero: Character, condition: str) -> None:
        if condition == air.ASPHYXIATED or (
            condition == health.UNCONSCIOUS and air.ASPHYXIATED in hero.conditions
        ):
            air.revive(turn, hero)

    def needs_morning(self, turn: Turn, hero: Character) -> bool:
        return care.needs_morning(turn, hero)

    def morning(self, turn: Turn, hero: Character, night: Night) -> None:
        care.recover(turn, hero, night)

    def is_healed(self, hero: Character) -> bool:
        return super().is_healed(hero) and air.ASPHYXIATED not in hero.conditions

    def can_heal(self, turn: Turn, hero: Character) -> bool:
        return care.can_heal(turn, hero)

    def can_tend(self, turn: Turn, carer: Character, patient: Character) -> bool:
        return care.needs_care(patient)

    def tend_day(self, turn: Turn, carer: Character, patient: Character) -> None:
        care.tend(turn, carer, patient)

    def check_course(self, turn: Turn, pupil: Character, teacher: Character | None, skill: str) -> None:
        must_have_better_teacher(pupil, teacher, skill)

    def end_course(self, turn: Turn, pupil: Character, teacher: Character | None, step: Step) -> None:
        learning.end_course(turn, pupil, teacher, step)

    def new_round(self, turn: Turn) -> None:
        for hero in fighters_of(turn.state):
            stances.new_round(turn, hero)
