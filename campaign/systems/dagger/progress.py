"""Experience and levels, courses, and crafting."""

from bisect import bisect_right

from msgspec.structs import replace

from campaign.calendar.durations import DAY
from campaign.commands import agenda
from campaign.engine.turn import Turn
from campaign.errors import Refused, Unreadable
from campaign.language.coins import coins_of
from campaign.language.i18n import _
from campaign.language.words import find, spellings, within
from campaign.mechanics.agenda import PROJECT
from campaign.mechanics.d20.sheet import LEVEL, TOP_LEVEL, level_of
from campaign.sheet import changes
from campaign.sheet.pools import ITEM, MONEY, item_gauge
from campaign.systems.dagger import proficiency, rules
from campaign.systems.dagger.proficiency import FAMILIES, HALF, PROFICIENT
from campaign.systems.dagger.sheet import DV, HIT_DIE, XP
from events.values import Step
from projections.state import Character

THRESHOLDS = (
    *(0, 300, 900, 2_700, 6_500, 14_000, 23_000, 34_000, 48_000, 64_000),
    *(85_000, 100_000, 120_000, 140_000, 165_000, 195_000, 225_000, 265_000, 305_000, 355_000),
)
"""The XP of each level, from the first."""
_CRAFTED_A_DAY = 10
_EARNED = "xp_level"
"""A memo: the level that the XP last stood for. Only passing a threshold gains one, so a typed level holds."""


def level_for(xp: int) -> int:
    return max(1, bisect_right(THRESHOLDS, xp))


def complete(turn: Turn, hero: Character) -> None:
    """Of a player character's level and XP, the one that is left out follows from the other."""
    if hero.npc:
        return
    if LEVEL not in hero.gauges:
        changes.set_gauge(turn, hero, LEVEL, level_for(hero.points(XP)))
    if XP not in hero.gauges:
        changes.set_gauge(turn, hero, XP, THRESHOLDS[min(TOP_LEVEL, level_of(hero)) - 1])
    changes.set_memo(turn, hero, _EARNED, level_for(hero.points(XP)))


def gain_level(turn: Turn, hero: Character) -> None:
    rolled = turn.setting(rules.LEVEL_PV) == rules.ROLLED
    with turn.following(HIT_DIE.gain_level(turn, hero, rules.LEVELS, rolled=rolled)):
        if DV in hero.gauges:
            changes.set_maximum(turn, hero, DV, hero.maximum(DV) + 1)
            changes.gain(turn, hero, DV, 1)


def reconcile(turn: Turn, hero: Character) -> None:
    if hero.npc:
        return
    earned = level_for(hero.points(XP))
    if earned > hero.memo(_EARNED, 1):
        while level_of(hero) < earned:
            gain_level(turn, hero)
    changes.set_memo(turn, hero, _EARNED, earned)


def _knows(hero: Character | None, subject: str) -> bool:
    """A subject is a skill, or a key such as `tool:Forge`."""
    return hero is not None and (subject in hero.skills or (_is_key(subject) and subject in hero.values))


def _is_key(subject: str) -> bool:
    family, colon, _name = subject.partition(":")
    return bool(colon) and family in FAMILIES


class Study(agenda.Study, frozen=True):
    def decide(self, turn: Turn) -> None:
        length = turn.setting(rules.COURSE_DAYS) * DAY if self.duration is None else self.duration
        agenda.Study.decide(replace(self, duration=length), turn)

    def subjects(self, turn: Turn) -> tuple[str, ...]:
        """A tool or a language is studied alone, by its key or by a name that some sheet has."""
        phrase, families = " ".join(self.skills), spellings(FAMILIES)
        word, colon, name = phrase.partition(":")
        if colon and (family := find(word, families)):
            return (proficiency.key_of(turn.state, families[family], name),)
        for family in () if turn.system.find_skill(turn.state, phrase) else FAMILIES:
            if find(phrase, proficiency.known(turn.state, family)):
                return (proficiency.key_of(turn.state, family, phrase),)
        return agenda.Study.subjects(self, turn)


def check_course(turn: Turn, pupil: Character, teacher: Character | None, subject: str) -> None:
    label = turn.system.label(subject)
    if _knows(pupil, subject):
        raise Refused(
            _("{name} is already proficient: {subject}.").format(name=pupil.name, subject=label),
            _("A course gives proficiency, and no more."),
        )
    if not _knows(teacher, subject):
        raise Refused(
            _("This course needs a proficient teacher: {subject}.").format(subject=label),
            _("Name one with --teacher, or correct their sheet with `set`."),
        )


def end_course(turn: Turn, pupil: Character, teacher: Character | None, step: Step) -> None:
    for subject in step.skills:
        if _knows(pupil, subject) or not _knows(teacher, subject):
            continue
        if _is_key(subject):
            changes.set_value(turn, pupil, subject, "yes", rule=rules.COURSE)
        else:
            changes.raise_skill(turn, pupil, subject, PROFICIENT, rule=rules.COURSE)
            changes.set_value(turn, pupil, f"{HALF}:{subject}", None, rule=rules.COURSE)


class Project(agenda.Project, frozen=True):
    price: int | None = None
    """Of the item that is crafted. The materials are paid at once, and the item comes at the end."""

    def length(self, turn: Turn, who: str) -> int:
        if self.price is None or self.duration is not None:
            return agenda.Project.length(self, turn, who)
        coins = coins_of(turn.state)
        gold = coins.named("po") or coins.named("gp") or next((coin for coin in coins if coin.shown), None)
        worth = gold.worth if gold else 1
        return -(-within(self.price, 1, 10**7 * worth) // (_CRAFTED_A_DAY * worth)) * DAY

    def decide(self, turn: Turn) -> None:
        step = self.step(turn, PROJECT)
        if self.price is not None:
            if not (item := step.name.removeprefix(ITEM)):
                raise Unreadable(
                    _("What is crafted?"), _("Name it, as in `project kael Cuirasse --price 400`.")
                )
            step = replace(step, name=item, makes=item_gauge(turn.state, item))
        self.put(turn, self.who, step)

    def check(self, turn: Turn, hero: Character, step: Step) -> None:
        if materials := (self.price or 0) // 2:
            changes.spend(turn, hero, MONEY, materials, use="materials", rule=rules.CRAFTING)
