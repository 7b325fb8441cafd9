"""Putting steps on agendas. `advance` carries them out."""

from typing import ClassVar, Self

from msgspec.structs import replace

from campaign.calendar.durations import DAY, YEAR, spell_duration
from campaign.calendar.lengths import Length
from campaign.engine import house
from campaign.engine.command import Command
from campaign.engine.lengths import seconds_of
from campaign.engine.scheduler import MOST_YEARS
from campaign.engine.system import System
from campaign.engine.turn import Turn
from campaign.errors import Refused, Unreadable
from campaign.language import names
from campaign.language.i18n import _
from campaign.language.names import clean_name
from campaign.language.words import within
from campaign.mechanics import agenda, nights
from campaign.sheet.traits import must_be_alive, read_traits
from events.values import Step
from projections.state import Character, State

_MOST_A_DAY = 10**9


class Planning(Command, frozen=True, kw_only=True):
    duration: Length | None = None
    later: bool = False
    """After the steps that are planned, and not now."""

    def put(self, turn: Turn, who: str, step: Step) -> None:
        if step.length is not None and not 0 < step.length <= MOST_YEARS * YEAR:
            raise Refused(
                _("A step cannot last that long, or that little."), _("Give a time such as --for 3d.")
            )
        within(step.daily, -_MOST_A_DAY, _MOST_A_DAY)
        for hero in turn.many(who):
            must_be_alive(turn, hero)
            if self.later and hero.agenda and agenda.is_open_ended(hero.agenda[-1]):
                raise Refused(
                    _("{name}'s last step has no end, so nothing can follow it.").format(name=hero.name),
                    _("Plan it again with --for, or leave --next out."),
                )
            if hero.id == step.partner:
                raise Refused(_("{name} cannot be both.").format(name=hero.name), _("Name someone else."))
            own = replace(step, id=turn.new_id(), secret=turn.secret)
            self.check(turn, hero, own)
            agenda.plan(turn, hero, own, now=not self.later)

    def check(self, turn: Turn, hero: Character, step: Step) -> None:
        """Refuse a step that this character cannot take."""

    def seconds(self, turn: Turn, who: str) -> int | None:
        """Those who set out together share one roll, which is then the table's."""
        if self.duration is None:
            return None
        first, *others = names.characters(turn.state, who)
        return seconds_of(turn, turn.state.table if others else first, self.duration)

    def length(self, turn: Turn, who: str) -> int:
        seconds = self.seconds(turn, who)
        if seconds is None:
            raise Unreadable(_("For how long?"), _("Add a time, such as --for 2w."))
        return seconds


class Rest(Planning, frozen=True):
    who: str
    until_healed: bool = False

    def decide(self, turn: Turn) -> None:
        self.put(turn, self.who, Step("", nights.REST, self.seconds(turn, self.who), self.until_healed))


class Study(Planning, frozen=True):
    people: ClassVar[tuple[str, ...]] = ("who", "teacher")
    who: str
    skills: tuple[str, ...]
    teacher: str | None = None
    fee: int = 0

    def subjects(self, turn: Turn) -> tuple[str, ...]:
        traits = read_traits(turn, self.skills)
        if traits.attributes:
            raise Refused(_("A course teaches skills, not attributes."), _("Name a skill."))
        return traits.skills

    def decide(self, turn: Turn) -> None:
        length = self.length(turn, self.who)
        if length % DAY:
            raise Refused(_("A course counts whole days."), _("Give a time such as --for 10d."))
        shortest = turn.setting(house.SHORTEST_COURSE)
        turn.require(
            self.teacher is None or length >= shortest,
            _("A course lasts at least {time}.").format(time=spell_duration(shortest)),
            _("Make it longer, or change `rule shortest_course=…`."),
        )
        teacher = turn.one(self.teacher).id if self.teacher else ""
        skills, fee = tuple(dict.fromkeys(self.subjects(turn))), within(self.fee, 0, _MOST_A_DAY)
        self.put(turn, self.who, Step("", agenda.STUDY, length, skills=skills, partner=teacher, daily=-fee))

    def check(self, turn: Turn, hero: Character, step: Step) -> None:
        teacher = turn.state.characters.get(step.partner)
        if teacher:
            must_be_alive(turn, teacher)
        for skill in step.skills:
            turn.system.check_course(turn, hero, teacher, skill)


class Tend(Planning, frozen=True):
    people: ClassVar[tuple[str, ...]] = ("who", "patient")
    who: str
    patient: str
    until_healed: bool = False

    def decide(self, turn: Turn) -> None:
        patient = turn.one(self.patient)
        must_be_alive(turn, patient)
        until_healed, length = self.until_healed or self.duration is None, self.seconds(turn, self.who)
        self.put(turn, self.who, Step("", agenda.TEND, length, until_healed, partner=patient.id))


class Work(Planning, frozen=True):
    who: str
    name: str = ""
    wage: int = 0

    def decide(self, turn: Turn) -> None:
        name, wage = self.name and clean_name(self.name), within(self.wage, 0, _MOST_A_DAY)
        self.put(turn, self.who, Step("", agenda.WORK, self.seconds(turn, self.who), name=name, daily=wage))


class Travel(Planning, frozen=True):
    who: str
    name: str = ""
    fee: int = 0

    def step(self, turn: Turn, kind: str) -> Step:
        name, fee = self.name and clean_name(self.name), within(self.fee, 0, _MOST_A_DAY)
        return Step("", kind, self.length(turn, self.who), name=name, daily=-fee)

    def decide(self, turn: Turn) -> None:
        self.put(turn, self.who, self.step(turn, agenda.TRAVEL))


class Project(Travel, frozen=True):
    def decide(self, turn: Turn) -> None:
        self.put(turn, self.who, self.step(turn, agenda.PROJECT))


class ClearAgenda(Command, frozen=True):
    who: str | None = None

    def decide(self, turn: Turn) -> None:
        for hero in turn.many(self.who) if self.who else list(turn.state.cast()):
            agenda.clear(turn, hero)


class DropStep(Command, frozen=True):
    """Give up one step. It is typed by its place in `plan`, and stored by its id, which no correction moves."""

    who: str
    number: int
    step: str = ""

    def spelt_out(self, system: System, state: State) -> Self:
        hero = names.only(names.characters(state, self.who))
        if not 1 <= self.number <= len(hero.agenda):
            raise Refused(
                _("{name}'s agenda has no step {number}.").format(name=hero.name, number=self.number),
                _("`plan {name}` shows the steps.").format(name=hero.name),
            )
        return replace(self, step=hero.agenda[self.number - 1].id)

    def decide(self, turn: Turn) -> None:
        hero = turn.one(self.who)
        step = next((each for each in hero.agenda if each.id == self.step), None)
        if step is None:
            raise Refused(
                _("That step is not on {name}'s agenda at that point.").format(name=hero.name),
                _("`plan {name}` shows the steps.").format(name=hero.name),
            )
        agenda.drop(turn, hero, step)
