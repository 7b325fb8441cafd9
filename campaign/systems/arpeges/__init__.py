"""Les Arpèges and Les Harmonies, by Fabien Niñoles."""

from collections.abc import Iterable, Mapping, Sequence

from campaign.engine.system import System
from campaign.engine.turn import Turn
from campaign.systems.arpeges import rules
from campaign.systems.arpeges.actions import checks, crowds, motivation, points
from campaign.systems.arpeges.actions.rolls import PLAIN_SUMS
from campaign.systems.arpeges.character import creation, experience, learning, sheet, sheet_fields, writing
from campaign.systems.arpeges.fighting import combat, fire
from campaign.systems.arpeges.harm import care, convalescence, hazards, privation, recovery, standing, tending
from campaign.systems.arpeges.numbers.dice import LuckDice, names_a_method, read_method
from campaign.systems.arpeges.words import PHRASES, WORDS
from events.base import Event
from events.character import RollMade
from events.values import Health, Step
from projections.state import Character, State


class Arpeges(System):
    name = "arpeges"
    title = "Les Arpèges"
    rulebook = rules
    round = rules.ROUND
    life = sheet.PAIN
    passing = ("care",)
    things = ("weapon", "projectile", "tool")
    of_the_wielder = ("offhand",)
    armour = ("armour",)
    health_gauges = (sheet.MORTALITY, sheet.MADNESS)
    read_from_foes = ("defence", "size", "opponent", "speed")
    attributes = sheet_fields.ATTRIBUTES
    skills = sheet.SKILLS
    conditions = sheet.CONDITIONS
    pools = {**sheet.MOTIVATIONS, sheet.POINTS: "points"}
    fields = sheet_fields.FIELDS
    commands = (
        *(checks.Roll, checks.Check, checks.Task, checks.Contest, crowds.Crowd),
        *(combat.Attack, combat.Declare, combat.NextTurn, combat.LeaveFight, combat.EndFight),
        *(fire.Lob, fire.Burst),
        *(care.Hurt, care.Heal, care.Treat, hazards.Expose),
        *(motivation.Tempt, motivation.Recover, motivation.Pledge),
        *(points.Award, points.Spend, points.StartSession),
        *(learning.Learn, learning.Specialise, learning.Generalise, learning.Study),
        *(creation.Create, creation.Reference, writing.Add, writing.Set, tending.Rest, tending.Tend),
        recovery.ChangeRules,
    )
    timers = (*recovery.TIMERS, *convalescence.TIMERS, tending.WAIT)
    needs = privation.NEEDS
    words = WORDS
    phrases = PHRASES
    small_harm = "hurt self --douleur 1d3"
    studies_daily = True
    takes_bonus_dice = False  # A level is read before any die is thrown, and sometimes with none.

    def known_skills(self, state: State) -> Iterable[str]:
        """A skill that nobody has learnt is known too, once a sheet gives its cost or a familiarity."""
        sheets = state.characters.values()
        described = (
            skill for hero in sheets for part in ("cost", "familiarity") for skill in hero.family(part)
        )
        return dict.fromkeys((*super().known_skills(state), *described))

    def complete_sheet(self, turn: Turn, hero: Character) -> None:
        writing.complete(turn, hero)

    def as_typed(self, state: State, hero: Character, keys: dict[str, str]) -> dict[str, str]:
        return writing.as_typed(hero, keys)

    def write_skill(self, turn: Turn, hero: Character, skill: str, text: str) -> None:
        sheet_fields.write_skill(turn, hero, skill, text)

    def set_health(self, turn: Turn, hero: Character, health: Health, /) -> None:
        standing.put_in_state(turn, hero, health)

    def reconcile(self, turn: Turn, hero: Character) -> None:
        experience.buy_levels(turn, hero)
        experience.fix_costs(turn, hero)
        standing.reconcile(turn, hero)
        recovery.reconcile(turn, hero)
        convalescence.reconcile(turn, hero)
        tending.reconcile(turn, hero)

    def unable(self, hero: Character) -> str | None:
        return next((name for name in sheet.DISABLING if name in hero.conditions), None)

    def is_healed(self, hero: Character) -> bool:
        """Pain is never below Mortality. Mental wounds are the GM's to heal."""
        return not hero.points(sheet.PAIN) and sheet.FAINTED not in hero.conditions

    def could_die_of(self, hero: Character, damage: int) -> bool:
        """Harm is a level to soak, and not points."""
        return True

    def can_heal(self, turn: Turn, hero: Character) -> bool:
        return recovery.can_heal(turn, hero) or tending.awaits_carer(turn, hero)

    def can_tend(self, turn: Turn, carer: Character, patient: Character) -> bool:
        return tending.can_tend(turn, carer, patient)

    def tend_day(self, turn: Turn, carer: Character, patient: Character) -> None:
        tending.take_up(turn, carer, patient)

    def disturbed(self, turn: Turn, hero: Character) -> None:
        recovery.disturb(turn, hero)

    def check_course(self, turn: Turn, pupil: Character, teacher: Character | None, skill: str) -> None:
        learning.check_course(turn, pupil, teacher, skill)

    def study_day(self, turn: Turn, pupil: Character, teacher: Character | None, step: Step) -> None:
        learning.study_day(turn, pupil, teacher, step)

    def dice_result(self, roll: RollMade) -> int | None:
        if roll.total is None or roll.purpose in PLAIN_SUMS:
            return None
        return roll.total - sum(modifier.value for modifier in roll.modifiers)

    def own_roll(self, typed: str) -> tuple[Mapping[int, int], int] | None:
        if not names_a_method(typed):
            return None
        from campaign.systems.arpeges.numbers.chances import DEPTH, distribution

        method = read_method(typed)
        return distribution(method), DEPTH if isinstance(method, LuckDice) and method.reopens is None else 0

    def read_spend(
        self, hero: Character, pool: str, use: str, rolls: Sequence[RollMade], events: Sequence[Event]
    ) -> tuple[str, RollMade | None]:
        if pool not in sheet.MOTIVATIONS:
            return super().read_spend(hero, pool, use, rolls, events)
        return motivation.read_spend(hero, use, rolls)
