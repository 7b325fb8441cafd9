"""Courses with a teacher."""

from campaign.engine.turn import Turn
from campaign.mechanics.courses import knows_better
from campaign.sheet import changes
from campaign.systems.potter import rules
from campaign.systems.potter.testing import pool_of, roll_test
from campaign.systems.potter.traits import HEAD
from events.values import Step
from projections.state import Character


def end_course(turn: Turn, pupil: Character, teacher: Character | None, step: Step) -> None:
    """It takes as many successes as the level that is to be reached."""
    for skill in step.skills:
        level = pupil.skills.get(skill, 0) + 1
        if teacher is None or not knows_better(teacher, pupil, skill):
            turn.tell(pupil, "outgrown", rules.LEARNING, skill=skill)
            continue
        pool, against = pool_of(pupil, HEAD, skill), turn.setting(rules.COURSE_DIFFICULTY)
        test = roll_test(turn, pupil, pool, against, "course", rules.LEARNING, level)
        if test.success:
            changes.raise_skill(turn, pupil, skill, level, because=test)
