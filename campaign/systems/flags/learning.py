"""Experience and courses. In both, it is a failed test that raises the skill."""

from campaign.engine.rules import Rule
from campaign.engine.turn import Turn
from campaign.mechanics.courses import knows_better
from campaign.sheet import changes
from campaign.systems.flags import rules
from campaign.systems.flags.sheet import KNOWN, SPECIALIST
from campaign.systems.flags.testing import MARK_RANK, NORMAL, Test, roll_test, skill_modifier
from events.character import ExperienceChecked
from events.values import Step
from projections.state import Character


def _test_for_progress(
    turn: Turn, hero: Character, skill: str, against: int, purpose: str, rule: Rule
) -> bool:
    """3d6 + the skill alone. It earns no mark."""
    level = hero.skills.get(skill, 0)
    if level >= SPECIALIST:
        return False
    test = Test(None, skill, (skill_modifier(turn, hero, skill),))
    roll = roll_test(turn, hero, test, against, purpose, rule, marks=False)
    if not roll.success:
        changes.raise_skill(turn, hero, skill, KNOWN if level < KNOWN else SPECIALIST, because=roll)
    return not roll.success


def check_marks(turn: Turn) -> None:
    """Those who are away keep their marks for the session in which they are back."""
    marks = [(hero, skill) for hero in turn.state.cast() if hero.present for skill in hero.marks]
    for hero, skill in sorted(marks, key=lambda mark: mark[0].memo(MARK_RANK + mark[1])):
        with turn.keeping_secret(hero.is_secret_mark(skill)):
            raised = _test_for_progress(turn, hero, skill, NORMAL, "experience", rules.EXPERIENCE)
            turn.record(ExperienceChecked(hero.id, skill, raised), rule=rules.EXPERIENCE)
            changes.set_memo(turn, hero, MARK_RANK + skill, None)


def end_course(turn: Turn, pupil: Character, teacher: Character | None, step: Step) -> None:
    for skill in step.skills:
        if teacher and knows_better(teacher, pupil, skill):
            _test_for_progress(turn, pupil, skill, NORMAL + teacher.skills[skill], "course", rules.LEARNING)
