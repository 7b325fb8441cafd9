"""Coming by a skill (chapters 3 and 8), and studying it."""

from campaign.calendar.durations import DAY
from campaign.commands import agenda
from campaign.engine.command import Command
from campaign.engine.turn import Turn
from campaign.errors import Refused, Unreadable
from campaign.language.i18n import N_, _
from campaign.language.names import clean_name
from campaign.language.words import as_number, choose, find, spellings, within
from campaign.sheet import changes
from campaign.sheet.traits import read_skill, read_traits
from campaign.systems.arpeges import rules
from campaign.systems.arpeges.character import experience, questionnaire, skills
from campaign.systems.arpeges.character.attributes import ATTRIBUTE_WORDS
from campaign.systems.arpeges.character.experience import level_of, progress_of
from campaign.systems.arpeges.character.skills import Progress
from events.values import Step
from projections.state import Character

_STARTS = spellings(
    {questionnaire.TRADE: "métier trade", questionnaire.HOBBY: "hobby loisir", questionnaire.TALENT: "talent"}
)


def read_field(text: str) -> int:
    return _figure(text, skills.FIELDS, N_("“{word}” is not a field."))


def read_access(text: str) -> int:
    return _figure(text, skills.ACCESSIBILITY, N_("“{word}” is not an accessibility."))


def _figure(text: str, words: dict[str, int], unknown: str) -> int:
    figure = as_number(text)
    return choose(text, words, unknown) if figure is None else within(figure, -100, 100)


def name_skill(turn: Turn, word: str) -> str:
    """A skill that the campaign knows, or a new one."""
    if find(word, ATTRIBUTE_WORDS):
        raise Refused(_("“{word}” is an Attribute.").format(word=word), _("Give the skill another name."))
    return turn.system.find_skill(turn.state, word) or clean_name(word.removeprefix("skill:"))


def _new_skill(turn: Turn, hero: Character, word: str) -> str:
    skill = name_skill(turn, word)
    turn.require(
        skill not in hero.skills,
        _("{name} already has {skill}.").format(name=hero.name, skill=skill),
        _("Change it with `set`, or choose another name."),
    )
    return skill


class Learn(Command, frozen=True):
    """A skill at its default level, or as one of a new character's starting skills or their specialities."""

    who: str
    skill: str
    field: str | None = None
    access: str | None = None
    familiarity: int | None = None
    start: str | None = None
    speciality_of: str | None = None

    def decide(self, turn: Turn) -> None:
        if (self.familiarity is not None) + bool(self.start) + bool(self.speciality_of) > 1:
            raise Unreadable(_("A skill starts in one way only."), _("Give --as, --of or --familiarity."))
        for hero in turn.many(self.who):
            turn.rule = rules.STARTING_SKILLS if self.start or self.speciality_of else rules.COST
            skill = _new_skill(turn, hero, self.skill)
            field = read_field(self.field) if self.field else experience.field_of(turn, hero, skill)
            familiarity = self._familiarity(turn, hero, skill, field)
            if self.access:
                changes.set_value(turn, hero, f"access:{skill}", read_access(self.access) or None)
            level, cost = skills.default_level(field, familiarity), experience.cost_at(hero, skill, field)
            experience.write(turn, hero, skill, Progress(level, cost))

    def _familiarity(self, turn: Turn, hero: Character, skill: str, field: int) -> int:
        if self.start:
            start = choose(self.start, _STARTS, N_("“{word}” is not a kind of starting skill."))
            _take_place(turn, hero, f"start:{skill}", start, questionnaire.STARTING_SKILLS[start])
            if start == questionnaire.TRADE:
                changes.set_value(turn, hero, f"trade:{skill}", skills.TRADE_BONUS)
            return start
        if self.speciality_of:
            parent = read_skill(turn, self.speciality_of)
            start = hero.memo(f"start:{parent}")
            if start not in (questionnaire.TRADE, questionnaire.HOBBY):
                raise Refused(
                    _("{skill} is not {name}'s trade, nor a hobby.").format(skill=parent, name=hero.name),
                    _("Use `specialise` for any other skill."),
                )
            _must_narrow(turn, field, experience.field_of(turn, hero, parent))
            _take_place(turn, hero, f"speciality:{skill}", parent, questionnaire.SPECIALITIES[start])
            return start
        if self.familiarity is not None:
            return within(self.familiarity, -100, 100)
        return hero.number(f"familiarity:{skill}", turn.setting(rules.FAMILIARITY))


