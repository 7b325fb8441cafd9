"""Courses in the games where only a better teacher can teach a skill."""

from collections.abc import Callable

from campaign.errors import Refused
from campaign.language.i18n import _
from projections.state import Character

Level = Callable[[Character, str], int]


def _as_written(hero: Character, skill: str) -> int:
    return hero.skills.get(skill, 0)


def knows_better(teacher: Character, pupil: Character, skill: str, level: Level = _as_written) -> bool:
    return level(teacher, skill) > level(pupil, skill)


def must_have_better_teacher(
    pupil: Character, teacher: Character | None, skill: str, level: Level = _as_written
) -> None:
    if teacher is None:
        raise Refused(_("A course needs a teacher."), _("Add one, and name them with --teacher."))
    if not knows_better(teacher, pupil, skill, level):
        cause = _("{teacher} knows no more {skill} than {pupil}.")
        raise Refused(
            cause.format(teacher=teacher.name, skill=skill, pupil=pupil.name),
            _("Find a better teacher, or correct their sheet with `set`."),
        )
