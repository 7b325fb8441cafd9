"""Courses in the games where only a better teacher can teach a skill."""

from campaign.errors import Refused
from campaign.language.i18n import _
from projections.state import Character


def knows_better(teacher: Character, pupil: Character, skill: str) -> bool:
    return teacher.skills.get(skill, 0) > pupil.skills.get(skill, 0)


def must_have_better_teacher(pupil: Character, teacher: Character | None, skill: str) -> None:
    if teacher is None:
        raise Refused(_("A course needs a teacher."), _("Add one, and name them with --teacher."))
    if not knows_better(teacher, pupil, skill):
        cause = _("{teacher} knows no more {skill} than {pupil}.")
        raise Refused(
            cause.format(teacher=teacher.name, skill=skill, pupil=pupil.name),
            _("Find a better teacher, or correct their sheet with `set`."),
        )
