"""FLAGS, as it is played on the Discworld."""

from collections.abc import Iterable, Sequence

from campaign.engine.hooks import Night
from campaign.engine.system import System
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.homebrew import bonuses
from campaign.language.i18n import _
from campaign.mechanics.courses import must_have_better_teacher
from campaign.sheet import changes
from campaign.systems.flags import (
    alcohol,
    care,
    checks,
    combat,
    hazards,
    health,
    learning,
    narrativium,
    privation,
    rules,
    sheet,
    testing,
)
from campaign.systems.flags.words import PHRASES, WORDS
from events.base import Event
from events.character import RollMade
from events.values import Health, Step
from projections.state import Character, State


class Flags(System):
    name = "flags"
    title = "FLAGS"
    rulebook = rules
    round = rules.TURN
    life = sheet.VIT
    attributes = sheet.ATTRIBUTES
    skills = sheet.SKILLS
    passing = ("temperature",)
    properties = ("range",)
    fields = sheet.FIELDS
    pools = {sheet.NAR: "nar narrativium"}
    conditions = {
        **hazards.LASTING,
        testing.DRUNK: "ivre ivresse",
        alcohol.COMA: "coma-éthylique drunken-coma",
        hazards.DISEASE: "maladie",
    }
    commands = (
        *(checks.Check, checks.Task, checks.Contest, combat.StartFight, combat.Attack),
        *(health.Hurt, health.Heal, care.Treat, hazards.Expose, alcohol.Drink, narrativium.Spend),
        narrativium.Pledge,
    )
    timers = tuple(hazards.TIMERS.values())
    needs = privation.NEEDS
    kinds_of_test = (bonuses.ATTACK,)
    words = WORDS
    phrases = PHRASES

    def known_skills(self, state: State) -> Iterable[str]:
        academic = (
            memo.removeprefix("academic:") for memo in state.table.memos if memo.startswith("academic:")
        )
        return dict.fromkeys((*super().known_skills(state), *academic))

    def complete_sheet(self, turn: Turn, hero: Character) -> None:
        changes.set_gauge(turn, hero, sheet.NAR, hero.points(sheet.NAR))

    def write_skill(self, turn: Turn, hero: Character, skill: str, text: str) -> None:
        sheet.write_skill(turn, hero, skill, text)

    def as_typed(self, state: State, hero: Character, keys: dict[str, str]) -> dict[str, str]:
        declared = {f"skill:{skill}": f"academic:{skill}" for skill in hero.skills}
        academic = {key: new for key, new in declared.items() if new in state.table.memos}
        return {academic.get(key, key): text for key, text in keys.items()}

    def set_health(self, turn: Turn, hero: Character, state: Health, /) -> None:
        health.put_in_state(turn, hero, state)

    def reconcile(self, turn: Turn, hero: Character) -> None:
        health.reconcile(turn, hero)
        care.end_convalescence(turn, hero)

    def unable(self, hero: Character) -> str | None:
        """What the dying can still do is for the GM to judge."""
        return next((name for name in (alcohol.COMA, health.TROLL_ASLEEP) if name in hero.conditions), None)

    def ended(self, turn: Turn, hero: Character, condition: str) -> None:
        if condition in (testing.DRUNK, alcohol.COMA):
            alcohol.sober_up(turn, hero)
        elif condition in (hazards.COLD, hazards.HEAT):
            changes.set_value(turn, hero, "temperature", None)

    def needs_morning(self, turn: Turn, hero: Character) -> bool:
        return care.recovers(turn, hero) or alcohol.has_drunk(hero)

    def needs_morning_awake(self, turn: Turn, hero: Character) -> bool:
        return care.convalesces(turn, hero) or alcohol.COMA in hero.conditions

    def morning(self, turn: Turn, hero: Character, night: Night) -> None:
        care.recover(turn, hero, night)
        if alcohol.has_drunk(hero) and (night.slept or alcohol.COMA in hero.conditions):
            alcohol.sober_up(turn, hero)

    def is_healed(self, hero: Character) -> bool:
        return super().is_healed(hero) and hero.health == "healthy"

    def can_heal(self, turn: Turn, hero: Character) -> bool:
        return care.recovers(turn, hero)

    def can_tend(self, turn: Turn, carer: Character, patient: Character) -> bool:
        return care.can_tend(carer, patient)

    def tend_day(self, turn: Turn, carer: Character, patient: Character) -> None:
        care.tend(turn, carer, patient)

    def end_session(self, turn: Turn) -> None:
        learning.check_marks(turn)

    def mark(self, turn: Turn, hero: Character, skill: str) -> None:
        if hero.skills.get(skill, 0) >= sheet.SPECIALIST:
            raise Refused(
                _("{name} is already a specialist in {skill}.").format(name=hero.name, skill=skill),
                _("A skill goes no higher than 6."),
            )
        testing.mark(turn, hero, skill)

    def check_course(self, turn: Turn, pupil: Character, teacher: Character | None, skill: str) -> None:
        must_have_better_teacher(pupil, teacher, skill)

    def end_course(self, turn: Turn, pupil: Character, teacher: Character | None, step: Step) -> None:
        learning.end_course(turn, pupil, teacher, step)

    def read_spend(
        self, hero: Character, pool: str, use: str, rolls: Sequence[RollMade], events: Sequence[Event]
    ) -> tuple[str, RollMade | None]:
        if pool != sheet.NAR:
            return super().read_spend(hero, pool, use, rolls, events)
        return narrativium.read_spend(hero, use, rolls, events)
