"""Skills that rise: by their marks, by a course, or for points."""

from functools import partial

from campaign.calendar.durations import DAY
from campaign.engine.command import Command
from campaign.engine.rules import Rule
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.homebrew.games import rules
from campaign.homebrew.games.judging import Test, rank_of, skill_modifier
from campaign.homebrew.games.model import LearningSection, game_of
from campaign.homebrew.games.terms import Terms
from campaign.homebrew.games.testing import close, throw_test
from campaign.language.i18n import _
from campaign.mechanics.courses import knows_better, must_have_better_teacher
from campaign.sheet import changes
from campaign.sheet.traits import must_be_alive, read_traits
from events.character import ExperienceChecked
from events.values import Step
from projections.state import Character


def _progress(terms: Terms, skill: str, progress: LearningSection, rule: Rule) -> bool:
    """Its test is of the skill alone, and earns nothing."""
    turn, hero = terms.turn, terms.hero
    rank, roll = rank_of(turn, hero, skill), None
    terms = terms.given(rank=rank)
    if rank >= progress.most:
        return False
    if progress.raises != "always":
        vs = str(terms.of(progress.against, rule)) if progress.against else ""
        test = Test(hero, (skill,), skill, (skill_modifier(turn, hero, skill),), vs=vs)
        roll = close(turn, throw_test(turn, test, rule.id), rule)
        if roll.success != (progress.raises == "success"):
            return False
    level, cause = turn.roll(hero, "improvement", terms.expression(progress.becomes), rule=rule, because=roll)
    if level > rank:
        changes.raise_skill(turn, hero, skill, min(level, progress.most), because=cause, rule=rule)
    return level > rank


def check_marks(turn: Turn) -> None:
    """Those who are away keep their marks for the session in which they are back."""
    experience = game_of(turn.system).experience
    for hero, skill in [(each, mark) for each in turn.state.cast() if each.present for mark in each.marks]:
        with turn.keeping_secret(hero.is_secret_mark(skill)):
            raised = bool(experience and _progress(Terms(turn, hero), skill, experience, rules.EXPERIENCE))
            turn.record(ExperienceChecked(hero.id, skill, raised), rule=rules.EXPERIENCE)


def check_course(turn: Turn, pupil: Character, teacher: Character | None, skill: str) -> None:
    course = game_of(turn.system).course
    if course is None:
        raise Refused(
            _("{system} has no rule for courses.").format(system=turn.system.title),
            _("Plan a `project`, then `set` the skill."),
        )
    if course.teacher or teacher:
        must_have_better_teacher(pupil, teacher, skill, partial(rank_of, turn))


def end_course(turn: Turn, pupil: Character, teacher: Character | None, step: Step) -> None:
    course, level = game_of(turn.system).course, partial(rank_of, turn)
    for skill in step.skills:
        if course and (knows_better(teacher, pupil, skill, level) if teacher else not course.teacher):
            numbers = {"teacher": level(teacher, skill) if teacher else 0, "days": (step.length or 0) // DAY}
            _progress(Terms(turn, pupil, (), numbers), skill, course, rules.COURSE)


class Improve(Command, frozen=True):
    who: str
    traits: tuple[str, ...]

    def decide(self, turn: Turn) -> None:
        turn.rule, traits = rules.IMPROVEMENT, read_traits(turn, self.traits)
        for hero in turn.many(self.who):
            must_be_alive(turn, hero)
            for key in traits.attributes:
                top = next(each.most for each in game_of(turn.system).attributes if each.name == key)
                changes.set_attribute(
                    turn, hero, key, _buy(turn, hero, key, "attribute", hero.attributes[key], top)
                )
            for skill in traits.skills:
                changes.raise_skill(
                    turn, hero, skill, _buy(turn, hero, skill, "skill", rank_of(turn, hero, skill))
                )


def _buy(turn: Turn, hero: Character, trait: str, kind: str, rank: int, top: int | None = None) -> int:
    """Pay for one step, and give the new level."""
    improvement, label = game_of(turn.system).improvement, turn.system.label(trait)
    price = getattr(improvement, kind, "")
    if improvement is None or not price:
        raise Refused(_("Points do not buy {trait} in this game.").format(trait=label), _("Use `set`."))
    turn.require(
        rank + improvement.step <= (improvement.most if top is None else top),
        _("{name}'s {trait} can go no higher.").format(name=hero.name, trait=label),
        _("Pass over the rule with --force and a --reason."),
    )
    cost = Terms(turn, hero, (), {"rank": rank, "score": rank}).of(price, rules.IMPROVEMENT)
    changes.spend(turn, hero, improvement.pool, max(0, cost), use=trait)
    return rank + improvement.step