def _take_place(turn: Turn, hero: Character, memo: str, kind: int | str, places: int) -> None:
    family = memo[: memo.index(":") + 1]
    taken = [name for name, value in hero.memos.items() if name.startswith(family) and value == kind]
    held = [name.removeprefix(family) for name in taken if name.removeprefix(family) in hero.skills]
    turn.require(
        len(held) < places,
        _("{name} has no such place left, after {skills}.").format(name=hero.name, skills=", ".join(held)),
        _("There is 1 trade with 4 specialities, 2 hobbies with 2 each, and 4 talents."),
    )
    changes.set_memo(turn, hero, memo, kind)


def _must_narrow(turn: Turn, narrow: int, wide: int) -> None:
    turn.require(
        narrow < wide,
        _("The narrower skill must have the smaller field, and {narrow} is not below {wide}.").format(
            narrow=narrow, wide=wide
        ),
        _("Give another --field."),
    )


class Specialise(Command, frozen=True):
    """The old skill stays as it is. The new one has its accessibility and its trade bonus."""

    who: str
    skill: str
    new: str
    field: str

    def derived(self, turn: Turn, old: Progress, widening: int) -> Progress:
        _must_narrow(turn, read_field(self.field), read_field(self.field) - widening)
        return old.at_cost(old.cost + widening)

    def decide(self, turn: Turn) -> None:
        turn.rule = rules.FIELD_CHANGE
        for hero in turn.many(self.who):
            old, new = read_skill(turn, self.skill), _new_skill(turn, hero, self.new)
            widening = read_field(self.field) - experience.field_of(turn, hero, old)
            progress = self.derived(turn, progress_of(turn, hero, old), widening)
            for part in ("access", "trade", "pair"):
                changes.set_value(turn, hero, f"{part}:{new}", hero.values.get(f"{part}:{old}"))
            experience.write(turn, hero, new, progress)


class Generalise(Specialise, frozen=True):
    def derived(self, turn: Turn, old: Progress, widening: int) -> Progress:
        _must_narrow(turn, read_field(self.field) - widening, read_field(self.field))
        return old.generalised(old.cost + widening)


class Study(agenda.Study, frozen=True):
    def subjects(self, turn: Turn) -> tuple[str, ...]:
        """Attributes can be trained too: they are skills with a cost of 30."""
        traits = read_traits(turn, self.skills)
        return (*traits.skills, *traits.attributes)


def _knows_better(turn: Turn, teacher: Character, pupil: Character, subject: str) -> bool:
    return level_of(turn, teacher, subject) > level_of(turn, pupil, subject)


def check_course(turn: Turn, pupil: Character, teacher: Character | None, subject: str) -> None:
    if teacher and not _knows_better(turn, teacher, pupil, subject):
        advice = _("{teacher} is no better at {skill} than {pupil}, who will learn as if alone.")
        turn.notices.append(
            advice.format(teacher=teacher.name, skill=turn.system.label(subject), pupil=pupil.name)
        )


def study_day(turn: Turn, pupil: Character, teacher: Character | None, step: Step) -> None:
    """Several subjects take the days in turn."""
    subject = step.skills[(step.progress(turn.now) // DAY - 1) % len(step.skills)]
    taught = teacher is not None and _knows_better(turn, teacher, pupil, subject)
    px = turn.setting(rules.STUDY_TAUGHT if taught else rules.STUDY_ALONE)
    experience.gain_px(turn, pupil, subject, px, rule=rules.STUDY)
